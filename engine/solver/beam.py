"""One attempt at a win: a beam search before each deal, and one more after the last.

A beam drops most positions unseen, so an attempt that fails proves nothing.
"""

from typing import Final

from engine.actions import Line
from engine.position import Position
from engine.search import Search
from engine.solver.budget import NODES_PER_SLICE
from engine.solver.dealer import Dealer
from engine.solver.nodes import line_to, make_node
from engine.solver.piles import PileMaker
from engine.solver.shortlist import Shortlist
from engine.solver.stage import Stage
from engine.solver.weights import Style

MAX_WIDTH: Final = 1000
"""A wider beam could not be sorted within one slice."""


def attempt(
    position: Position,
    style: Style,
    width: int,
    *,
    shorter_than: int = 10_000,
    deal_onto_empty: bool = False,
) -> Search[Line | None]:
    """A winning line, if a beam of this style and width finds one."""
    maker = PileMaker(style.weights)
    stage = Stage(maker, style, width, depth_limit=shorter_than)
    shortlist = Shortlist(style.tried * width, style.weights.action)
    roots = [make_node([maker.from_column(column) for column in position.columns], None, 0)]
    try:
        yield NODES_PER_SLICE
        for row in position.stock:
            yield from stage.run(roots, style.patience, shortlist)
            dealer = Dealer(row, maker, style.weights.action, onto_empty=deal_onto_empty)
            roots = yield from dealer.best_deals(shortlist.best(), width)
            shortlist.clear()
        won = yield from stage.run(roots, 2 * style.patience)
        return line_to(won) if won else None
    finally:
        shortlist.clear()
        maker.forget()
