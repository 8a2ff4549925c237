"""Why to deal: because nothing is left to gain, or because of what a gain would cost."""

from collections.abc import Iterator
from typing import Final

from engine.coach.card_counts import count_cards
from engine.coach.explain.outcome import Outcome, count_breaks, gaps_of, rank_of
from engine.coach.explain.passed_up import Gain, survey
from engine.coach.observation import Observation
from engine.search import Search
from engine.text import Text, _, ngettext

_MOST_TABLES: Final = 600
"""Enough for every line of three moves, on all but the most open tables."""


def why_deal(observation: Observation, plan: Outcome) -> Search[list[Text]]:
    """At the end of a plan's moves. A second sentence says why a gain is passed up."""
    table = plan.end
    gains, tables, whole = yield from survey(observation, table, _MOST_TABLES)
    if gains:
        # A cost is that of the nearest way to a run. Only on Hard does the coach leave any free.
        nearest: dict[tuple[str, bytes], Gain] = {}
        for gain in gains:
            if gain.run or gain.kind == "turn":
                nearest.setdefault((gain.kind, gain.run), gain)
        gains = list(nearest.values()) or gains
        free = [gain for gain in gains if not gain.drawback]
        best = next((gain for gain in free or gains if gain.kind != "join"), (free or gains)[0])
        return [_("Deal now"), *_cost(observation, best, plan)]
    breaks, gaps = count_breaks(table), len(gaps_of(table))
    if not whole or any(len(gaps_of(t)) > gaps or count_breaks(t) < breaks for t in tables):
        return [_("No way to turn a card or join a run was found: deal")]
    return [_("No card can move: deal") if len(tables) == 1 else _("Nothing more to gain: deal")]


def _cost(observation: Observation, gain: Gain, plan: Outcome) -> Iterator[Text]:
    if not gain.run:
        return
    join, unseen = plan.then(gain.line).events[-1], count_cards(observation).unseen
    if gain.drawback == "gap":
        yield _("Joining {run} would leave an empty column to fill", run=join.run)
    elif gain.drawback == "disorder":
        yield _("Joining {run} would put other cards out of order", run=join.run)
    elif gain.drawback == "length" or gain.line[1:]:
        yield ngettext(
            "Joining {run} would take {count} move",
            "Joining {run} would take {count} moves",
            len(gain.line),
            run=join.run,
        )
    elif join.home and not join.completes and unseen[rank_of(join.card)]:
        yield _(
            "Joining {run} would cover the {card}, which a dealt card could go on",
            run=join.run,
            card=join.home,
        )
