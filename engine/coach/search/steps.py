"""Which steps a search tries from a node."""

from collections.abc import Iterator
from functools import cache
from typing import Final

from engine.coach.column_ends import GAP, TURNING, count_gaps
from engine.coach.search.nodes import Node, Step
from engine.coach.search.piles import Pile
from engine.core.encoding import RANK_MASK
from engine.core.position import COLUMN_COUNT

_EVERY_COLUMN: Final = 2**COLUMN_COUNT - 1
"""A set of columns has a bit for each."""


def likely_steps(node: Node) -> list[Step]:
    """The steps that a good player would consider.

    A step that gained nothing has to be followed up, in one of its two columns. Otherwise the
    search would drown in every mixture of unrelated idle moves.
    """
    source, target, *_ = node.step
    focus = _EVERY_COLUMN if node.score == node.peak else 1 << source | 1 << target
    routes = _routes_touching(focus)
    gaps = count_gaps(node.end_counts)
    steps = _carries(node.piles, routes, gaps)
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


def _carries(piles: list[Pile], routes: list[int], gaps: int) -> list[Step]:
    """Moves of a run, and of as long a sequence as the gaps can carry."""
    ending_in = [0] * (TURNING + 1)
    for place, pile in enumerate(piles):
        ending_in[pile.end] |= 1 << place
    ending_in[GAP] &= -ending_in[GAP]  # The first stands for all.
    steps = []
    for source, pile in enumerate(piles):
        targets = 0
        for end in pile.movables:
            targets |= ending_in[end]
        if targets := targets & routes[source]:
            for target in _members(targets):
                onto = piles[target]
                for size, moves, gaps_needed, only_onto in pile.movables[onto.end]:
                    if gaps_needed <= gaps and (not only_onto or only_onto == onto.top):
                        steps.append((source, target, size, 0, moves))
    return steps


def _swaps(piles: list[Pile], routes: list[int]) -> list[Step]:
    """Exchanges, through a gap, of cards of one rank, that put either on its own suit."""
    steps = []
    for source, pile in enumerate(piles):
        if rank := pile.off_suit_rank:
            one = pile.swappables[rank]
            for target in _members(routes[source]):
                other = piles[target].swappables.get(rank)
                if other and (one.below == other.face + 1 or other.below == one.face + 1):
                    steps.append((source, target, one.size, other.size, 3))
    return steps


@cache  # One for each pair of columns, and one for all ten.
def _routes_touching(focus: int) -> list[int]:
    """For each source, the targets to try."""
    return [
        (_EVERY_COLUMN if focus >> source & 1 else focus) & ~(1 << source)
        for source in range(COLUMN_COUNT)
    ]


@cache
def _members(columns: int) -> list[int]:
    return [place for place in range(COLUMN_COUNT) if columns >> place & 1]
