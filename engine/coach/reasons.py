"""Why a plan is worth following, in one sentence that the plan itself bears out."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import Final, NamedTuple

from engine.actions import DEAL, Move
from engine.cards import KING, SUIT_NAMES, SUITS, rank_name
from engine.coach.sight import RANK_MASK, SUIT_SHIFT, Sight, Table, after, gaps_to_fill

NOTHING_HELPS: Final = "No moves can ever turn a card or complete a run"
NOTHING_FOUND: Final = "The coach sees no way to turn a card or complete a run"

_NUMBERS: Final = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class _Step(NamedTuple):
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
    def when(self) -> str:
        if self.number == 1:
            return ""
        spelt = self.number - 2 < len(_NUMBERS)
        return f" in {_NUMBERS[self.number - 2] if spelt else self.number} moves"


def explain(sight: Sight) -> str:
    """The best thing that the sight's plan does. The plan is legal, and is not empty."""
    moves = [action for action in sight.plan if isinstance(action, Move)]
    if not moves:
        return "Nothing more to gain: deal"
    tables = list(accumulate(moves, after, initial=sight.table))
    steps = [_Step(n + 1, move, tables[n], tables[n + 1]) for n, move in enumerate(moves)]
    return next(_achievements(sight, steps))


def _achievements(sight: Sight, steps: list[_Step]) -> Iterator[str]:
    """True things to say of a plan, the most telling first. There is always one."""
    first, last = steps[0], steps[-1]
    for step in steps:
        if len(step.joined) == KING:
            suit = _suit_name(sight, step.joined)
            yield f"Completes a run{f' of {suit}' if suit else ''}{step.when}"
    if turned := sum(column.is_turning for column in last.after):
        yield f"Turns {'a hidden card' if turned == 1 else 'two hidden cards'}{last.when}"
    if sight.plan[-1] == DEAL and len(gaps_to_fill(sight.table)) == len(steps):
        yield f"Fills {'the' if len(steps) == 1 else 'a'} gap so you can deal"
    lasting = Counter(_runs(last.after)) - Counter(_runs(first.before))
    if joins := [step for step in steps if step.joined in lasting]:
        step = max(joins, key=lambda step: len(step.joined))
        high, low = (rank_name(step.joined[end] & RANK_MASK) for end in (0, -1))
        cards = _suit_name(sight, step.joined) or "cards"
        yield f"Joins the {cards} from {high} to {low}{step.when}"
    for step in steps:
        if step.after[step.move.source].is_empty:
            yield f"Empties column {step.move.source + 1}{step.when}"
    uncovered = first.after[first.move.source].faces[-1]
    yield f"Uncovers the {rank_name(uncovered & RANK_MASK)} in column {first.move.source + 1}"


def _runs(table: Table) -> Iterator[bytes]:
    for column in table:
        while run := column.run:
            yield run
            column = column.without(len(run))


def _suit_name(sight: Sight, run: bytes) -> str | None:
    """None where the name would say nothing, or might not match the faces on the screen."""
    if sight.name_suits and sight.suits > 1:
        return SUIT_NAMES[SUITS[run[0] >> SUIT_SHIFT]]
    return None
