"""What could still be gained before a deal, and what each gain would cost."""

from collections import deque
from typing import Final, Literal, NamedTuple

from engine.actions import Move
from engine.coach.explain.outcome import copies, count_breaks, count_links, possible_events
from engine.coach.observation import Observation, Tableau, gaps_to_fill
from engine.search import Search

_MOST_TABLES: Final = 150
"""To look on from. The coach's own search is no proof, since it skips unlikely moves."""
_SHORT: Final = 3
"""The most moves that a join is worth."""

Drawback = Literal["gap", "disorder", "length"]


class Gain(NamedTuple):
    kind: Literal["turn", "run", "join"]
    line: tuple[Move, ...]
    drawback: Drawback | None
    run: bytes = b""
    """What the last move joins, unless the table had that run before."""


class Survey(NamedTuple):
    gains: list[Gain]
    """The nearest first."""
    tables: set[Tableau]
    whole: bool
    """Whether every table that moves can lead to was seen."""


def survey(observation: Observation, table: Tableau, most: int = _MOST_TABLES) -> Search[Survey]:
    """Past `_MOST_TABLES` it goes on only as far as a player looks ahead."""
    links, breaks = count_links(table), count_breaks(table)
    seen, gains = {table}, []
    queue: deque[tuple[Tableau, tuple[Move, ...]]] = deque([(table, ())])
    for count in range(most):
        if not queue or (count >= _MOST_TABLES and len(queue[0][1]) >= _SHORT):
            break
        here, way = queue.popleft()
        for event in possible_events(here):
            if (then := event.after) in seen:
                continue
            seen.add(then)
            line = (*way, event.move)
            if event.turns:
                gains.append(Gain("turn", line, None))
                continue
            queue.append((then, line))
            if event.completes or (event.joined and count_links(then) > links):
                drawback: Drawback | None = None
                if not observation.deal_onto_empty and gaps_to_fill(then):
                    drawback = "gap"
                elif count_breaks(then) > breaks:
                    drawback = "disorder"
                elif len(line) > _SHORT and not event.completes:
                    drawback = "length"
                is_new = event.completes or copies(event.joined, then) > copies(event.joined, table)
                run = event.joined if is_new else b""
                gains.append(Gain("run" if event.completes else "join", line, drawback, run))
        yield 1
    return Survey(gains, seen, whole=not queue)
