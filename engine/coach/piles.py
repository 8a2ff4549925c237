"""Columns and the moves between them, each worked out once: a search meets them again and again."""

from typing import Final, NamedTuple

from engine.coach.evaluation import Evaluation
from engine.coach.sight import RANK_MASK, Shown
from engine.coach.tally import GAP, RUN_COMPLETED, TURNING, end_of, tally_of
from engine.search import Dice

ANY_SUIT: Final = 0


class Lift(NamedTuple):
    """Some last cards of a pile that are worth moving."""

    size: int
    moves: int
    """More than one if the cards are several runs, carried across by way of the gaps."""
    gaps_needed: int
    only_onto: int
    """A face, or `ANY_SUIT`. Splitting a run seldom pays unless it lands on its own suit."""


class Seat(NamedTuple):
    """A card that can be lifted from a card one rank higher, whose place another could take."""

    size: int
    face: int
    below: int


class Pile:
    """A column, with all that a search asks of it."""

    __slots__ = ("end", "key", "lifts", "loose", "seats", "shown", "tally", "top", "worth")

    def __init__(self, shown: Shown, worth: int, key: int) -> None:
        self.shown = shown
        self.worth = worth
        self.key = key
        """Random. The sum over a table names it, whatever the order of its columns."""
        self.end = end_of(shown)
        self.tally = tally_of(shown)
        self.top = shown.faces[-1] if shown.faces else None
        self.lifts = _lifts_by_end(shown)
        self.seats = _seats_by_rank(shown)
        deepest = max(self.seats, default=0)
        off_suit = deepest and self.seats[deepest].below != self.seats[deepest].face + 1
        self.loose = deepest if off_suit else 0
        """The rank of the last run's first card if it lies off-suit, and otherwise 0."""


class Transfer(NamedTuple):
    """The two piles that a move leaves, and what it adds to the sums over the table."""

    key: int
    worth: int
    tally: int
    source: Pile
    target: Pile


class Piles:
    """The piles of one search. None refers to another, so all are freed as soon as it ends."""

    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation = evaluation
        self._keys = Dice(0)
        self._piles: dict[Shown, Pile] = {}
        self._transfers: dict[tuple[Pile, Pile, int, int], Transfer] = {}

    def pile(self, shown: Shown) -> Pile:
        pile = self._piles.get(shown)
        if pile is None:
            worth = self._evaluation.column(shown)
            pile = self._piles[shown] = Pile(shown, worth, self._keys.below(2**60))
        return pile

    def transfer(self, source: Pile, target: Pile, size: int, size_back: int) -> Transfer:
        name = source, target, size, size_back
        known = self._transfers.get(name)
        if known is None:
            known = self._transfers[name] = self._work_out(*name)
        return known

    def _work_out(self, source: Pile, target: Pile, size: int, size_back: int) -> Transfer:
        giver, taker = source.shown, target.shown
        rest = giver.without(size)
        if size_back:
            rest, taker = rest.under(taker.faces[-size_back:]), taker.without(size_back)
        left, landed = self.pile(rest), self.pile(taker.under(giver.faces[-size:]))
        cards_before = len(source.shown.faces) + len(target.shown.faces)
        completed = len(left.shown.faces) + len(landed.shown.faces) < cards_before
        return Transfer(
            left.key + landed.key - source.key - target.key,
            left.worth + landed.worth - source.worth - target.worth,
            left.tally + landed.tally - source.tally - target.tally + completed * RUN_COMPLETED,
            left,
            landed,
        )


def _lifts_by_end(column: Shown) -> list[tuple[Lift, ...]]:
    """For each thing that another column may end in, the lifts that can land there."""
    lifts: list[tuple[Lift, ...]] = [()] * (TURNING + 1)
    faces, parked = column.faces, 0
    for size in range(1, len(faces) + 1):
        face = faces[-size]
        below = faces[-size - 1] if size < len(faces) else 0
        needs, splits_run = (face & RANK_MASK) + 1, below == face + 1
        moves = 2 * parked + 1
        if needs != TURNING:
            lifts[needs] = (Lift(size, moves, parked, below if splits_run else ANY_SUIT),)
        if splits_run:
            continue
        if below or column.hidden:
            lifts[GAP] += (Lift(size, moves, parked + 1, ANY_SUIT),)
        if below & RANK_MASK != needs:
            break
        parked += 1
    return lifts


def _seats_by_rank(column: Shown) -> dict[int, Seat]:
    seats, faces = {}, column.faces
    for size in range(1, len(faces)):
        face, below = faces[-size], faces[-size - 1]
        if below & RANK_MASK == (face & RANK_MASK) + 1:
            seats[face & RANK_MASK] = Seat(size, face, below)
        if below != face + 1:
            break
    return seats
