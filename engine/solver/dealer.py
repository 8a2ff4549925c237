"""Dealing a row of the stock inside the beam search, which means filling the gaps first."""

from typing import Final

from engine.cards import Cards
from engine.position import COLUMN_COUNT
from engine.search import Search
from engine.solver import scrap
from engine.solver.budget import NODES_PER_SLICE
from engine.solver.codes import encode
from engine.solver.nodes import DEALT, Node, Scored, lowest, make_node
from engine.solver.piles import EMPTY, Pile, PileMaker
from engine.solver.tally import COST_SHIFT

_NODES_PER_DEAL: Final = 3


class Dealer:
    """Deals one row onto any number of positions."""

    def __init__(self, row: Cards, maker: PileMaker, action_cost: int, *, onto_empty: bool) -> None:
        self._row = [encode(card) for card in row]
        self._maker = maker
        self._onto_empty = onto_empty
        self._action_cost = action_cost

    def best_deals(self, nodes: list[Node], count: int) -> Search[list[Node]]:
        """The `count` best positions that dealing onto `nodes` gives."""
        dealt: list[Scored] = []
        try:
            yield len(nodes) // NODES_PER_SLICE
            for node in map(self._deal, nodes):
                tally, _, _, depth = node
                dealt.append(((tally >> COST_SHIFT) + depth * self._action_cost, node))
                yield _NODES_PER_DEAL
            return lowest(count, dealt)
        finally:
            scrap.discard(dealt)

    def _deal(self, node: Node) -> Node:
        _, piles, trail, depth = node
        stack = self._maker.stack
        if EMPTY in piles and not self._may_leave_gaps(piles):
            piles = piles.copy()
            for gap in range(COLUMN_COUNT):
                if piles[gap] is EMPTY:
                    source, size = self._best_filling(piles, gap)
                    piles[source], piles[gap] = self._split(piles[source], size)
                    trail, depth = (trail, (source, gap, size)), depth + 1
        dealt = [stack(pile, card, 1) for pile, card in zip(piles, self._row, strict=True)]
        return make_node(dealt, (trail, DEALT), depth + 1)

    def _may_leave_gaps(self, piles: list[Pile]) -> bool:
        return self._onto_empty or sum(pile.height for pile in piles) < COLUMN_COUNT

    def _best_filling(self, piles: list[Pile], gap: int) -> tuple[int, int]:
        """The column and number of cards to move to a gap, judged with the row dealt on top."""
        stack, row = self._maker.stack, self._row
        options = []
        for source, pile in enumerate(piles):
            unmoved = stack(pile, row[source], 1).cost
            for size in range(1, min(pile.size + 1, pile.height)):
                rest, run = self._split(pile, size)
                moved = stack(rest, row[source], 1).cost + stack(run, row[gap], 1).cost
                options.append((moved - unmoved, source, size))
        return min(options)[1:]

    def _split(self, pile: Pile, size: int) -> tuple[Pile, Pile]:
        return self._maker.lift(pile, size), self._maker.stack(EMPTY, pile.end + size - 1, size)
