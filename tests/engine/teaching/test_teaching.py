"""Hints, Review and watching, as the player meets them."""

import re

import pytest

from engine.actions import format_actions, parse_action
from engine.text import Chip, Text
from tests.benchmarks.teaching import ordinary_game
from tests.engine.client import WINS, Client, action_of, labels, layout
from tests.engine.tables import NO_MORE_MOVES


def faces(scene):
    return sorted(card["face"] for c in scene["columns"] for card in c["cards"] if card["face"])


def follow_hints_until(client, wanted):
    while client.hint() and not wanted():
        client.play(action_of(client.aid["advice"]))
    return client


def reviewed(client):
    client.send("review")
    client.work_until(lambda: client.aid["percent"] is None)
    return client


def at_a_mistake(actions=20):
    """The worst of a game's first actions, at which a review opens."""
    line = ordinary_game(2, 4)[0].line[:actions]
    return reviewed(Client().start(2, 4).skip(format_actions(line)))


def at_a_lesson():
    """A mistake whose answer is shown, and has a lesson."""
    client = at_a_mistake()
    for mark in client.aid["graph"]["mistakes"]:
        if "Lesson" in labels(client.seek(mark["step"]).tap("Show answer").aid):
            return client
    raise AssertionError("no mistake has a lesson")


def shown_line(client):
    """Step through a playback, and return its actions."""
    actions = []
    for step in range(client.aid["steps"] + 1):
        client.seek(step)
        if client.aid["advice"]["move"] or client.aid["advice"]["deal"]:
            actions.append(action_of(client.aid["advice"]))
    return actions


def test_show_steps_through_a_plan_and_changes_and_reveals_nothing():
    client = Client().start(2, 1)
    follow_hints_until(client, lambda: "Show" in labels(client.aid))
    table, stored, hint = client.table, dict(client.stored), client.aid
    plan = shown_line(client.press(hint, "Show"))
    assert (len(plan) > 1, faces(client.aid["scene"])) == (True, faces(table["scene"]))
    client.send("act", action="deal")
    assert client.refusal == "This table is only being shown"
    client.back()
    assert (client.table, client.stored, client.aid) == (table, stored, hint)


def test_a_tap_meant_for_a_review_does_nothing_to_the_playback_that_replaces_it():
    client = at_a_mistake()
    hidden, review = client.aid, client.tap("Show answer").aid
    playback = client.tap("Show").aid
    client.send("seek", mode=review["id"], step=1)
    client.press(hidden, "Try again").press(review, "Show")
    assert (client.modes, client.refusal) == ([playback], None)
    client.seek(1)
    assert client.aid["step"] == 1


def test_a_second_done_does_not_also_leave_what_the_first_returned_to():
    client = at_a_mistake()
    client.press(client.aid, "Try again")
    client.hint()
    hint, practice = client.aid, client.table
    playback = client.tap("Show").aid
    client.send("back", mode=playback["id"])
    client.send("back", mode=playback["id"])
    assert (client.aid, client.table) == (hint, practice)


def test_play_it_makes_as_many_moves_as_it_says_and_never_deals():
    client = Client().start(1, 1)
    client.hint()
    assert client.tap(labels(client.aid)[-1]).question
    client.choose()
    while len(client.table["scene"]["stock"]) > 3:
        if client.modes:
            client.back()
        client.hint()
        before, label = client.table["scene"], labels(client.aid)[-1]
        after = client.press(client.aid, label).table["scene"]
        made = after["moves"] - before["moves"], len(before["stock"]) - len(after["stock"])
        assert made == ((1, 1) if label == "Deal" else (int(label.split()[-2]), 0))
    assert client.table["assisted"]


def test_review_draws_the_graph_first_and_does_not_assist():
    client = Client().case("no more moves")
    client.send("review")
    client.work_until(lambda: client.aid["graph"]["percents"])
    graph = client.aid["graph"]
    assert (len(graph["percents"]), graph["deals"]) == (6, [1, 2, 3, 4, 5])
    assert (client.aid["percent"] < 100, reviewed(client).table["assisted"]) == (True, False)


def test_review_counts_moves_as_the_header_did():
    client = reviewed(Client().start(2, 1).play("2-3 undo redo deal deal undo")).seek(2)
    assert client.aid["scene"]["moves"] == client.table["scene"]["moves"] == 6
    client.seek(1)
    assert (client.aid["scene"]["moves"], client.aid["title"][:6]) == (3, "Move 3")


def test_a_mistake_is_tried_again_outside_the_records_and_the_game_is_still_there():
    client = at_a_mistake()
    game, mistake = client.table, client.aid
    better = map(str, ordinary_game(2, 4)[1].mistakes[0].better)
    client.tap("Try again")
    assert layout(client.table["scene"]) == layout(mistake["scene"])
    client.play("deal").work_until(lambda: "Try again" in labels(client.aid))
    assert (client.aid["state"], faces(client.table["scene"])) == (
        "playing",
        faces(mistake["scene"]),
    )
    client.tap("Try again")
    assert (client.question, layout(client.table["scene"])) == (None, layout(mistake["scene"]))
    client.play(" ".join(better)).work_until(lambda: client.aid["state"] == "passed")

    client.tap("Back to review")
    assert (client.table["id"], client.table["scene"]) == (game["id"], game["scene"])
    assert (bool(client.aid["advice"]), client.sheet(2)["played"]) == (True, 0)


