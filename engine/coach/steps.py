"""Which steps a search tries from a node."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from typing import Final

from engine.coach.piles import ANY_SUIT, Pile
from engine.coach.sight import RANK_MASK
from engine.coach.tally import GAP, count_gaps
from engine.coach.tree import Node, Step
from engine.position import COLUMN_COUNT

_Pairs = tuple[tuple[int, int], ...]
_ALL_PAIRS: Final[_Pairs] = tuple(permutations(range(COLUMN_COUNT), 2))


def likely_steps(node: Node) -> list[Step]:
    """The steps that a good player would consider.

    A step that gained nothing has to be followed up, in one of its two columns. Otherwise the
    search would drown in every mixture of unrelated idle moves.
    """
    pairs = _ALL_PAIRS if node.score == node.peak else _pairs_touching(*node.step[:2])
    gaps = count_gaps(node.tally)
    steps = _carries(node.piles, pairs, gaps)
    return steps + _swaps(node.piles, pairs) if gaps else steps


def every_step(node: Node) -> Iterator[Step]:
    """Every legal move, except that one gap stands for all."""
    ends = [pile.end for pile in node.piles]
    targets = [place for place, end in enumerate(ends) if end != GAP or place == ends.index(GAP)]
    for source, pile in enumerate(node.piles):
        for size, face in enumerate(reversed(pile.shown.run), start=1):
            needs = (face & RANK_MASK) + 1
            for target in targets:
                if ends[target] == GAP or (node.piles[target].top and ends[target] == needs):
                    yield source, target, size, 0, 1


def filling_steps(node: Node, gap: int) -> Iterator[Step]:
    """The moves that fill a gap without opening another."""
    for source, pile in enumerate(node.piles):
        hidden, faces = pile.shown
        for size in range(1, len(pile.shown.run) + 1):
            if hidden or size < len(faces):
                yield source, gap, size, 0, 1


def _carries(piles: list[Pile], pairs: _Pairs, gaps: int) -> list[Step]:
    """Moves of a run, and of as long a sequence as the gaps can carry."""
    lifts, ends = [pile.lifts for pile in piles], [pile.end for pile in piles]
    first_gap = ends.index(GAP) if gaps else None
    return [
        (source, target, size, 0, moves)
        for source, target in pairs
        if lifts[source][ends[target]]  # Most are empty, and asking is quicker than looping.
        for size, moves, gaps_needed, only_onto in lifts[source][ends[target]]
        if gaps_needed <= gaps
        and (only_onto == ANY_SUIT or only_onto == piles[target].top)
        and (ends[target] != GAP or target == first_gap)
    ]


def _swaps(piles: list[Pile], pairs: _Pairs) -> list[Step]:
    """Exchanges, through a gap, of cards of one rank, that put either on its own suit."""
    steps = []
    for source, target in pairs:
        rank = piles[source].loose
        if rank and rank in piles[target].seats:
            one, other = piles[source].seats[rank], piles[target].seats[rank]
            if one.below == other.face + 1 or other.below == one.face + 1:
                steps.append((source, target, one.size, other.size, 3))
    return steps


@cache  # There are only ninety.
def _pairs_touching(one: int, other: int) -> _Pairs:
    return tuple(pair for pair in _ALL_PAIRS if one in pair or other in pair)
