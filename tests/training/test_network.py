"""The trainer of the coach's network, end to end on a few games."""

from random import Random
from statistics import mean

import pytest

from engine.coach.evaluation.weights import read_table
from engine.coach.network import Network
from engine.coach.network.model import UNIT
from engine.deals import opening
from training import train_network
from training.games import play_out
from training.network import recipe
from training.network.recipe import Run, Settings
from training.workers import workers

SMALL = Settings(seed=1, rounds=16, games_a_lot=2, rate=0.003, gap_weight=8, width=4)


def trained(folder, settings, jobs):
    run = Run(folder, settings)
    with workers(jobs) as pool:
        list(run.train(pool))
    return run.player()


def lead_of_wins(player):
    """In log odds, at the last plan of some Medium games."""
    games = [play_out(player, 2, opening(2, deal), Random(deal)) for deal in range(1, 41)]
    won, lost = (mean(g.odds[-1] for g in games if g.won == result) for result in (True, False))
    return (won - lost) / UNIT


def test_from_noise_it_learns_to_tell_a_won_ending_from_a_lost_one(tmp_path, monkeypatch):
    monkeypatch.setitem(recipe.GAMES, "tuned_decisions", 0)  # Half of the time, and no help here.
    assert abs(lead_of_wins(Run(tmp_path, SMALL).player())) < 0.3
    assert lead_of_wins(trained(tmp_path, SMALL, jobs=2)) > 1


def test_a_seed_gives_the_same_bytes_on_any_number_of_cores(tmp_path_factory):
    settings = SMALL._replace(rounds=3)
    one, three = (trained(tmp_path_factory.mktemp("run"), settings, jobs) for jobs in (1, 3))
    assert one == three
    assert one != trained(tmp_path_factory.mktemp("run"), settings._replace(seed=2), jobs=1)


def test_a_stopped_run_goes_on_from_its_last_report(tmp_path, monkeypatch):
    monkeypatch.setattr(recipe, "ROUNDS_A_REPORT", 2)
    stopped = Run(tmp_path, SMALL)
    with workers(1) as pool:
        next(stopped.train(pool))
    resumed = Run(tmp_path, SMALL)
    assert (resumed.rounds_done, resumed.player()) == (2, stopped.player())


def test_the_command_writes_what_the_engine_reads_and_keeps_runs_apart(tmp_path, capsys):
    arguments = [str(tmp_path), "--rounds=2", "--games-a-lot=1", "--width=4"]
    train_network.main(arguments)
    assert capsys.readouterr().out.startswith("20 games: Easy")
    assert Network((tmp_path / "network.nnue").read_bytes())
    assert read_table((tmp_path / "weights.txt").read_text()).keys() == read_table().keys()
    with pytest.raises(SystemExit, match="has seed 1"):
        train_network.main([*arguments, "--seed=2"])

    train_network.main([*arguments, "--rounds=3"])
    assert capsys.readouterr().out.startswith("30 games: Easy")
