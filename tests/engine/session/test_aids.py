"""The solver and the coach, as the player meets them."""

import re

from engine import rules, solver
from engine.actions import format_actions, parse_action
from engine.deals import LAST_DEAL, opening
from engine.search import finish
from tests.engine.client import WINS, Client, action_of, labels, layout
from tests.engine.coached import coachs_line
from tests.engine.tables import CARRY, NO_MORE_MOVES, NO_USEFUL_MOVES


def ask(client):
    client.send("canIWin", confirmed=True)
    client.work_until(lambda: client.aid["title"] == "Yes" or client.way_back)
    return client.aid


def test_new_game_waits_for_a_proof_only_if_none_is_ready():
    client = Client()
    client.send("newGame", suits=4, kind="proven", which="")
    assert (client.table, client.aid["kind"]) == (None, "dealing")
    client.work_until(lambda: client.table)
    assert finish(solver.solve(opening(4, client.table["deal"])))
    assert not client.table["assisted"]

    first = client.table["deal"]
    client.work_until(lambda: "proven4" in client.stored["upcoming"])
    later = client.reopened()
    later.send("newGame", suits=4, kind="proven", which="")
    assert (later.aid, later.table["deal"] != first) == (None, True)


def test_deals_found_by_another_release_are_not_trusted():
    client = Client()
    client.work_until(lambda: "upcoming" in client.stored)
    later = client.reopened(release="two")
    later.send("newGame", suits=1, kind="proven", which="")
    assert later.aid["kind"] == "dealing"


def test_following_hints_wins_a_fair_deal_across_reloads_as_the_command_line_does():
    # The list starts again after its end, with a deal whose game other tests share.
    client, played = Client({"fair": f'{{"format":2,"last1":{LAST_DEAL}}}'}), []
    client.send("newGame", suits=1, kind="fair", which="")
    client.work_until(lambda: client.table)
    while client.table["status"] == "playing":
        played.append(action_of(client.hint()))
        if len(played) % 12 == 0:
            client.hint()  # Looking at an alternative must not lead the player astray.
        client = (client.reopened() if len(played) % 2 else client).play(played[-1])
    assert (client.table["status"], client.table["assisted"]) == ("won", False)
    assert client.table["scene"]["score"] == 1300 - len(played)
    assert tuple(map(parse_action, played)) == coachs_line(1, client.table["deal"])


def test_hint_again_shows_another_move_and_comes_round():
    client = Client().start(2, 1)
    shown = [action_of(client.hint()) for _ in range(12)]
    assert shown[1] != shown[0]
    assert shown[0] in shown[2:]


def test_the_plan_is_dropped_when_the_player_departs_from_it():
    client = Client().start(2, 1)
    client.hint()
    assert '"plan":""' not in client.stored["game"]
    assert '"plan":""' in client.play("deal").stored["game"]


def test_yes_comes_with_a_line_that_wins():
    client = Client().start(4, 1).play("deal")
    assert client.send("canIWin")["outcome"] == "asking"
    assert not client.table["assisted"]
    assert ask(client)["title"] == "Yes"
    assert client.reopened().table["assisted"]
    client.tap("Next step")
    while client.aid:  # A move that is made by hand counts as a step.
        client.tap("Step") if client.table["scene"]["moves"] % 2 else client.play(
            action_of(client.aid["advice"])
        )
    assert client.table["status"] == "won"


def test_no_comes_with_the_way_back_to_a_win():
    client = Client().start(*NO_MORE_MOVES["deal"]).skip(NO_MORE_MOVES["actions"])
    assert ask(client)["title"] == "Not from here"
    steps = int(re.search(r"takes (\d+) undo", client.aid["text"])[1])
    assert "A later one may still be found" in client.aid["text"]
    client.tap("Go back")
    assert (client.aid["kind"], client.table["scene"]["score"]) == ("timeline", 495)
    client.tap(labels(client.aid)[0])
    assert client.table["scene"]["score"] == 495 - steps
    assert client.send("canIWin")["modes"][-1]["title"] == "Yes"


