from tests.engine.client import WINS, Client


def figures(client, suits, *names):
    sheet = client.sheet(suits)
    return tuple(sheet[name] for name in names)


def test_a_win_sets_every_best_for_its_difficulty_only():
    client = Client()
    client.elapsed_ms = 90_000
    client.win(1)
    names = ("played", "wins", "bestScore", "fewestMoves", "bestTimeMs", "streak")
    assert client.table["newBest"]
    assert figures(client, 1, *names) == (1, 1, 1189, 111, 90_000, 1)
    assert figures(client, 2, *names) == (0, 0, None, None, None, 0)


def test_equalling_the_best_is_not_a_new_best():
    assert not Client().win(1).win(1).table["newBest"]


def test_a_game_counts_from_its_first_action():
    client = Client().start(2, 5).start(2, 6)
    assert figures(client, 2, "played") == (0,)
    client.play("deal")
    assert figures(client.reopened(), 2, "played", "recent") == (1, [])


def test_new_game_and_restart_are_losses_and_end_the_streak():
    client = Client().win(1).win(1).start(1, 5).play("deal").start(1, 6).play("deal")
    assert "count as a loss" in client.send("restart")["question"]["text"]
    client.send("restart", confirmed=True)
    assert client.table["scene"]["moves"] == 0
    assert figures(client, 1, "played", "wins", "streak", "bestStreak") == (4, 2, 0, 2)


def test_a_win_is_recorded_once_however_often_it_is_reopened():
    client = Client().win(1).reopened().reopened().start(1, 2)
    assert figures(client, 1, "played", "wins") == (1, 1)


def test_the_win_and_its_record_are_one_batch_of_writes():
    assert {"game", "log/0", "results/0"} <= set(Client().win(1).reply["writes"])


def test_an_assisted_win_counts_but_sets_no_best():
    client = Client().set(undoPastRuns=True).win(1)
    assert (client.table["assisted"], client.table["newBest"]) == (True, False)
    assert figures(client, 1, "wins", "assistedWins", "bestScore", "bestTimeMs") == (
        1,
        1,
        None,
        None,
    )


def test_house_rules_are_fixed_when_a_game_starts_and_restart_keeps_the_mark():
    client = Client().case("no deal while a column is empty").set(dealOntoEmpty=True)
    client.send("act", action="deal")
    assert (client.refusal, client.table["assisted"]) == (
        "Fill the empty columns before dealing",
        False,
    )
    client.send("restart", confirmed=True)
    client.set(dealOntoEmpty=False).send("restart")
    assert client.table["assisted"]


def test_reset_asks_first_and_a_won_game_does_not_come_back():
    client = Client().win(1)
    assert client.send("resetRecords")["writes"] == {}
    client.send("resetRecords", confirmed=True)
    assert figures(client.reopened().start(1, 2), 1, "played") == (0,)


def test_a_daily_win_is_marked_on_its_day(monkeypatch):
    monkeypatch.setattr("engine.session.starting.daily_deal", lambda *_: WINS[1]["deal"])
    client = Client()
    client.send("newGame", suits=1, kind="daily", which="2027-01-31")
    client.play(WINS[1]["actions"])
    assert figures(client.reopened(), 1, "daysWon") == (["2027-01-31"],)
