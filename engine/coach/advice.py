"""Hints: what to do next, and why."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from engine import rules
from engine.actions import DEAL, Line, Move, Play
from engine.coach import reasons
from engine.coach.census import take_census
from engine.coach.evaluation import Evaluation
from engine.coach.lines import moves_to
from engine.coach.planner import Style, best_plan, usual_style
from engine.coach.searches import sweep
from engine.coach.sight import Sight, after, foreseeable, observe
from engine.coach.tally import tally_of
from engine.coach.tree import Tree
from engine.position import RUNS_TO_WIN, Position
from engine.search import Search

_NEARLY_AS_GOOD: Final = 1500
"""In points of score: about what it is worth to join two runs."""


class Hint(NamedTuple):
    plan: Line
    """The next action first, and none after one that reveals a card. Empty if nothing helps."""
    reason: str


def advise(sight: Sight, style: Style | None = None) -> Search[Hint]:
    """Continue the sight's plan, or make a new one. Only the tuner passes a `style`."""
    if sight.runs_done == RUNS_TO_WIN:
        return Hint((), reasons.WON)
    if line := foreseeable(sight, sight.plan):
        return _hint(sight, line)
    style = style or usual_style(sight)
    if plan := (yield from best_plan(sight, style)):
        return _hint(sight, plan.line)
    found, exhausted = yield from sweep(Tree(sight, style.weights), style.effort)
    if found:
        return _hint(sight, tuple(moves_to(found)))
    return Hint((), reasons.NOTHING_HELPS if exhausted else reasons.NOTHING_FOUND)


def alternatives(sight: Sight, shown: Sequence[Hint]) -> Search[Hint | None]:
    """The best hint that starts differently from all those shown, if it is nearly as good."""
    style = usual_style(sight)
    other = yield from best_plan(sight, style, [hint.plan[0] for hint in shown if hint.plan])
    if other is None:
        return None
    best = (yield from best_plan(sight, style)) or other
    needless_deal = other.line == (DEAL,) != best.line
    if needless_deal or other.score < best.score - _NEARLY_AS_GOOD:
        return None
    return _hint(sight, other.line)


def best_target(sight: Sight, source: int, size: int, targets: Sequence[int]) -> int:
    """Which of some legal targets leaves the best table. The first wins a tie."""

    def worth(target: int) -> int:
        evaluation = _evaluation(sight)
        table = after(sight.table, Move(source, target, size))
        gain = evaluation.column(table[target]) - evaluation.column(sight.table[target])
        return gain + evaluation.ends(sum(map(tally_of, table)))

    return targets[0] if len(targets) == 1 else max(targets, key=worth)


def play_out(suits: int, position: Position) -> Search[Line]:
    """The actions of a player who follows every hint, to a win or until nothing helps."""
    line: list[Play] = []
    plan: Line = ()
    while plan := (yield from advise(observe(suits, [position], plan[1:]))).plan:
        position = rules.play(position, plan[0])
        line.append(plan[0])
        yield 0
    return tuple(line)


def _hint(sight: Sight, plan: Line) -> Hint:
    return Hint(plan, reasons.explain(sight, plan))


@lru_cache(maxsize=1)  # Every run on the table is asked about in turn.
def _evaluation(sight: Sight) -> Evaluation:
    return Evaluation(usual_style(sight).weights, take_census(sight))