def test_review_opens_on_the_worst_mistake_and_keeps_its_answer_until_asked():
    client, worst = at_a_mistake(None), ordinary_game(2, 4)[1].mistakes[0]
    shown = client.aid
    assert (shown["step"], shown["advice"], labels(shown)) == (
        worst.at,
        None,
        ["Show answer", "Try again"],
    )
    assert shown["text"] == f"There was a better way, in {len(worst.better)} moves"
    assert "Accuracy" in shown["verdict"]
    answer = client.tap("Show answer").aid
    assert (answer["text"], "Try again" in labels(answer)) == (worst.reason, False)
    assert parse_action(action_of(answer["advice"])) == worst.better[0]
    assert client.tap("Next mistake").aid["step"] == ordinary_game(2, 4)[1].mistakes[1].at


def test_review_stays_where_the_player_has_gone_while_it_grades():
    client = Client().start(2, 1).play("deal deal deal")
    client.send("review")
    client.seek(2).work_until(lambda: client.aid["percent"] is None)
    assert client.aid["step"] == 2 != client.aid["graph"]["mistakes"][0]["step"]


@pytest.mark.parametrize("two_decks", [False, True])
def test_what_a_hint_names_is_marked_and_named_as_it_shows(two_decks):
    client, kinds = Client().set(twoDecks=two_decks).start(2, 1), set()
    for _ in range(25):
        advice, scene = client.hint(), client.table["scene"]
        cards = {card["id"]: card["face"] for c in scene["columns"] for card in c["cards"]}
        named = {
            face
            for value in values(advice["text"])
            if isinstance(value, Chip)
            for face in value[:2]
        }
        assert named <= {cards[number] for number in advice["cards"]}
        assert bool(named) == bool(advice["cards"])
        assert [n + 1 for n in advice["columns"]] == [
            int(n) for n in re.findall(r"olumn (\d+)", advice["text"])
        ]
        kinds |= {name for name in ("cards", "columns") if advice[name]}
        client.play(action_of(advice))
    assert kinds == {"cards", "columns"}


def values(text):
    nested = (
        values(value) if isinstance(value, Text) else [value] for value in text.values.values()
    )
    return [value for group in nested for value in group]


def test_hidden_cards_assist_and_the_win_is_watched_without_spending_the_game():
    client = reviewed(Client().start(*NO_MORE_MOVES["deal"]).skip(NO_MORE_MOVES["actions"])).seek(5)
    scene = client.table["scene"]
    client.press(client.aid, "With hidden cards")  # A lost game is not asked about.
    client.work_until(lambda: "Watch the win" in labels(client.aid))
    assert client.aid["text"].startswith("Last known win: ")
    client.press(client.aid, "Watch the win").seek(1000)
    assert len(client.aid["scene"]["runs"]) == 8
    client.back()
    assert (client.aid["kind"], client.table["scene"]) == ("review", scene)
    assert client.table["assisted"]


def test_how_the_coach_did_is_free_but_watching_it_shows_hidden_cards():
    client = reviewed(Client().start(1, 1).play("deal")).seek(1)
    client.press(client.aid, "Coach’s game").work_until(lambda: "Watch" in labels(client.aid))
    assert ("it won" in client.aid["text"], client.table["assisted"]) == (True, False)
    client.press(client.aid, "Watch").choose()
    assert (client.aid["kind"], client.reopened().table["assisted"]) == ("playback", True)


def test_a_win_is_compared_with_the_solvers_and_stays_unassisted():
    client = Client().win(1)
    client.send("review")
    assert client.aid["title"] == "The opening"
    client.press(client.aid, "With hidden cards")
    assert client.aid["text"].startswith("You scored 1189")
    client.work_until(lambda: not client.aid["text"].endswith("1189"))
    assert int(client.aid["text"].split()[-1]) > 1189
    assert not client.table["assisted"]


def test_a_practice_win_stays_out_of_the_records():
    client = Client().start(1, 1).play("deal").practise(0)
    first, rest = WINS[1]["actions"].split(maxsplit=1)
    client.send("act", confirmed=True, action=first)
    client.play(rest)
    assert (client.table["status"], client.aid["state"]) == ("won", "passed")
    assert client.sheet(1)["played"] == 0


def test_practice_asks_before_it_shows_a_card_that_the_unfinished_game_has_not():
    client = Client().start(2, 1).play("2-3").practise(0).play("2-3 undo")
    assert client.question is None
    client.play("deal")
    assert (client.question["title"], client.table["scene"]["moves"]) == (
        "Make this game assisted?",
        2,
    )
    client.choose().send("resume", confirmed=True, slot="main")
    assert client.reopened().table["assisted"]
