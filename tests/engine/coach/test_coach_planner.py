"""The planner obeys whichever evaluator and ranker it is given, and rates anyone's line."""

from collections import Counter
from math import prod

import pytest

from engine import coach
from engine.actions import DEAL, Move
from engine.coach.column_ends import ranks_on_top
from engine.coach.config import make_config
from engine.coach.network import Network, win_chance
from engine.coach.network.file_format import Tensor, tensor_shapes, write_tensors
from engine.coach.planner import best_plan, new_tree, ranked_plans, rate_line
from engine.coach.ranking import Rating, ScoreRanker
from engine.coach.search.beam import Limits, beam
from engine.coach.search.piles import CORE_MASK
from engine.deals import opening
from engine.search import finish
from tests.engine.coach.test_coach import ACES, ROW
from tests.engine.tables import TANGLED, table

TWO_TURNS = coach.observe(
    4, [table("2S | 9S", "2H 2D | 5H", "KS TS", "KH 6H", *ACES[:6], stock=[ROW])], ()
)
OPENING = coach.observe(2, [opening(2, 1)], ())


class TurnsFirst:
    """An evaluator that cares only to turn a card at once beside a top card of one rank."""

    def __init__(self, rank):
        self.rank = rank

    def column(self, _column):
        return 0

    def ends(self, _end_counts):
        return 0

    def turn(self, end_counts):
        return 5000 if self.rank in ranks_on_top(end_counts) else 0


class Prefers:
    """A ranker that cares only which column's card is turned."""

    cost = 1

    def __init__(self, source):
        self.source = source

    def rate(self, candidate):
        return Rating(candidate.reveal.step[0] == self.source)


@pytest.mark.parametrize(("rank_left_free", "move"), [(6, Move(0, 2)), (10, Move(1, 3))])
def test_the_search_follows_its_evaluator(rank_left_free, move):
    config = make_config(TWO_TURNS)._replace(
        evaluator=TurnsFirst(rank_left_free), ranker=ScoreRanker()
    )
    assert finish(coach.suggest(TWO_TURNS, config)).plan == (move,)


@pytest.mark.parametrize("move", [Move(0, 2), Move(1, 3)])
def test_the_choice_follows_its_ranker(move):
    config = make_config(TWO_TURNS)._replace(ranker=Prefers(move.source))
    assert finish(coach.suggest(TWO_TURNS, config)).plan == (move,)


def test_the_weights_alone_rank_by_score_and_give_no_odds():
    config = make_config(OPENING)._replace(ranker=ScoreRanker())
    plans = finish(ranked_plans(OPENING, config, 3))
    scores = [plan.candidate.score for plan in plans]
    assert scores[0] > scores[-1]
    assert [plan.rating for plan in plans] == [(s, None) for s in sorted(scores, reverse=True)]


def test_another_network_is_another_file():
    shapes = tensor_shapes(width=4, summary_width=2)
    tensors = {name: Tensor(shape, 1, b"\x80" * prod(shape)) for name, shape in shapes.items()}
    tensors["odds_bias"] = Tensor((1, 2), 10, bytes([131, 127]))
    config = make_config(OPENING, network=Network(write_tensors(tensors)))
    assert finish(best_plan(OPENING, config)).rating.odds == (30, -10)


def test_the_best_plan_comes_with_its_rival():
    config = make_config(OPENING)
    best, rival = finish(ranked_plans(OPENING, config, 2))
    assert best.line == finish(coach.suggest(OPENING)).plan != rival.line
    assert best.rating.merit > rival.rating.merit
    assert best.rating.odds != rival.rating.odds


def test_a_line_that_deals_too_soon_has_worse_odds_than_the_plan():
    config = make_config(OPENING)
    plan = finish(best_plan(OPENING, config))
    coachs, hasty = (finish(rate_line(OPENING, config, line)) for line in (plan.line, (DEAL,)))
    assert coachs.candidate.reveal.table == plan.candidate.reveal.table
    assert coachs.candidate.score > coachs.candidate.reveal.score
    assert win_chance(OPENING, coachs.rating.odds) > win_chance(OPENING, hasty.rating.odds)


@pytest.mark.parametrize(
    ("line", "reason"),
    [((), "neither"), ((Move(0, 3),), "illegal"), ((Move(0, 2), Move(1, 3)), "goes on")],
)
def test_only_a_line_that_ends_at_a_revealed_card_is_rated(line, reason):
    with pytest.raises(ValueError, match=reason):
        finish(rate_line(TWO_TURNS, make_config(TWO_TURNS), line))


def test_a_level_of_the_beam_keeps_only_so_many_of_a_family():
    observation = coach.observe(4, [TANGLED], ())

    def level(node):
        return 1 + level(node.parent) if node.parent else 0

    def largest_family(most):
        tree = new_tree(observation, make_config(observation))
        finish(beam(tree, Limits(40, 20, patience=6, nodes=400, family=most)))
        nodes = tree.nodes.values()
        return max(Counter((level(n), n.key & CORE_MASK, n.end_counts) for n in nodes).values())

    assert largest_family(2) == 2 < largest_family(0)
