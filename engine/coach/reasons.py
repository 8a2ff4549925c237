"""Why a plan is worth following, in one sentence that the plan itself bears out."""

from collections.abc import Iterator
from itertools import accumulate, product
from typing import Final, NamedTuple

from engine.actions import DEAL, Line, Move
from engine.cards import KING, SUIT_NAMES, SUITS, rank_name
from engine.coach.sight import RANK_MASK, SUIT_SHIFT, Sight, Table, after, allows, gaps_to_fill

WON: Final = "The game is won"
NOTHING_HELPS: Final = "No moves can ever turn a card or complete a run"
NOTHING_FOUND: Final = "The coach sees no way to turn a card or complete a run"

_NEAR: Final = 6
"""A goal that is further away than this many moves does little to explain the next one."""
_NUMBERS: Final = dict(
    enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), start=2)
)


class _Event(NamedTuple):
    """A move of a plan, numbered from 1, with the tables on either side of it."""

    number: int
    move: Move
    before: Table
    after: Table

    @property
    def joined(self) -> bytes:
        """The run that the moved cards now belong to, if they landed on their own suit."""
        source, target, size = self.move
        moved, run = self.before[source].faces[-size:], self.before[target].run
        return run + moved if run and run[-1] == moved[0] + 1 else b""

    @property
    def turned(self) -> int:
        return sum(column.is_turning for column in self.after)


def explain(sight: Sight, plan: Line) -> str:
    """The best thing that a plan does soon. The plan is `foreseeable`, and is not empty."""
    moves = [action for action in plan if isinstance(action, Move)]
    if not moves:
        return (
            "Deals ten new cards" if _gains_at_once(sight.table) else "Nothing more to gain: deal"
        )
    tables = list(accumulate(moves, after, initial=sight.table))
    events = [_Event(n + 1, move, tables[n], tables[n + 1]) for n, move in enumerate(moves)]
    gaps = [] if sight.deal_onto_empty else gaps_to_fill(sight.table)
    if plan[-1] == DEAL and sorted(move.target for move in moves) == gaps:
        return f"Fills {'the' if len(gaps) == 1 else 'a'} gap so you can deal"
    goals = list(_goals(sight, events))
    if not goals:
        source = moves[0].source
        uncovered = tables[1][source].faces[-1]
        return f"Uncovers the {rank_name(uncovered & RANK_MASK)} in column {source + 1}"
    number, text = next((goal for goal in goals if goal[0] <= _NEAR), goals[0])
    return text if number == 1 else f"{text} in {_NUMBERS.get(number, number)} moves"


def _goals(sight: Sight, events: list[_Event]) -> Iterator[tuple[int, str]]:
    """What a plan achieves and after how many moves, the most telling first."""
    last = events[-1]
    for event in events:
        if len(event.joined) == KING:
            suit = _suit_name(sight, event.joined)
            yield event.number, f"Completes a run of {suit}" if suit else "Completes a run"
    if last.turned:
        yield last.number, "Turns a hidden card" if last.turned == 1 else "Turns two hidden cards"
    for event in events:
        # A join is worth naming only if the plan does not go on to undo it.
        if event.joined and _copies(event.joined, last.after) > _copies(event.joined, sight.table):
            high, low = (rank_name(event.joined[end] & RANK_MASK) for end in (0, -1))
            cards = _suit_name(sight, event.joined) or "cards"
            yield event.number, f"Joins the {cards} from {high} to {low}"
    for event in events:
        source = event.move.source
        if event.after[source].is_empty and not sight.table[source].is_empty:
            yield event.number, f"Empties column {source + 1}"


def _gains_at_once(table: Table) -> bool:
    """Whether a single move would turn a card or complete a run."""
    for (source, column), target in product(enumerate(table), range(len(table))):
        for size in range(1, len(column.run) + 1):
            if allows(table, move := Move(source, target, size)):
                event = _Event(1, move, table, after(table, move))
                if event.turned or len(event.joined) == KING:
                    return True
    return False


def _copies(run: bytes, table: Table) -> int:
    return sum(column.faces.count(run) for column in table)


def _suit_name(sight: Sight, run: bytes) -> str | None:
    """None where the name would say nothing, or might not match the faces on the screen."""
    if sight.name_suits and sight.suits > 1:
        return SUIT_NAMES[SUITS[run[0] >> SUIT_SHIFT]]
    return None
