"""Finding wins and shorter wins, and behaving as a search must."""

import gc
import random
from functools import partial

import pytest

from engine import rules
from engine.actions import DEAL, Move
from engine.deals import opening
from engine.errors import RefusedError
from engine.search import Budget, finish
from engine.solver import improve, judge, no_useful_moves, solve
from engine.solver.beam.config import QUICK
from engine.solver.beam.search import MAX_WIDTH, attempt
from engine.solver.pacing import NODES_PER_SLICE, paced
from tests.engine.tables import TANGLED, table

AMPLE = 200_000
HARD_DEAL = opening(4, 14934)
LONG_WAY_ROUND = (Move(0, 1),) * 300
"""Stands in for a known win where only its length matters."""


def is_win(position, line):
    return rules.is_won(rules.play_line(position, line))


def ignore(_line):
    pass


@pytest.mark.parametrize(("suits", "deals", "least"), [(1, 8, 8), (2, 20, 19), (4, 40, 34)])
def test_wins_openings_within_a_small_budget(suits, deals, least):
    """A few deals need more, one in twelve on Hard, and which ones changes with any weight."""
    starts = [opening(suits, number) for number in range(6, 6 + deals)]
    won = [(start, line) for start in starts if (line := finish(solve(start, nodes=15_000)))]
    assert len(won) >= least
    assert all(is_win(*each) for each in won)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_wins_from_the_middle_of_a_game(suits):
    start = opening(suits, 11)
    line = finish(solve(start))
    positions = [rules.play_line(start, line[:played]) for played in range(20, len(line), 15)]
    assert any(position.empty_columns for position in positions)
    for position in positions:
        assert is_win(position, finish(solve(position, nodes=AMPLE)))


def test_wins_after_careless_play():
    rng = random.Random(1)
    for number in range(1, 6):
        position = opening(2, number)
        for _ in range(2):
            for _ in range(6):
                if moves := list(rules.legal_moves(position)):
                    position = rules.play(position, rng.choice(moves))
            position = rules.play(position, DEAL)
        assert is_win(position, finish(solve(position, nodes=AMPLE)))


def test_a_won_position_needs_no_actions():
    won = table(runs=8)
    assert finish(solve(won)) == ()
    assert finish(judge(won)) == ("winnable", ())
    assert finish(improve(won, (), pytest.fail)) == ()


def test_deals_onto_gaps_when_too_few_cards_are_left_to_fill_them():
    position = table("KS QS JS", stock=["TS 9S 8S 7S 6S 5S 4S 3S 2S AS"], runs=7)
    line = finish(solve(position))
    assert line[0] == DEAL
    assert is_win(position, line)


def test_a_deal_can_be_the_winning_action():
    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    position = table(*[run] * 10, stock=["AS " * 10])
    assert finish(attempt(position, QUICK, 1)) == (DEAL,)


def test_fills_a_gap_before_dealing_unless_the_house_rule_allows_it():
    position = table(
        "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S",
        "KH QH JH TH",
        stock=["AS 9H 8H 7H 6H 5H 4H 3H 2H AH"],
        runs=6,
    )
    assert is_win(position, finish(judge(position)).line)
    shortcut = finish(judge(position._replace(deal_onto_empty=True)))
    assert shortcut.outcome == "winnable"
    with pytest.raises(RefusedError, match="Fill the empty"):
        rules.play_line(position, shortcut.line)


def test_a_line_that_breaks_the_rules_never_leaves_the_solver(monkeypatch):
    monkeypatch.setattr("engine.solver.beam.search.line_to", lambda _node: (Move(0, 1, 13),))
    position = opening(1, 1)
    for search in solve(position), judge(position), improve(position, LONG_WAY_ROUND, pytest.fail):
        with pytest.raises(RefusedError):
            finish(search)


def test_a_line_that_does_not_win_never_leaves_the_solver(monkeypatch):
    monkeypatch.setattr("engine.solver.beam.search.line_to", lambda _node: (DEAL,))
    position = opening(1, 1)
    assert finish(solve(position, nodes=3000)) is None
    finish(improve(position, LONG_WAY_ROUND, pytest.fail, nodes=3000))


def test_gives_up_on_a_lost_position():
    assert finish(solve(table("KS | 9H 8S", "KH | 9D", *["AS"] * 8))) is None


