"""The coach's games, and what is made from them: matches, the stated chance and the fair deals."""

import json
from contextlib import nullcontext
from itertools import accumulate
from math import exp
from random import Random

import pytest

from engine import rules
from engine.coach.fair_deals import fair_deals
from engine.deals import opening
from engine.tables.deck import first_covered_run
from tests.engine.coached import SOON_LOST, coachs_line
from training import games, list_fair_deals, ordinary, promote
from training.calibrate import Sample, fit_line
from training.games import Game, PlayOut, follow_hints
from training.intervals import paired_interval
from training.player import shipped_player
from training.weight_table import format_table
from training.workers import workers

SHIPPED = shipped_player()


def test_a_simulated_game_is_the_one_that_following_hints_plays():
    assert follow_hints(SHIPPED, *SOON_LOST).line == coachs_line(*SOON_LOST)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_shipped_coach_wins_a_sample_of_the_fair_deals(suits):
    for deal in Random(suits).sample(fair_deals(suits), 2 * suits):
        assert follow_hints(SHIPPED, suits, deal).won


def test_no_play_out_starts_from_a_table_that_the_game_would_refuse(monkeypatch):
    monkeypatch.setattr(games, "play_out", lambda _p, _s, table, _r: PlayOut(False, 0, table, []))
    start = opening(1, 1439)
    history = accumulate(ordinary.play_out(1, start)[0], rules.play, initial=start)
    assert any(first_covered_run(games.face_up(table)) for table in history)
    starts = [game.table for game in games.play_outs(SHIPPED, "open", 1, 1439, 200)]
    assert not any(map(first_covered_run, starts))


def test_the_list_plays_on_until_it_has_enough_wins(monkeypatch):
    monkeypatch.setattr(list_fair_deals, "follow_hints", lambda _p, _s, n: Game(n % 3 == 0, ()))
    with workers(1) as pool:
        assert list_fair_deals.won_deals(SHIPPED, 4, 3, pool) == [3, 6, 9]


def test_the_fit_recovers_a_known_correction():
    random = Random(1)
    odds = [random.uniform(-4, 4) for _ in range(20_000)]
    samples = [Sample(x, random.random() < 1 / (1 + exp(-0.7 * x - 0.5))) for x in odds]
    assert fit_line(samples) == pytest.approx((0.7, 0.5), abs=0.06)
    long_loss = [Sample(3, False, 1 / 5000)] * 5000
    assert fit_line(samples + long_loss) == pytest.approx(fit_line(samples), abs=0.01)


def test_the_interval_of_a_match_holds_the_true_gain_nineteen_times_in_twenty():
    random = Random(1)
    matches = (random.choices("+-=", (12, 8, 80), k=200) for _ in range(1000))
    intervals = [paired_interval(m.count("+"), m.count("-"), len(m)) for m in matches]
    assert 930 < sum(low < 0.04 < high for low, high in intervals) < 970


def test_a_gain_elsewhere_does_not_excuse_a_clear_loss_at_one_difficulty():
    assert not promote.passes({1: [(False, True)] * 20, 4: [(True, False)] * 200}, margin=0)


@pytest.fixture
def run(tmp_path):
    (tmp_path / "network.nnue").write_bytes(b"new")
    (tmp_path / "weights.txt").write_text(format_table(SHIPPED.weights))
    return tmp_path


def winning(monkeypatch, new, old=0):
    """The candidate wins the deals up to `new`, and the shipped coach those up to `old`."""

    def play(player, _suits, deal):
        return Game(deal <= (new if player.network == b"new" else old), ())

    monkeypatch.setattr(promote, "follow_hints", play)


@pytest.mark.parametrize(("gained", "ships"), [(1, []), (10, [b"new"])], ids=["luck", "clear"])
def test_only_a_clear_win_is_promoted(run, monkeypatch, gained, ships):
    shipped = []
    monkeypatch.setattr(promote, "ship", lambda player: shipped.append(player.network))
    winning(monkeypatch, new=1020 + gained, old=1020)
    with nullcontext() if ships else pytest.raises(SystemExit, match="Not promoted"):
        promote.main([str(run), "--deals=40"])
    assert shipped == ships


def test_a_list_of_fair_deals_can_stand_for_a_released_coach(run, monkeypatch, capsys):
    bits = f"{sum(1 << deal for deal in (7, 1001, 1002, 1004)):x}"
    (run / "fair.json").write_text(json.dumps({"deals": dict.fromkeys("124", bits)}))
    winning(monkeypatch, new=1001)
    arguments = [str(run), f"--against={run / 'fair.json'}"]
    with pytest.raises(SystemExit, match="Not promoted"):
        promote.main([*arguments, "--deals=4"])
    assert "All: 3 wins against 9 in 12 deals" in capsys.readouterr().out
    with pytest.raises(SystemExit, match="stops at deal 1,004"):
        promote.main([*arguments, "--deals=5"])
