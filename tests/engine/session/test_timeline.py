"""The timeline, bookmarks, jumps, and the cards that undo has shown."""

import json
from random import Random

import pytest

from engine import rules
from engine.actions import format_actions, parse_action
from engine.deals import opening
from engine.game import Game, Setup
from engine.saves.profile import Profile
from engine.saves.store import Store
from tests.engine.client import WINS, Client, labels, layout
from training import ordinary

LINE = ordinary.play_out(4, opening(4, 7))[0]
LOOKED = "deal undo 1-5 1-10 undo undo"


def timeline(client):
    client.send("timeline")
    client.work_until(lambda: client.aid["percent"] is None)
    return client


def choose_line(client, number):
    request = dict(client.aid["lines"][number]["request"])
    client.send(request.pop("type"), **request)
    return client


def jump(client, confirmed=False):
    return client.tap(labels(client.aid)[0], confirmed)


def seen(scene):
    return [
        card["seen"] for column in scene["columns"] for card in column["cards"] if "seen" in card
    ]


def test_looking_is_free_and_a_jump_says_its_cost_and_is_one_save():
    client = Client().start(4, 7).skip(format_actions(LINE[:40]))
    stored, score = dict(client.stored), client.table["scene"]["score"]
    shown = timeline(client).seek(0).aid
    assert labels(shown) == ["Play from here · 40 points"]
    assert (shown["scene"]["score"], client.stored) == (score, stored)
    assert shown["graph"]["deals"] == [n + 1 for n, play in enumerate(LINE[:40]) if play == "deal"]
    after = jump(client).reopened().table["scene"]
    assert (layout(after), after["score"]) == (layout(shown["scene"]), score - 40)


def test_a_jump_is_taken_back_with_one_press():
    client = Client().start(4, 7).skip(format_actions(LINE[:20]))
    before = layout(client.table["scene"])
    jump(timeline(client).seek(5)).tap("Take back · 15 points")
    assert layout(client.table["scene"]) == before


def test_a_line_that_was_left_says_how_far_it_got_and_is_three_presses_away():
    client = Client().start(4, 7).skip(format_actions(LINE[:40]))
    there, end = layout(client.table["scene"]), rules.play_line(opening(4, 7), LINE[:40])
    jump(timeline(client).seek(0)).play("deal")
    _this, left = timeline(client).aid["lines"]
    turned, deals = 44 - end.hidden_count, LINE[:40].count("deal")
    assert left["reach"] == f"Turned {turned} · Runs 0 · Deals {deals}"
    assert layout(jump(choose_line(client, 1)).table["scene"]) == there


def test_a_bookmark_outlasts_a_reload_and_a_backup_and_a_double_tap_sets_one():
    client = Client().start(4, 7).skip(format_actions(LINE[:9]))
    client.send("bookmark")
    client.send("bookmark")
    other = Client()
    other.import_(client.skip(format_actions(LINE[9:20])).export())
    for each in (client.reopened(), other):
        assert [line["name"] for line in timeline(each).aid["lines"]] == ["This line", "Bookmark 1"]
        assert (each.aid["graph"]["bookmarks"], choose_line(each, 1).aid["step"]) == ([9], 9)


def test_beyond_a_completed_run_a_jump_is_a_restart_that_asks_first():
    actions = WINS[1]["actions"].split()[:-1]
    client = timeline(Client().start(1, WINS[1]["deal"]).skip(" ".join(actions))).seek(3)
    assert labels(client.aid) == ["Restart, and replay to here"]
    assert jump(client).question["title"] == "Go back past a completed run?"
    assert (client.choose().table["scene"]["moves"], client.sheet(1)["played"]) == (3, 1)


@pytest.mark.parametrize("seed", range(6))
def test_after_any_mix_the_table_and_score_are_those_of_replaying_the_log(seed):
    rng, client = Random(seed), Client().start(2, seed + 1)
    for _step in range(70):
        game = Profile(Store(client.stored)).game
        kind = rng.choice(
            ["move"] * 6 + ["undo", "redo", "deal", "bookmark", "jump", "jump", "open"]
        )
        moves = list(rules.legal_moves(game.position))
        if kind == "open":
            client = client.reopened()
        elif kind == "bookmark":
            client.send("bookmark")
        elif kind == "jump" and game.log:
            if (number := rng.randrange(4)) < len(timeline(client).aid["lines"]):
                choose_line(client, number)
            shown = client.seek(rng.randint(0, client.aid["steps"])).aid
            cost = int(labels(shown)[0].split()[-2]) if shown["buttons"] else 0
            (jump if cost else Client.back)(client)
            assert layout(client.table["scene"]) == layout(shown["scene"])
            assert client.table["scene"]["score"] == game.score - cost
        elif kind != "jump":
            client.send(
                "act",
                action=str(rng.choice(moves))
                if kind == "move" and moves
                else kind.replace("move", "deal"),
            )
        replayed = Game(Setup(2, seed + 1))
        for word in client.stored.get("log/0", "").split() + client.stored.get("log/1", "").split():
            replayed.act(parse_action(word))
        faces = [[None] * len(down) + list(map(str, up)) for down, up in replayed.position.columns]
        assert (layout(client.table["scene"]), client.table["scene"]["score"]) == (
            faces,
            replayed.score,
        )


def test_seen_cards_show_and_are_counted_and_no_other_card_is_in_the_reply():
    client = Client().start(4, 7).play(LOOKED)
    start = opening(4, 7)
    assert seen(client.table["scene"]) == list(map(str, start.columns[0].down[-2:]))
    sheet = client.send("unseen")["unseen"]
    assert (sheet["total"], sheet["deals"]) == (82, [list(map(str, start.stock[0]))])
    shown = {*(c.up[0] for c in start.columns), *start.stock[0], *start.columns[0].down[-2:]}
    never = {str(card) for card in start.cards} - set(map(str, shown))
    assert not any(f'"{face}"' in json.dumps(client.reply) for face in never)
    assert (
        client.send("sharePosition")["position"]
        == Client().start(4, 7).send("sharePosition")["position"]
    )


def test_the_switch_turns_the_faces_off():
    client = Client().set(showSeen=False).start(4, 7).play(LOOKED)
    assert (seen(client.table["scene"]), client.table["seenDeal"]) == ([], False)
    assert client.send("unseen")["unseen"]["deals"] == []


def test_one_who_never_undoes_past_a_turned_card_is_offered_nothing():
    client = Client().set(prompts=False).start(4, 7)
    assert labels(client.play("1-5").table["offer"]) == []
    assert labels(client.play("undo").table["offer"]) == ["Bookmark", "Timeline"]


def test_a_held_undo_is_told_where_a_deal_lies():
    client = Client().start(4, 7)
    flags = [
        (client.play(a).table["undoesDeal"], client.table["redoesDeal"])
        for a in ("1-5", "deal", "undo")
    ]
    assert flags == [(False, False), (True, False), (False, True)]


def test_finding_a_card_points_out_only_its_seen_copies():
    client, start = Client().start(4, 7).play(LOOKED), opening(4, 7)
    card = start.columns[0].down[-1]
    client.send("find", face=str(card)[0])
    shown = [*(c.up[0] for c in start.columns), *start.stock[0], *start.columns[0].down[-2:]]
    assert sorted(client.aid["advice"]["cards"]) == sorted(
        c.id for c in shown if c.rank == card.rank
    )
    assert "column 1 face down" in client.aid["advice"]["text"]


def test_a_review_shows_no_card_before_it_had_been_seen():
    client = Client().start(4, 7).play("1-5 1-10")
    client.send("review")
    assert seen(client.seek(0).aid["scene"]) == []
