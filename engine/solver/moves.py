"""The moves that the beam search tries: far fewer than the rules allow."""

from engine.cards import KING
from engine.solver.nodes import Node, Step
from engine.solver.piles import EMPTY, Pile


def promising_moves(node: Node) -> list[Step]:
    """Moves of whole runs, and splits that make a longer run than the one they break.

    Only the first gap is used, and never just to move a column sideways.
    """
    tally, piles, _, _ = node
    ending_in = _columns_by_rank(piles)
    gaps = ending_in[0]
    moves = []
    for source, pile in enumerate(piles):
        size = pile.size
        if not size:
            continue
        for target in ending_in[pile.rank + size]:
            moves.append((source, target, size))
        if gaps and pile.below is not EMPTY:
            moves.append((source, gaps[0], size))
        if tally & pile.split_flags:
            for target, other in enumerate(piles):
                if pile.end < other.end <= pile.head < other.head:
                    moves.append((source, target, other.end - pile.end))
    return moves


def all_moves(node: Node) -> list[Step]:
    """Every split too, for the few positions that cannot be won without one."""
    _, piles, _, _ = node
    ending_in = _columns_by_rank(piles)
    gap = ending_in[0][:1]
    return [
        (source, target, size)
        for source, pile in enumerate(piles)
        for size in range(1, pile.size + 1)
        for target in ending_in[pile.rank + size] + gap
    ]


def _columns_by_rank(piles: list[Pile]) -> list[tuple[int, ...]]:
    ending_in: list[tuple[int, ...]] = [()] * (KING + 2)
    for index, pile in enumerate(piles):
        ending_in[pile.rank] += (index,)
    return ending_in
