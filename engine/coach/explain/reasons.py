"""Why a plan is worth following, in one sentence that the plan itself bears out."""

from collections.abc import Iterator
from itertools import accumulate, product
from typing import Final, NamedTuple

from engine.actions import DEAL, Line, Move
from engine.cards import KING, RANKS, SUITS
from engine.coach.explain import goals
from engine.coach.observation import Observation, Tableau, after, allows, gaps_to_fill
from engine.encoding import RANK_MASK, SUIT_SHIFT
from engine.text import Chip, Rank, Text, _

WON: Final = _("The game is won")
NOTHING_HELPS: Final = _("No moves can ever turn a card or complete a run")
NOTHING_FOUND: Final = _("The coach sees no way to turn a card or complete a run")

_NEAR: Final = 6
"""A goal that is further away than this many moves does little to explain the next one."""


class _Event(NamedTuple):
    """A move of a plan, numbered from 1, with the tables on either side of it."""

    number: int
    move: Move
    before: Tableau
    after: Tableau

    @property
    def joined(self) -> bytes:
        """The run that the moved cards now belong to, if they landed on their own suit."""
        source, target, size = self.move
        moved, run = self.before[source].faces[-size:], self.before[target].run
        return run + moved if run and run[-1] == moved[0] + 1 else b""

    @property
    def turned(self) -> int:
        return sum(column.is_turning for column in self.after)


def explain(observation: Observation, plan: Line) -> Text:
    """The best thing that a plan does soon. The plan is `foreseeable`, and is not empty."""
    moves = [action for action in plan if isinstance(action, Move)]
    if not moves:
        if _gains_at_once(observation.table):
            return _("Deals ten new cards")
        return _("Nothing more to gain: deal")
    tables = list(accumulate(moves, after, initial=observation.table))
    events = [_Event(n + 1, move, tables[n], tables[n + 1]) for n, move in enumerate(moves)]
    gaps = [] if observation.deal_onto_empty else gaps_to_fill(observation.table)
    if plan[-1] == DEAL and sorted(move.target for move in moves) == gaps:
        if len(gaps) == 1:
            return _("Fills the gap so you can deal")
        return _("Fills a gap so you can deal")
    if reached := list(_goals(observation, events)):
        return next((text for number, text in reached if number <= _NEAR), reached[0][1])
    source = moves[0].source
    uncovered = tables[1][source].faces[-1:]
    card = _chip(uncovered) if observation.name_suits else Rank(uncovered[0] & RANK_MASK)
    return _("Uncovers the {card} in column {column}", card=card, column=source + 1)


def _goals(observation: Observation, events: list[_Event]) -> Iterator[tuple[int, Text]]:
    """What a plan achieves and after how many moves, the most telling first."""
    start, last, name_suits = observation.table, events[-1], observation.name_suits
    for event in events:
        if len(event.joined) == KING:
            chip = _chip(event.joined) if name_suits and observation.suits > 1 else None
            yield event.number, goals.completes(chip, event.number)
    if last.turned:
        turns = goals.turns_one if last.turned == 1 else goals.turns_two
        yield last.number, turns(last.number)
    for event in events:
        # A join is worth naming only if the plan does not go on to undo it.
        run = event.joined
        if run and _copies(run, last.after) > _copies(run, start):
            if name_suits:
                yield event.number, goals.joins_run(_chip(run), event.number)
            else:
                high, low = Rank(run[0] & RANK_MASK), Rank(run[-1] & RANK_MASK)
                yield event.number, goals.joins_ranks(high, low, event.number)
    for event in events:
        source = event.move.source
        if event.after[source].is_empty and not start[source].is_empty:
            yield event.number, goals.empties(source + 1, event.number)


def _gains_at_once(table: Tableau) -> bool:
    """Whether a single move would turn a card or complete a run."""
    for (source, column), target in product(enumerate(table), range(len(table))):
        for size in range(1, len(column.run) + 1):
            if allows(table, move := Move(source, target, size)):
                event = _Event(1, move, table, after(table, move))
                if event.turned or len(event.joined) == KING:
                    return True
    return False


def _copies(run: bytes, table: Tableau) -> int:
    return sum(column.faces.count(run) for column in table)


def _chip(run: bytes) -> Chip:
    first, last = (
        RANKS[(face & RANK_MASK) - 1] + SUITS[face >> SUIT_SHIFT] for face in (run[0], run[-1])
    )
    return Chip(first, last)
