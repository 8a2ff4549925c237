"""Sharing a win, and receiving a score to beat."""

import pytest

from engine.coach.fair_deals import fair_deals
from tests.engine.client import WINS, Client

DEAL = f"#suits=1&deal={WINS[1]['deal']}"
ACTIONS = WINS[1]["actions"]
SCORE = 1300 - len(ACTIONS.split())


def receive(score, client=None):
    client = client or Client()
    client.send("openLink", link=f"{DEAL}&score={score}", today="2026-12-26")
    return client


def test_a_win_is_shared_with_its_score():
    table = Client().win().table
    assert (table["link"], str(SCORE) in table["boast"]) == (f"{DEAL}&score={SCORE}", True)


def test_an_assisted_win_says_so_and_neither_sets_a_score_nor_beats_one():
    client = receive(1000)
    client.send("canIWin", confirmed=True)
    client.work_until(lambda: client.table["assisted"])
    table = client.skip(ACTIONS).table
    assert (table["link"], "with help" in table["boast"]) == (DEAL, True)
    assert "does not compete" in table["ending"]["comparison"]


@pytest.mark.parametrize(
    ("lead", "words"), [(2, "by 2 points"), (0, "You matched"), (-1, "1 point short")]
)
def test_a_claim_stays_with_the_game_and_is_compared_at_the_end(lead, words):
    client = receive(SCORE - lead).play("deal").reopened()
    client.send("restart", confirmed=True)
    assert client.table["offer"]["text"] == f"Easy · Sender claims {SCORE - lead}"
    assert words in client.skip(ACTIONS).reopened().table["ending"]["comparison"]


def test_a_claim_joins_the_same_deal_under_way_and_goes_into_a_backup():
    other = Client()
    other.import_(receive(1100, Client().start(1, WINS[1]["deal"]).play("deal")).export())
    assert (other.table["scene"]["moves"], "1100" in other.table["offer"]["text"]) == (1, True)


@pytest.mark.parametrize("score", ["1300", "-99999", "", "1e3", "--5", "<b>", "9" * 1500])
def test_a_score_that_no_win_has_is_left_out_and_the_deal_opens(score):
    client = receive(score)
    assert client.reply["message"]["text"].endswith("score is left out")
    assert "claims" not in client.table["offer"]["text"]


def test_a_fair_deal_keeps_its_name():
    client = Client()
    client.send("newGame", suits=2, kind="fair", which="")
    assert client.reopened().table["title"] == "Medium · Fair"


def test_a_saved_deal_that_a_later_coach_does_not_win_is_no_longer_called_fair(monkeypatch):
    lost = min(set(range(1, 100)) - set(fair_deals(2)))
    monkeypatch.setattr("engine.session.tasks.deal_pool.fair_deals", lambda _: (lost,))
    client = Client()
    client.send("newGame", suits=2, kind="fair", which="")
    table = client.reopened(release="two").table
    assert (table["deal"], table["title"]) == (lost, "Medium")
