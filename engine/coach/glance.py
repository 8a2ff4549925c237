"""Judging a single move, with no search."""

from collections.abc import Sequence
from functools import lru_cache

from engine.actions import Move
from engine.coach.census import take_census
from engine.coach.evaluation import Evaluation
from engine.coach.sight import Sight, after
from engine.coach.tally import tally_of
from engine.coach.weights import weights_for


def best_target(sight: Sight, source: int, size: int, targets: Sequence[int]) -> int:
    """Which of some legal targets leaves the best table. The first wins a tie."""
    if len(targets) == 1:
        return targets[0]
    return max(targets, key=lambda target: gain(sight, Move(source, target, size)))


def gain(sight: Sight, move: Move) -> int:
    """How much better the table looks after a legal move."""
    evaluation = _evaluation(sight)
    before, then = (
        evaluation.column(table[move.source])
        + evaluation.column(table[move.target])
        + evaluation.ends(sum(map(tally_of, table)))
        for table in (sight.table, after(sight.table, move))
    )
    return then - before


@lru_cache(maxsize=1)  # Every run on the table is asked about in turn.
def _evaluation(sight: Sight) -> Evaluation:
    return Evaluation(weights_for(sight.suits, sight.deals_left), take_census(sight))
