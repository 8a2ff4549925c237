"""Hints: what to do next, and why.

The parameters `sight` and `style` keep their released names, since callers may pass them by name.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine import rules
from engine.actions import Line, Move, Play
from engine.coach.config import Config, make_config
from engine.coach.explain import reasons
from engine.coach.explain.stages import Stage, stages_of
from engine.coach.move_score import move_score
from engine.coach.observation import Observation, foreseeable, observe
from engine.coach.planner import Plan, best_plan, new_tree
from engine.coach.search.exhaustive import find_progress
from engine.coach.search.lines import moves_to
from engine.position import RUNS_TO_WIN, Position
from engine.search import Search
from engine.text import Text

_NEARLY_AS_GOOD: Final = 1500
"""In points of score: about what it is worth to join two runs."""
_TRIES: Final = 4


class Hint(NamedTuple):
    plan: Line
    """The next action first, and none after one that reveals a card. Empty if nothing helps."""
    reason: Text


class Suggestion(NamedTuple):
    """A hint, with all that the page shows of it."""

    plan: Line
    reason: Text
    """What the first stage does or leads to."""
    stages: tuple[Stage, ...]
    """They add up to the plan. A deal is a stage of its own."""
    chance: float | None
    """The coach's chance of winning by this plan. None for a plan that is being continued."""


def suggest(observation: Observation) -> Search[Suggestion]:
    plan, reason = yield from advise(observation)
    return Suggestion(plan, reason, stages_of(observation, plan), None)


def suggest_another(
    observation: Observation, shown: Sequence[Suggestion]
) -> Search[Suggestion | None]:
    hint = yield from alternatives(observation, [Hint(one.plan, one.reason) for one in shown])
    return Suggestion(*hint, stages_of(observation, hint.plan), None) if hint else None


def advise(sight: Observation, style: Config | None = None) -> Search[Hint]:
    """Continue the plan being followed, or make a new one, by default as the shipped coach."""
    if sight.runs_done == RUNS_TO_WIN:
        return Hint((), reasons.WON)
    if line := foreseeable(sight, sight.plan):
        return _hint(sight, line)
    config = style or make_config(sight)
    if plan := (yield from best_plan(sight, config)):
        return _hint(sight, plan.line)
    found, exhausted = yield from find_progress(new_tree(sight, config), config.limits.nodes)
    if found:
        return _hint(sight, tuple(moves_to(found)))
    return Hint((), reasons.NOTHING_HELPS if exhausted else reasons.NOTHING_FOUND)


def alternatives(sight: Observation, shown: Sequence[Hint]) -> Search[Hint | None]:
    """The best hint that starts differently from all those shown, if it is nearly as good."""
    config = make_config(sight)
    best = yield from best_plan(sight, config)
    if best is None:
        return None
    avoid = [hint.plan[0] for hint in shown if hint.plan]
    for _ in range(_TRIES):
        other = yield from best_plan(sight, config, avoid)
        if other is None or other.candidate.score < best.candidate.score - _NEARLY_AS_GOOD:
            return None
        if _is_same(other, best) or _starts_with_purpose(sight, other.line):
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


def _hint(observation: Observation, plan: Line) -> Hint:
    return Hint(plan, reasons.explain(observation, plan))


def _is_same(one: Plan, other: Plan) -> bool:
    return one.line == other.line and one.candidate.score == other.candidate.score


def _starts_with_purpose(observation: Observation, line: Line) -> bool:
    """Whether the first move gains or prepares. Any plan can be varied by idling first."""
    first, rest = line[0], line[1:]
    if not isinstance(first, Move):
        return False
    return not rest or move_score(observation, first) > 0 or foreseeable(observation, rest) != rest