def test_running_out_of_budget_is_not_a_no_and_the_search_can_go_on(monkeypatch):
    monkeypatch.setattr("engine.session.winnability._FIRST_LOOK", 50)
    client = Client().start(4, 1)
    client.send("canIWin", confirmed=True)
    client.work_until(lambda: "Best try" in labels(client.aid))
    assert (client.aid["title"], "chance is about" in client.aid["text"]) == ("No win found", True)
    while client.aid["title"] == "No win found":
        client.press(client.aid, "Look longer").work_until(lambda: "Play on" in labels(client.aid))
    assert client.aid["title"] == "Yes"


def test_going_back_past_a_run_is_a_restart():
    client = Client().start(*NO_USEFUL_MOVES["deal"]).skip(NO_USEFUL_MOVES["actions"])
    game = client.table["id"]
    assert "counts as a restart" in ask(client)["text"]
    client.work_until(lambda: not client.aid["searching"])
    client.tap("Go back").tap("Restart, and replay to here", confirmed=True)
    assert (client.table["id"] != game, client.table["assisted"]) == (True, True)
    assert client.send("canIWin")["modes"][-1]["title"] == "Yes"


def test_no_useful_moves_is_found_and_stays_found():
    client = Client().start(*NO_USEFUL_MOVES["deal"]).skip(NO_USEFUL_MOVES["actions"])
    client.work_until(lambda: bool(client.table["ending"]))
    lift = next(lift for lift in client.table["lifts"] if lift["targets"])
    client.play(f"{lift['column'] + 1}-{lift['targets'][0] + 1}x{lift['size']}")
    assert (bool(client.table["ending"]), client.table["status"]) == (True, "playing")


def test_undo_leaves_a_dead_end_only_where_it_began():
    client = Client().start(*NO_USEFUL_MOVES["deal"]).skip(NO_USEFUL_MOVES["actions"])
    ended = []
    for action in (NO_USEFUL_MOVES["idle"], "undo", "undo", "redo"):
        client.play(action).work_until(lambda: client.table["ending"] or not client.reply["busy"])
        ended.append(bool(client.table["ending"]))
    assert ended == [True, True, False, True]


def test_every_dead_end_gets_its_own_screen():
    client = Client().start(4, 170).play("deal deal deal deal deal")
    client.work_until(lambda: client.table["ending"])
    futile = client.table["ending"]["id"]
    stuck = client.play("5-4").table["ending"]["id"]
    assert len({futile, stuck, client.play("undo redo").table["ending"]["id"]}) == 3


def test_finish_is_offered_once_nothing_is_hidden_and_does_not_assist():
    line = tuple(map(parse_action, WINS[2]["actions"].split()))
    positions = [rules.play_line(opening(2, 1), line[:n]) for n in range(len(line))]
    moves = next(n for n, p in enumerate(positions) if not p.stock and not p.hidden_count)
    client = Client().start(2, 1).skip(format_actions(line[: moves - 1]))
    client.work_until(lambda: "upcoming" in client.stored)  # The least urgent search.
    assert not client.can_finish

    client.play(str(line[moves - 1])).work_until(lambda: client.can_finish)
    client.send("finish")
    assert (client.table["status"], client.table["assisted"]) == ("won", False)
    assert client.table["scene"]["score"] == 1300 - client.table["scene"]["moves"] < 1300 - moves


def test_with_the_house_rule_hints_deal_onto_empty_columns():
    client = Client().set(dealOntoEmpty=True).start(1, 1)
    while not client.table["assisted"]:  # Only a deal onto an empty column can mark it.
        client.play(action_of(client.hint()))
    assert "house rule" in client.reply["message"]["text"]


def test_a_mixed_stack_is_carried_only_with_the_setting_and_as_real_moves():
    client = Client().start(*CARRY["deal"]).play(CARRY["actions"])
    before = client.table["scene"]
    client.send("act", action=CARRY["move"])
    assert client.refusal == "Only cards of one suit move together"
    client.set(carryStacks=True).play(CARRY["move"])
    assert (client.table["scene"]["score"], len(client.reply["steps"])) == (before["score"] - 3, 2)
    assert layout(client.play("undo undo undo").table["scene"]) == layout(before)


def test_finish_is_refused_while_cards_are_hidden():
    client = Client().case("undo takes back a deal")
    assert (client.send("finish")["writes"], bool(client.refusal)) == ({}, True)
