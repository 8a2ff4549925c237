"""Columns as the beam search sees them: stacks of runs, each priced once and then shared."""

from typing import Final

from engine.cards import ACE, KING
from engine.position import Column
from engine.solver import scrap
from engine.solver.codes import RANK_MASK, encode
from engine.solver.tally import GAP, card_flags, column_tally
from engine.solver.weights import Weights

_CACHE_LIMIT: Final = 10_000
_KEY_BITS: Final = 58
_SCRAMBLER: Final = 0x9E3779B97F4A7C15


class Pile:
    """A run of `size` cards, from `head` down to `end`, lying on the pile `below`.

    `below` is the column as it will be once the run has gone, with its last card turned up.
    Piles never change and point only downwards, so they form no reference cycles.
    """

    __slots__ = (
        "below", "core", "cost", "end", "head", "height", "in_sequence",
        "key", "on_hidden", "rank", "size", "split_flags", "tally",
    )  # fmt: skip

    below: "Pile"
    head: int
    size: int
    end: int
    rank: int
    """The rank of the last card, or 0 for a gap."""
    height: int
    on_hidden: bool
    in_sequence: bool
    """Whether the run lies on a face-up card one rank higher."""
    cost: int
    """The cost of every run and joint, which piles built on this one inherit."""
    key: int
    core: int
    tally: int
    split_flags: int
    """The cards onto which the end of the run could move without changing suit."""


def _empty_pile() -> Pile:
    pile = Pile()
    pile.head = pile.size = pile.end = pile.rank = pile.height = 0
    pile.cost = pile.key = pile.core = pile.split_flags = 0
    pile.on_hidden = pile.in_sequence = False
    pile.tally = GAP
    return pile


EMPTY: Final = _empty_pile()


class PileMaker:
    """Builds piles, priced by one set of weights."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._cache: dict[int, Pile] = {}

    def from_column(self, column: Column) -> Pile:
        pile = EMPTY
        for depth, card in enumerate(column.down + column.up):
            pile = self.stack(pile, encode(card), 1, on_hidden=0 < depth <= len(column.down))
        return pile

    def stack(self, pile: Pile, head: int, size: int, on_hidden: bool = False) -> Pile:
        """`pile` with a run added, less any complete run that this makes."""
        recipe = pile.key + (head << 5 | size << 1 | on_hidden)
        if made := self._cache.get(recipe):
            return made
        if on_hidden or pile.end != head + 1:
            made = self._build(pile, head, size, on_hidden, recipe)
        elif pile.size + size < KING:
            made = self.stack(pile.below, pile.head, pile.size + size, pile.on_hidden)
        else:
            made = pile.below
        if len(self._cache) >= _CACHE_LIMIT:
            self.forget()
        self._cache[recipe] = made
        return made

    def lift(self, pile: Pile, size: int) -> Pile:
        """`pile` less its last `size` cards."""
        if size == pile.size:
            return pile.below
        return self.stack(pile.below, pile.head, pile.size - size, pile.on_hidden)

    def forget(self) -> None:
        """Let go of the piles remembered so far. They are built again if needed."""
        scrap.discard(self._cache)
        self._cache = {}

    def _build(self, below: Pile, head: int, size: int, on_hidden: bool, recipe: int) -> Pile:
        weights = self._weights
        pile = Pile()
        pile.below, pile.head, pile.size, pile.on_hidden = below, head, size, on_hidden
        pile.end = end = head - size + 1
        pile.rank = end & RANK_MASK
        pile.height = below.height + size
        pile.in_sequence = below.rank == (head & RANK_MASK) + 1 and not on_hidden
        pile.cost = cost = (
            below.cost
            + self._joint_cost(below, head)
            + weights.hidden * on_hidden
            + (weights.card - weights.long_run * size) * size
        )
        pile.key = _scramble(recipe)
        pile.core = (
            below.core if pile.in_sequence or below is EMPTY else _scramble(below.key + head)
        )
        cost += weights.last_ace * (pile.rank == ACE)
        pile.tally = column_tally(cost, head, end, pile.core, pile.key)
        pile.split_flags = card_flags(end + 1, head) if size > 1 else 0
        return pile

    def _joint_cost(self, below: Pile, head: int) -> int:
        """The cost of the card `head` lying on the last card of `below`."""
        weights, rank = self._weights, head & RANK_MASK
        if below is EMPTY:
            return weights.king_base if rank == KING else weights.other_base
        if below.end == head + 1:
            return 0
        if below.rank == rank + 1:
            return weights.off_suit_again if below.in_sequence else weights.off_suit
        if rank == KING:
            return weights.king
        return weights.lower if rank < below.rank else weights.higher


def _scramble(number: int) -> int:
    product = number * _SCRAMBLER
    return (product ^ product >> _KEY_BITS // 2 ^ product >> _KEY_BITS) % (1 << _KEY_BITS)
