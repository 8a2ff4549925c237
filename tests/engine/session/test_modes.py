"""The stack of modes: Back pops one, and nothing is left behind."""

from random import Random

import pytest

from tests.engine.client import Client, labels, layout
from tests.engine.teaching.test_teaching import at_a_lesson, at_a_mistake


def kinds(client):
    return [mode["kind"] for mode in client.modes]


def test_back_pops_one_mode_at_a_time_down_to_the_game():
    client = at_a_mistake()
    table, stored = client.table, dict(client.stored)
    client.tap("Try again").hint()
    seen = kinds(client.tap("Show"))
    while client.modes:
        seen += kinds(client.back())
    assert (seen, client.table, client.stored) == (
        ["playback", "hint", "exercise", "review"],
        table,
        stored,
    )


def test_a_review_shows_the_faces_that_were_chosen_during_a_try():
    client = at_a_mistake()
    before = layout(client.aid["scene"])
    tried = layout(client.tap("Try again").set(twoDecks=True).table["scene"])
    assert before != tried == layout(client.tap("Back to review").aid["scene"])


def test_restarting_a_try_keeps_the_way_back():
    client = at_a_mistake()
    start = layout(client.tap("Try again").table["scene"])
    lift = next(lift for lift in client.table["lifts"] if lift["targets"])
    client.play(f"{lift['column'] + 1}-{lift['targets'][0] + 1}x{lift['size']}").send("restart")
    assert (layout(client.table["scene"]), labels(client.aid)) == (start, ["Back to review"])


@pytest.mark.parametrize("button", ["Try again", "Lesson", "Practise"])
def test_no_exercise_follows_the_player_into_the_next_game(button):
    client = at_a_lesson() if button == "Lesson" else at_a_mistake()
    if button == "Practise":
        client.seek(client.aid["steps"])
    client.tap(button).start(2, 9).play("deal")
    assert not [key for key in client.stored if key.startswith(("practice/", "lesson/"))]
    assert (client.modes, "Practice" in labels(client.table["offer"])) == ([], False)


def test_practice_outlasts_a_reload_and_is_not_left_unasked():
    client = Client().start(2, 1).play("2-3 8-1").practise(0).play("2-3").reopened()
    practice = client.table
    assert client.back().question["title"] == "Leave practice?"
    assert client.back().table == practice
    assert client.back().choose().table["scene"]["moves"] == 2


def test_every_reply_says_how_it_came_out():
    client = Client()
    assert client.send("newGame", suits=4, kind="proven", which="")["outcome"] == "pending"
    client.work_until(lambda: client.table)
    assert (client.reply["outcome"], client.reply["toTable"]) == ("done", True)
    assert client.send("act", action="undo")["outcome"] == "refused"
    assert client.play("deal").send("restart")["outcome"] == "asking"
    assert "toTable" not in client.back().reply


def test_a_reply_leaves_out_what_has_not_changed():
    client = Client().start(2, 1)
    assert [client.send("records")[part] for part in ("view", "modes")] == [None, None]
    assert [bool(part) for part in map(client.send("hint").get, ("view", "modes"))] == [False, True]
    assert (client.play("deal").table["scene"]["moves"], client.reply["modes"]) == (1, [])


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_pressed_late_or_twice_the_save_holds_what_is_shown(seed):
    random, client, buttons = Random(seed), Client().start(2, seed + 1).play("deal"), []
    for turn in range(120):
        now = [b["request"] for mode in client.modes for b in mode.get("buttons", [])]
        now += [{"type": "back", "mode": mode["id"]} for mode in client.modes[-1:]]
        buttons = [*buttons[-6:], *now]
        others = [{"type": name} for name in ("hint", "review", "restart", "canIWin", "work")]
        others += [{"type": "act", "action": "deal"}, {"type": "lesson", "id": None}]
        request = dict(random.choice(3 * now + buttons + others))
        client.send(request.pop("type"), **request)
        assert len(client.modes) <= 3
        shown = client.view  # A new date has it made afresh.
        assert client.send("par", today=f"2027-02-{10 + turn % 2}")["view"] == shown
        if client.table["saved"]:
            assert client.reopened().table["scene"] == client.table["scene"]
