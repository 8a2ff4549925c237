"""Choosing among close plans in a doubtful game, by imagining each card that they could turn."""

from typing import Final

from engine.coach.census import take_census
from engine.coach.outlook import UNIT, Odds, chance_of
from engine.coach.planner import Plan, find_plans
from engine.coach.sight import Shown, Sight
from engine.coach.style import Effort, Style
from engine.coach.tally import RUN_COMPLETED, TURNS
from engine.search import Search

_DOUBTFUL_ODDS: Final = range(-3 * UNIT, 3 * UNIT)
"""From one chance in twenty of a win to one in twenty of a loss."""
_CLOSE: Final = 8000
"""In points of merit: about a sixth of a unit of odds."""
_GLIMPSE: Final = Effort(width=8, width_after_turn=4, patience=4, nodes=400)
_WON: Final = Odds(win=8 * UNIT, progress=3 * UNIT)
_LOST: Final = Odds(win=-8 * UNIT, progress=-UNIT // 2)


def best_plan(sight: Sight, style: Style) -> Search[Plan | None]:
    plans = yield from find_plans(sight, style)
    if not plans:
        return None
    first = plans[0]
    rivals = [
        plan
        for plan in plans[: style.effort.rivals]
        if plan.end.tally & TURNS and plan.merit > first.merit - _CLOSE
    ]
    doubtful = first.opinion and first.opinion.odds.win in _DOUBTFUL_ODDS
    if not doubtful or len(rivals) < 2 or rivals[0] is not first:
        return first
    worths = []
    for plan in rivals:
        chance = yield from _chance_after_turn(plan, style._replace(effort=_GLIMPSE))
        worths.append(chance + plan.merit // 2)  # The first opinion still settles near ties.
    return rivals[worths.index(max(worths))]


def sight_after(plan: Plan, face: int = 0) -> Sight:
    """What a plan's moves would leave in view, if any card that it turns had this face."""
    table = tuple(
        Shown(column.hidden - 1, bytes([face])) if column.is_turning else column
        for column in plan.end.table
    )
    runs_done = plan.sight.runs_done + plan.end.tally // RUN_COMPLETED
    return plan.sight._replace(table=table, runs_done=runs_done)


def prospects(sight: Sight, style: Style) -> Search[Odds]:
    """The network's opinion of the best plan from here, unless the game is as good as over."""
    while sight.hidden_count:
        plans = yield from find_plans(sight, style)
        if not plans:
            return _LOST
        if plans[0].opinion:
            return plans[0].opinion.odds
        sight = sight_after(plans[0])  # It completes a run, and turns nothing.
    return _WON


def _chance_after_turn(plan: Plan, style: Style) -> Search[int]:
    """Of a win, over all the ranks still unseen. Each is tried in its likeliest suit alone."""
    census, total = take_census(plan.sight), 0
    for rank, count in enumerate(census.unseen):
        if count:
            odds = yield from prospects(sight_after(plan, census.likeliest_face(rank)), style)
            total += count * chance_of(odds.win)
    return total // max(1, sum(census.unseen))