def test_the_line_does_not_depend_on_the_budget():
    position = opening(4, 5)
    needed = sum(solve(position))
    assert finish(solve(position, nodes=needed + 1)) == finish(solve(position))
    assert finish(solve(position, nodes=needed // 2)) is None


def test_running_out_of_budget_is_not_a_verdict():
    assert finish(judge(HARD_DEAL, nodes=500)) == ("undecided", ())


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_improving_reports_ever_shorter_wins(suits):
    position = opening(suits, 1)
    lines = [finish(solve(position))]
    best = finish(improve(position, lines[0], lines.append, nodes=15_000))
    lengths = [len(line) for line in lines]
    assert best == lines[-1]
    assert lengths == sorted(set(lengths), reverse=True)
    assert len(best) < 0.9 * lengths[0]
    assert all(is_win(position, line) for line in lines)


def test_improving_an_ending_takes_few_nodes():
    position = table("KS QS JS TS 9S 8S", "7S 6S 5S 4S", "3S 2S AS", runs=7)
    roundabout = (Move(1, 5, 4), Move(2, 6, 3), Move(6, 5, 3), Move(5, 0, 7))
    assert len(finish(improve(position, roundabout, ignore, nodes=100))) == 2


ROOMY_TABLE = table("9S 8S 7S 6S 5S 4S 3S", "9H 8H 7H 6H 5H 4H 3H")
SEARCHES = {
    "solve": lambda nodes: solve(HARD_DEAL, nodes=nodes),
    "judge": lambda nodes: judge(HARD_DEAL, nodes=nodes),
    "improve": lambda nodes: improve(HARD_DEAL, LONG_WAY_ROUND, ignore, nodes=nodes),
    "no useful moves": lambda nodes: no_useful_moves(ROOMY_TABLE, nodes=nodes),
    "widest beam": lambda nodes: paced(partial(attempt, opening(1, 1), QUICK, MAX_WIDTH), nodes),
}


@pytest.mark.parametrize("name", SEARCHES)
def test_a_search_spends_its_budget_in_small_slices(name, monkeypatch):
    monkeypatch.setattr("engine.solver.pacing.NODES_PER_FREE", 0)
    slices = list(SEARCHES[name](4000))
    assert max(slices) <= 6 * NODES_PER_SLICE
    assert 4000 <= sum(slices) <= 4000 + 6 * NODES_PER_SLICE


@pytest.mark.parametrize("name", SEARCHES)
def test_a_dropped_search_leaves_nothing_for_the_garbage_collector(name):
    gc.collect()
    gc.disable()
    try:
        search = SEARCHES[name](None)
        for _ in range(60):
            next(search)
        del search
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_what_a_search_discards_is_freed_in_slices_even_when_its_budget_runs_out():
    big = list(range(4000))

    def search(discard):
        try:
            while True:
                yield NODES_PER_SLICE
        finally:
            discard(big)

    sizes = [len(big) for _ in paced(search, 100)]
    assert sizes[-11:] == list(range(4000, -1, -400))


def test_a_search_goes_on_where_a_budget_left_it():
    position = opening(4, 5)
    search = solve(position)
    assert finish(Budget(200).spend(search)) is None
    assert finish(Budget(None).spend(search)) == finish(solve(position))


def test_wins_an_ending_in_which_the_tempting_moves_are_fatal():
    """From a save of the Windows 7 game."""
    position = table(
        "7D 4S 4C KS AD | AS 8H 6S 5H 4D 3D 2D",
        "AC 2H QD 5C 9C | 4H 3H 2H",
        "KC QC JH TC JD TD 9D 8D",
        "KH QH KH QH JC 7H 6C",
        "QS | 8S 9H 8C 7H 6D",
        "",
        "KD QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C",
        "",
        "AH 3S 5H | KC 5D 7C 4H 3C 2S AC 3H 2C AH JS",
        "TS 7S 9S | 6H 6H 5S TH JH TH 9H 8H",
        runs=2,
    )
    assert is_win(position, finish(judge(position, nodes=50_000)).line)
    assert is_win(position, finish(solve(position, nodes=AMPLE)))


def test_wins_a_tangled_table_with_a_deal_to_come():
    assert is_win(TANGLED, finish(solve(TANGLED, nodes=20_000)))
