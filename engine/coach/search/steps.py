"""Which steps a search tries from a node."""

from collections.abc import Iterator
from functools import cache
from typing import Final

from engine.coach.column_ends import GAP, count_gaps
from engine.coach.search.nodes import Node, Step
from engine.coach.search.piles import ANY_SUIT, Pile
from engine.core.encoding import RANK_MASK
from engine.core.position import COLUMN_COUNT

_COLUMNS: Final = tuple(range(COLUMN_COUNT))
_Routes = tuple[tuple[int, ...], ...]
"""For each source, the targets to try."""


def likely_steps(node: Node) -> list[Step]:
    """The steps that a good player would consider.

    A step that gained nothing has to be followed up, in one of its two columns. Otherwise the
    search would drown in every mixture of unrelated idle moves.
    """
    focus = _COLUMNS if node.score == node.peak else node.step[:2]
    routes, gaps = _routes_touching(focus), count_gaps(node.end_counts)
    steps = _carries(node, focus, routes, gaps)
    return steps + _swaps(node.piles, routes) if gaps else steps


def every_step(node: Node) -> Iterator[Step]:
    """Every legal move, except that one gap stands for all."""
    ends = [pile.end for pile in node.piles]
    targets = [place for place, end in enumerate(ends) if end != GAP or place == ends.index(GAP)]
    for source, pile in enumerate(node.piles):
        for size, face in enumerate(reversed(pile.column.run), start=1):
            needs = (face & RANK_MASK) + 1
            for target in targets:
                if ends[target] == GAP or (node.piles[target].top and ends[target] == needs):
                    yield source, target, size, 0, 1


def filling_steps(node: Node, gap: int) -> Iterator[Step]:
    """The moves that fill a gap without opening another."""
    for source, pile in enumerate(node.piles):
        hidden, faces = pile.column
        for size in range(1, len(pile.column.run) + 1):
            if hidden or size < len(faces):
                yield source, gap, size, 0, 1


def _carries(node: Node, focus: tuple[int, ...], routes: _Routes, gaps: int) -> list[Step]:
    """Moves of a run, and of as long a sequence as the gaps can carry."""
    piles, every_end = node.piles, node.end_counts
    in_focus = piles[focus[0]].end_counts | piles[focus[1]].end_counts  # If it is of two columns.
    steps = []
    for source, pile in enumerate(piles):
        if pile.lands_on & (every_end if source in focus else in_focus):
            movables = pile.movables
            for target in routes[source]:
                onto = piles[target]
                if movables[onto.end] and (onto.end != GAP or piles.index(onto) == target):
                    for size, moves, gaps_needed, only_onto in movables[onto.end]:
                        if gaps_needed <= gaps and only_onto in (ANY_SUIT, onto.top):
                            steps.append((source, target, size, 0, moves))
    return steps


def _swaps(piles: list[Pile], routes: _Routes) -> list[Step]:
    """Exchanges, through a gap, of cards of one rank, that put either on its own suit."""
    steps = []
    for source, pile in enumerate(piles):
        if rank := pile.off_suit_rank:
            size, face, below = pile.swappables[rank]
            for target in routes[source]:
                if rank in piles[target].swappables:
                    size_back, other, other_below = piles[target].swappables[rank]
                    if below == other + 1 or other_below == face + 1:
                        steps.append((source, target, size, size_back, 3))
    return steps


@cache  # One for each pair of columns, and one for all ten.
def _routes_touching(focus: tuple[int, ...]) -> _Routes:
    return tuple(
        tuple(
            target
            for target in _COLUMNS
            if target != source and (source in focus or target in focus)
        )
        for source in _COLUMNS
    )
