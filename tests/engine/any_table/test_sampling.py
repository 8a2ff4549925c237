"""What is read is shown before it is played, and a table with unknown cards gets an answer."""

from engine.solver.sampling import samples
from engine.tables import read_table, visible, write_table
from tests.engine.any_table.samples import KNOWN, SEEN
from tests.engine.client import Client, labels


def read(text):
    return Client().send("readTable", text=text, english={})["reading"]


def asked(client):
    client.send("canIWin")
    client.work_until(lambda: not client.aid["searching"])
    return client.aid


def test_what_is_read_can_be_changed_and_is_played_whole():
    client, table = Client(), read(KNOWN)["table"]
    assert (
        client.send("checkDraft", draft=table)["draft"]["rest"] == "1 deal left · 1 completed run"
    )
    assert client.view["game"] is None
    client.send("enterTable", table=table)
    assert write_table(read_table(KNOWN)) in client.stored["table/game"].replace("\\n", "\n")


def test_runs_that_follow_from_the_count_alone_are_left_for_the_player_to_give():
    reading = read(SEEN.replace("stock: 1\ndone: H\n", ""))
    assert (bool(reading["doubt"]), reading["table"]["runs"]) == (True, {})
    client = Client()
    client.send("enterTable", table=reading["table"])
    assert client.refusal.endswith("deals left: 1, completed runs: 1")
    client.send("enterTable", table=reading["table"] | {"runs": {"H": 1}})
    assert client.table["title"] == "Medium · Entered table"


def test_a_text_that_cannot_be_read_has_its_fault_placed():
    [fault] = read(SEEN.replace("1: ", "1: ZZ ", 1))["faults"]
    assert (fault["word"], fault["text"]) == ("zz", f'Line {fault["line"]}: "ZZ" is not a card')
    [fault] = read("#table=x")["faults"]
    assert (fault["line"], "cut short" in fault["text"]) == (None, True)


def test_samples_that_were_not_decided_get_a_longer_look(monkeypatch):
    monkeypatch.setattr("engine.session.winnability._FIRST_LOOK", 20)
    client = Client().enter(SEEN)
    assert "Not decided: " in asked(client)["text"]
    for _look in range(2):
        client.tap("Look longer").work_until(lambda: not client.aid["searching"])
    assert "Look longer" not in labels(client.aid)


def test_every_sample_is_a_whole_game_that_looks_the_same():
    table = read_table(SEEN)
    found = list(samples(table))
    assert len(set(found)) == 20
    for position in found:
        assert visible(position) == table.position
        assert read_table(write_table(table._replace(position=position))).position == position


def test_the_answer_is_said_to_be_a_sample_and_has_the_coachs_plan():
    answer = asked(Client().enter(SEEN))
    assert " of 20 ways that the hidden cards could lie" in answer["text"]
    assert "random sample" in answer["text"]
    assert "The coach’s plan: " in answer["text"]
    assert "Hint" in labels(answer)


def test_a_dead_end_that_the_face_up_cards_prove_is_a_plain_no():
    lost = Client().start(4, 966).play("deal deal deal deal deal").send("sharePosition")
    assert asked(Client().enter(lost["position"]["text"]))["title"] == "Not from here"


def test_a_name_can_be_taken_back_until_the_next_move():
    fresh = Client().start(2, 1).send("sharePosition")["position"]["text"]
    client = Client().enter(fresh).play("deal")
    asking = client.table["typed"]["asking"]
    for request in ({"face": "KS"}, {"face": "KH"}):
        client.send("nameCard", **request)
    for _count in range(3):
        client.send("unnameCard")
    assert client.table["typed"]["asking"] == client.reopened().table["typed"]["asking"] == asking
