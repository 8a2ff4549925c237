"""Hints: what to do next, and why."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine import rules
from engine.actions import Line, Move, Play
from engine.coach import reasons
from engine.coach.glance import gain
from engine.coach.lines import moves_to
from engine.coach.planner import best_plan
from engine.coach.searches import sweep
from engine.coach.sight import Sight, foreseeable, observe
from engine.coach.style import Style, usual_style
from engine.coach.tree import Tree
from engine.position import RUNS_TO_WIN, Position
from engine.search import Search

_NEARLY_AS_GOOD: Final = 1500
"""In points of score: about what it is worth to join two runs."""
_TRIES: Final = 4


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
    best = yield from best_plan(sight, style)
    if best is None:
        return None
    avoid = [hint.plan[0] for hint in shown if hint.plan]
    for _ in range(_TRIES):
        other = yield from best_plan(sight, style, avoid)
        if other is None or other.score < best.score - _NEARLY_AS_GOOD:
            return None
        if other == best or _starts_with_purpose(sight, other.line):
            return _hint(sight, other.line)
        avoid.append(other.line[0])
    return None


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


def _starts_with_purpose(sight: Sight, line: Line) -> bool:
    """Whether the first move gains or prepares. Any plan can be varied by idling first."""
    first, rest = line[0], line[1:]
    if not isinstance(first, Move):
        return False
    return not rest or gain(sight, first) > 0 or foreseeable(sight, rest) != rest
