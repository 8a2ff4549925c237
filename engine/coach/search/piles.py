"""Columns and the moves between them, each worked out once: a search meets them again and again."""

from itertools import compress
from typing import Final

from engine.coach.column_ends import COUNTERS, GAP, RUN_COMPLETED, TURNING, end_count_of, end_of
from engine.coach.evaluation import WeightedEvaluator
from engine.coach.observation import VisibleColumn
from engine.core.encoding import RANK_MASK
from engine.search import Rng

ANY_SUIT: Final = 0
CORE_MASK: Final = 2**52 - 1
"""The part of a table's key that leaves out the columns' last descending sequences. Tables that
agree in it and in their ends are a *family*: mostly the same cards, shuffled among the same places.
"""
_CORE_KEYS: Final = 2**48  # Ten add up within the mask.


# Nothing here is a named tuple, since the beam's inner loops read plain tuples and slots quicker.

Movable = tuple[int, int, int, int]
"""Some last cards of a pile that are worth moving: how many, in how many moves, with how many gaps,
and onto which face or `ANY_SUIT`. Several runs are carried across by way of the gaps. Splitting a
run seldom pays unless it lands on its own suit."""

Swappable = tuple[int, int, int]
"""A movable card that lies on the next rank up, so it could swap with one of its own rank: the
number of cards that go with it, its face, and the face below it."""


class Pile:
    """A column, with all that a search asks of it."""

    __slots__ = (
        "column",
        "end",
        "end_counts",
        "key",
        "lands_on",
        "movables",
        "off_suit_rank",
        "swappables",
        "top",
        "worth",
    )

    def __init__(self, column: VisibleColumn, worth: int, key: int) -> None:
        self.column = column
        self.worth = worth
        self.key = key
        """Random, as in Zobrist hashing. A table's key is the sum, in any order of columns."""
        self.end = end_of(column)
        self.end_counts = end_count_of(column)
        self.top = column.faces[-1] if column.faces else None
        self.movables = _movables_by_end(column)
        self.lands_on = sum(compress(COUNTERS, self.movables))
        """Overlaps a table's end counts if a column ends in something that a movable needs."""
        self.swappables = _swappables_by_rank(column)
        deepest = max(self.swappables, default=0)
        _size, face, below = self.swappables.get(deepest, (0, 0, 0))
        self.off_suit_rank = 0 if below == face + 1 else deepest
        """The rank of the last run's first card if it lies off-suit, and otherwise 0."""


class Transfer:
    """The two piles that a move leaves, and what it adds to the sums over the table."""

    __slots__ = ("end_counts", "key", "source", "target", "worth")

    def __init__(self, giver: Pile, taker: Pile, source: Pile, target: Pile) -> None:
        self.source, self.target = source, target
        self.key = source.key + target.key - giver.key - taker.key
        self.worth = source.worth + target.worth - giver.worth - taker.worth
        self.end_counts = (
            source.end_counts + target.end_counts - giver.end_counts - taker.end_counts
        )
        cards_before = len(giver.column.faces) + len(taker.column.faces)
        if len(source.column.faces) + len(target.column.faces) < cards_before:
            self.end_counts += RUN_COMPLETED


class Piles:
    """The piles of one search. None refers to another, so all are freed as soon as it ends."""

    def __init__(self, evaluator: WeightedEvaluator) -> None:
        self._evaluator = evaluator
        self._keys = Rng(0)
        self._piles: dict[VisibleColumn, Pile] = {}
        self._cores: dict[VisibleColumn, int] = {}
        self.transfers: dict[tuple[Pile, Pile, int, int], Transfer] = {}
        """What `transfer` has worked out so far, by its arguments."""

    def pile(self, column: VisibleColumn) -> Pile:
        pile = self._piles.get(column)
        if pile is None:
            worth = self._evaluator.column(column)
            key = self._keys.below(2**60) * (CORE_MASK + 1) + self._core_key(column)
            pile = self._piles[column] = Pile(column, worth, key)
        return pile

    def _core_key(self, column: VisibleColumn) -> int:
        hidden, faces = column
        size = len(faces)
        while size > 1 and faces[size - 2] & RANK_MASK == (faces[size - 1] & RANK_MASK) + 1:
            size -= 1
        if size <= 1 and not hidden:
            return 0
        core = VisibleColumn(hidden, faces[:size])
        if core not in self._cores:
            self._cores[core] = self._keys.below(_CORE_KEYS)
        return self._cores[core]

    def transfer(self, source: Pile, target: Pile, size: int, size_back: int) -> Transfer:
        giver, taker = source.column, target.column
        rest = giver.without(size)
        if size_back:
            rest, taker = rest.under(taker.faces[-size_back:]), taker.without(size_back)
        left, landed = self.pile(rest), self.pile(taker.under(giver.faces[-size:]))
        transfer = Transfer(source, target, left, landed)
        self.transfers[source, target, size, size_back] = transfer
        return transfer


def _movables_by_end(column: VisibleColumn) -> list[tuple[Movable, ...]]:
    """For each thing that another column may end in, the movables that can land there."""
    movables: list[tuple[Movable, ...]] = [()] * (TURNING + 1)
    faces, parked = column.faces, 0
    for size in range(1, len(faces) + 1):
        face = faces[-size]
        below = faces[-size - 1] if size < len(faces) else 0
        needs, splits_run = (face & RANK_MASK) + 1, below == face + 1
        moves = 2 * parked + 1
        if needs != TURNING:
            movables[needs] = ((size, moves, parked, below if splits_run else ANY_SUIT),)
        if splits_run:
            continue
        if below or column.hidden:
            movables[GAP] += ((size, moves, parked + 1, ANY_SUIT),)
        if below & RANK_MASK != needs:
            break
        parked += 1
    return movables


def _swappables_by_rank(column: VisibleColumn) -> dict[int, Swappable]:
    swappables, faces = {}, column.faces
    for size in range(1, len(faces)):
        face, below = faces[-size], faces[-size - 1]
        if below & RANK_MASK == (face & RANK_MASK) + 1:
            swappables[face & RANK_MASK] = size, face, below
        if below != face + 1:
            break
    return swappables
