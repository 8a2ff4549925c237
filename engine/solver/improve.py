"""Finding shorter wins, by searching again with a high cost on each action."""

from collections.abc import Callable, Iterator
from typing import Final

from engine import rules
from engine.actions import DEAL, Line
from engine.core.position import Position
from engine.search import Rng, Search
from engine.solver.beam.config import SHORT, BeamConfig
from engine.solver.beam.search import MAX_WIDTH, attempt
from engine.solver.pacing import Discard, paced
from engine.solver.widening import wins

_FIRST_ROUNDS: Final = ((4, 50), (10, 50), (24, 75), (70, 100), (200, 125), (700, 130))
"""Widths, each with a percentage of the usual action cost. A narrow beam needs a low one to win."""
_LATER_ROUNDS: Final = 30
_JITTER_PERCENT: Final = 20


def improve(
    position: Position, line: Line, report: Callable[[Line], None], *, nodes: int | None = None
) -> Search[Line]:
    """The shortest win found, given one. Each gain is reported at once, so it is safe to drop."""
    shortener = _Shortener(position, line, report)
    yield from paced(shortener.run, nodes)
    return shortener.best


class _Shortener:
    def __init__(self, position: Position, line: Line, report: Callable[[Line], None]) -> None:
        self._position = position
        self._report = report
        self.best = line

    def run(self, discard: Discard) -> Search[None]:
        for config, width in _schedule(_suit_count(self._position)):
            if (yield from self._replace_from(0, config, width, discard)):
                continue
            # A hard deal may have few ways to start. Keep the known one, and redo only the end.
            deals = [index for index, action in enumerate(self.best) if action == DEAL]
            for index in deals[-2:]:
                if (yield from self._replace_from(index + 1, config, width, discard)):
                    break

    def _replace_from(
        self, start: int, config: BeamConfig, width: int, discard: Discard
    ) -> Search[bool]:
        """Look for a shorter way on from the first `start` actions, and say if there was one."""
        kept, position = self.best[:start], self._position
        for action in kept:
            position = rules.play(position, action)
            yield 1
        ending = yield from attempt(
            position, config, width, discard, shorter_than=len(self.best) - start
        )
        if ending is None or not (yield from wins(position, ending)):
            return False
        self.best = kept + ending
        self._report(self.best)
        return True


def _schedule(suits: int) -> Iterator[tuple[BeamConfig, int]]:
    config, rng = SHORT[suits], Rng(0)
    usual = config.weights
    for width, percent in _FIRST_ROUNDS:
        weights = usual._replace(action=usual.action * percent // 100)
        yield config._replace(weights=weights), width
    for _ in range(_LATER_ROUNDS):
        yield config._replace(weights=weights.jittered(rng, _JITTER_PERCENT)), MAX_WIDTH


def _suit_count(position: Position) -> int:
    """The difficulty that the cards still in play are most like."""
    groups = [*position.stock, *(column.down + column.up for column in position.columns)]
    count = len({card.suit for cards in groups for card in cards})
    return min(suits for suits in SHORT if suits >= count)
