"""Once the stock is empty, every position is checked for a finish and for a dead end."""

from typing import Final

from engine import solver
from engine.actions import Line
from engine.position import Position
from engine.search import Search

_NODES: Final = solver.NODES_PER_SECOND


class Endgame:
    def __init__(self, *, futile: bool = False) -> None:
        self.futile = futile
        """Proved: moves remain, but none can ever turn a card or complete a run."""
        self.finish: Line = ()

    def search(self, position: Position) -> Search[None]:
        self.futile = yield from solver.no_useful_moves(position, nodes=_NODES)
        if self.futile or position.hidden_count:
            return
        if line := (yield from solver.solve(position, nodes=_NODES)):
            self._offer(line)
            # Each move costs the player a point, so keep looking for a shorter way.
            yield from solver.improve(position, line, self._offer, nodes=_NODES)

    def _offer(self, line: Line) -> None:
        self.finish = line
