"""Once the stock is empty, every position is checked for a finish and for a dead end."""

from typing import Final

from engine import rules, solver
from engine.actions import Line
from engine.position import Position
from engine.search import Search, finish
from engine.session.tasks.allowance import Allowance

_SHARE: Final = 3
"""A search may take a third of what is left, so that one hard position leaves some for others."""
_KEPT_FOR_THE_FINISH: Final = solver.NODES_PER_SECOND // 5
_NODES_TO_SHORTEN: Final = solver.NODES_PER_SECOND // 4


class Endgame:
    """What is known about one game's present position."""

    def __init__(self, allowance: Allowance) -> None:
        self.futile = False
        """Proved: moves remain, but none can ever turn a card or complete a run."""
        self.finish: Line = ()
        self._position: Position | None = None
        self._checked = False
        """There is no need to search for a dead end again."""
        self._allowance = allowance

    def watch(
        self, position: Position | None, *, still_futile: bool = False, has_plan: bool = False
    ) -> Search[None] | None:
        """Move on to `position`, or to none worth a look. Returns the search that is left to do."""
        before, line, checked = self._position, self.finish, self._checked
        self._position, self.futile, self.finish, self._checked = position, still_futile, (), False
        if position is None or still_futile:
            return None
        if before and line and rules.play(before, line[0]) == position:
            self.finish = line[1:]
        elif before and (way_back := _way_back(position, before)) is not None:
            # Whatever could be done there can be done from here. Most moves are of this kind.
            self.finish, self._checked = way_back + line if line else (), checked
        self._checked |= has_plan  # The coach's plans all turn a card or complete a run.
        return None if self.finish else self._search(position)

    def short_finish(self) -> Line:
        """Each move costs the player a point, so look for a shorter way when one is asked for."""
        if not (self._position and self.finish):
            return ()
        return finish(
            solver.improve(self._position, self.finish, lambda _: None, nodes=_NODES_TO_SHORTEN)
        )

    def _search(self, position: Position) -> Search[None]:
        allowance = self._allowance
        if not position.hidden_count:
            search = solver.solve(position, nodes=allowance.left // _SHARE)
            self.finish = (yield from allowance.spend(search)) or ()
        if not (self.finish or self._checked):
            proof = solver.no_useful_moves(position, nodes=allowance.left // _SHARE)
            self.futile = bool((yield from allowance.spend(proof, keep=_KEPT_FOR_THE_FINISH)))
            self._checked = not self.futile


def _way_back(position: Position, before: Position) -> Line | None:
    """The move that leads to `before`, if there is one."""
    changed = {i for i, column in enumerate(position.columns) if column != before.columns[i]}
    moves = (move for move in rules.legal_moves(position) if {move.source, move.target} == changed)
    return next(((move,) for move in moves if rules.play(position, move) == before), None)
