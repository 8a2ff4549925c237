"""What could still be gained before a deal, and what each gain would cost."""

from collections import deque
from functools import cache
from typing import Final, Literal, NamedTuple

from engine.actions import Move
from engine.coach.explain.outcome import Event, copies, count_breaks, count_links, possible_moves
from engine.coach.observation import Observation, Tableau, VisibleColumn, after, gaps_to_fill
from engine.core.cards import KING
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


def _effect(source: VisibleColumn, target: VisibleColumn, size: int) -> tuple[Tableau, bool, bytes]:
    """The two columns after a move, whether it turns a card, and the run that it joins."""
    before, move = (source, target), Move(0, 1, size)
    event = Event(move, before, after(before, move))
    return event.after, event.turns, event.joined


def survey(observation: Observation, table: Tableau, most: int = _MOST_TABLES) -> Search[Survey]:
    """Past `_MOST_TABLES` it goes on only as far as a player looks ahead."""
    effect_of = cache(_effect)  # Most tables differ in other columns.
    links, breaks = count_links(table), count_breaks(table)
    seen, gains = {table}, []
    queue: deque[tuple[Tableau, tuple[Move, ...]]] = deque([(table, ())])
    for count in range(most):
        if not queue or (count >= _MOST_TABLES and len(queue[0][1]) >= _SHORT):
            break
        here, way = queue.popleft()
        for source, target, size in possible_moves(here):
            columns = list(here)
            pair, turns, run = effect_of(here[source], here[target], size)
            columns[source], columns[target] = pair
            if (then := tuple(columns)) in seen:
                continue
            seen.add(then)
            line = (*way, Move(source, target, size))
            if turns:
                gains.append(Gain("turn", line, None))
                continue
            queue.append((then, line))
            completes = len(run) == KING
            if completes or (run and count_links(then) > links):
                drawback: Drawback | None = None
                if not observation.deal_onto_empty and gaps_to_fill(then):
                    drawback = "gap"
                elif count_breaks(then) > breaks:
                    drawback = "disorder"
                elif len(line) > _SHORT and not completes:
                    drawback = "length"
                is_new = completes or copies(run, then) > copies(run, table)
                named = run if is_new else b""
                gains.append(Gain("run" if completes else "join", line, drawback, named))
        yield 1
    return Survey(gains, seen, whole=not queue)
