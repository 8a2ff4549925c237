"""Columns as the beam search sees them: stacks of runs that share their lower parts."""

from typing import Final

from engine.cards import KING, SUITS, Card
from engine.position import Column
from engine.solver.weights import Weights

RANK_BITS: Final = 15


def encode(card: Card) -> int:
    """A card as one small number, one less than that of the card it follows in a run."""
    return SUITS.index(card.suit) << 4 | card.rank


class Pile:
    __slots__ = ("below", "core", "cost", "end", "head", "key", "knot", "rank", "size")

    def __init__(self, below: "Pile | None", head: int, size: int, cost: int, knot: int) -> None:
        self.below: Pile = below or self
        self.head = head
        self.size = size
        self.end = end = head - size + 1 if size else 0
        self.rank = end & RANK_BITS
        self.cost = cost
        self.knot = knot
        self.key: int = 0
        self.core: int = 0
        if below:
            seed = below.key + (head << 6 | size << 2 | knot) * 0x9E3779B97F4B
            self.key = seed * seed >> 24 & 0xFFFFFFFFFFFFFF
            self.core = below.key + head if knot else below.core


EMPTY: Final = Pile(None, 0, 0, 0, 0)


def stack(pile: Pile, head: int, size: int, weights: Weights, hidden: bool = False) -> Pile:
    cost = pile.cost + size * weights.card
    if not hidden and pile.end == head + 1:
        if pile.size + size == KING:
            return pile.below
        return Pile(pile.below, pile.head, pile.size + size, cost, pile.knot)
    step = pile.rank - (head & RANK_BITS)
    if pile is EMPTY:
        cost += weights.column + weights.low_base * (head & RANK_BITS != KING)
        return Pile(pile, head, size, cost, 0)
    if pile.end != head + 1:
        cost += weights.off_suit if step == 1 else weights.lower if step > 1 else weights.higher
    return Pile(pile, head, size, cost + hidden * weights.hidden, 2 if hidden else step != 1)


def lift(pile: Pile, size: int, weights: Weights) -> Pile:
    if size == pile.size:
        return pile.below
    return Pile(pile.below, pile.head, pile.size - size, pile.cost - size * weights.card, pile.knot)


def pile_of(column: Column, weights: Weights) -> Pile:
    pile = EMPTY
    for depth, card in enumerate(column.down + column.up):
        pile = stack(pile, encode(card), 1, weights, 0 < depth <= len(column.down))
    return pile
