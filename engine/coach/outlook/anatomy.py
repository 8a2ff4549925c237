"""A column taken apart into its runs, and a table's runs counted by rank and face."""

from collections import Counter
from functools import lru_cache
from typing import Final, NamedTuple

from engine.cards import KING
from engine.coach.sight import RANK_MASK, Shown, Table, runs_of

ON_HIDDEN, ON_TABLE, IN_SEQUENCE, ON_HIGHER, ON_LOWER = range(5)
"""What a run can lie on."""

_PRIZES: Final = {IN_SEQUENCE: 1, ON_HIGHER: 2, ON_LOWER: 2, ON_HIDDEN: 3, ON_TABLE: 4}
"""What is gained by lifting a run from each seat, the least first."""
_LAYERS: Final = 3
_RANKS: Final = range(KING + 2)


class Run(NamedTuple):
    first: int
    last: int
    """Both are faces."""
    rank: int
    """Of the first."""
    length: int
    seat: int
    layer: int
    """How many breaks cover it."""


@lru_cache(maxsize=512)  # Most columns are the same in every option.
def dissect(column: Shown) -> tuple[Run, ...]:
    """The last run first."""
    pieces, layer = list(runs_of(column)), 0
    runs = []
    for piece, under in zip(pieces, [*pieces[1:], b""], strict=False):
        rank = piece[0] & RANK_MASK
        if under:
            rise = (under[-1] & RANK_MASK) - rank
            seat = IN_SEQUENCE if rise == 1 else ON_HIGHER if rise > 1 else ON_LOWER
        else:
            seat = ON_HIDDEN if column.hidden else ON_TABLE
        runs.append(Run(piece[0], piece[-1], rank, len(piece), seat, layer))
        layer += seat != IN_SEQUENCE
    return tuple(runs)


class Anatomy:
    """The lists are indexed by rank, and some then by layer, where the last stands for the rest."""

    def __init__(self, table: Table) -> None:
        self.columns = [dissect(column) for column in table]

        self.top_faces: set[int] = set()
        self.lift_faces: set[int] = set()
        self.lifts = [0 for _ in _RANKS]
        """Runs that could be lifted now."""
        self.prizes = [0 for _ in _RANKS]
        """The most that lifting one of them would gain."""
        self.next_tops = [0 for _ in _RANKS]
        """The cards that those runs lie on."""

        self.ends = [[0] * _LAYERS for _ in _RANKS]
        """Last cards of sequences, which could take a card."""
        self.heads = [[0] * _LAYERS for _ in _RANKS]
        """First cards of sequences, which are in want of a home."""
        self.off_suit = [0 for _ in _RANKS]
        """Runs that lie off-suit with no break above them."""
        self.loose_faces: Counter[int] = Counter()
        """First cards of runs with no break above them."""
        self.nearness: Counter[int] = Counter()
        """Of a run that ends in a face: 2 with no break above it, 1 under one."""

        for runs in filter(None, self.columns):
            self._count_last_run(runs)
            self._count_layers(runs)

    def _count_last_run(self, runs: tuple[Run, ...]) -> None:
        run = runs[0]
        self.top_faces.add(run.last)
        self.lift_faces.add(run.first)
        self.lifts[run.rank] += 1
        self.prizes[run.rank] = max(self.prizes[run.rank], _PRIZES[run.seat])
        if len(runs) > 1:
            self.next_tops[runs[1].last & RANK_MASK] += 1

    def _count_layers(self, runs: tuple[Run, ...]) -> None:
        ends_sequence = True
        for first, last, rank, _, seat, layer in runs:
            deep = min(layer, _LAYERS - 1)
            self.ends[last & RANK_MASK][deep] += ends_sequence
            ends_sequence = seat != IN_SEQUENCE
            self.heads[rank][deep] += ends_sequence
            if not layer:
                self.off_suit[rank] += not ends_sequence
                self.loose_faces[first] += 1
            if layer < 2:
                self.nearness[last] = max(self.nearness[last], 2 - layer)
