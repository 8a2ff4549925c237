"""The beam search has its own quick form of the rules. These hold it to `engine.rules`."""

import random
from collections import Counter

import pytest

from engine import rules
from engine.actions import DEAL
from engine.deals import opening
from engine.search import finish
from engine.solver import solve
from engine.solver.beam.columns import ColumnFactory
from engine.solver.beam.config import QUICK
from engine.solver.beam.deal_step import DealStep
from engine.solver.beam.moves import after, combinations, promising_moves
from engine.solver.beam.nodes import line_to, make_node
from tests.engine.tables import scattered

FACTORY = ColumnFactory(QUICK.weights)


def node_of(position):
    return make_node([FACTORY.from_column(column) for column in position.columns], None, 0)


def keys(columns):
    return [column.key for column in columns]


@pytest.fixture(scope="module")
def positions():
    """Every third position of three wins, and sparse endings with a row still to deal."""
    rng = random.Random(1)
    found = [scattered(rng, runs_left, 1) for runs_left in (1, 1, 2, 3) * 15]
    for suits in 1, 2, 4:
        position = opening(suits, 6)
        for played, action in enumerate(finish(solve(position))):
            found += [position] * (played % 3 == 0)
            position = rules.play(position, action)
    return found


def test_every_move_and_combination_is_legal_and_leads_where_the_rules_say(positions):
    lengths = Counter()
    for position in positions:
        node = node_of(position)
        for start, moves in (node, promising_moves(node)), *combinations(node, FACTORY):
            for end in (after(start, move, FACTORY) for move in moves):
                expected = node_of(rules.play_line(position, line_to(end)))
                assert (end[0], keys(end[1])) == (expected[0], keys(expected[1]))
                lengths[len(line_to(end))] += 1
    assert min(lengths[1], lengths[2], lengths[3]) >= 5


def test_a_move_joins_runs_completes_them_and_turns_cards_as_the_rules_do(positions):
    seen = Counter()
    for position in positions:
        for move in rules.legal_moves(position):
            _, columns, _, _ = after(node_of(position), move, FACTORY)
            then = rules.play(position, move)
            assert keys(columns) == keys(node_of(then)[1])
            assert [c.size for c in columns] == [c.run_length for c in then.columns]
            seen["completed"] += len(then.runs) > len(position.runs)
            seen["turned"] += then.hidden_count < position.hidden_count
    assert min(seen.values()) >= 5


@pytest.mark.parametrize("onto_empty", [False, True])
def test_a_deal_fills_just_the_gaps_that_the_rules_want_filled(positions, onto_empty):
    seen = Counter()
    for position in (each for each in positions if each.stock):
        deal_step = DealStep(position.stock[0], FACTORY, 0, onto_empty=onto_empty)
        [dealt] = finish(deal_step.best_deals([node_of(position)], 1))
        *fillings, last = line = line_to(dealt)
        blocking = rules.gaps_blocking_deal(position)
        assert last == DEAL
        assert tuple(move.target for move in fillings) == (() if onto_empty else blocking)
        after = rules.play_line(position._replace(deal_onto_empty=onto_empty), line)
        assert keys(dealt[1]) == keys(node_of(after)[1])
        seen["blocked" if blocking else "too few cards" if position.empty_columns else "full"] += 1
    assert min(seen[kind] for kind in ("blocked", "too few cards", "full")) >= 5
