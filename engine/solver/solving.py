"""Finding a first win, by ever wider attempts in changing styles."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import Final

from engine.actions import Line
from engine.position import Position
from engine.search import Dice, Search
from engine.solver.beam import MAX_WIDTH, attempt
from engine.solver.budget import within
from engine.solver.replay import wins
from engine.solver.weights import QUICK, STUBBORN, Style

_STYLES: Final = (QUICK, QUICK, STUBBORN, STUBBORN, QUICK._replace(any_split=True), STUBBORN)
_FIRST_WIDTH: Final = 6
_ATTEMPTS: Final = 200
_JITTER_PERCENT: Final = 30


def solve(
    position: Position, *, nodes: int | None = None, deal_onto_empty: bool = False
) -> Search[Line | None]:
    """The first win found, which is the same whatever the budget. None proves nothing."""
    return within(nodes, first_win(position, deal_onto_empty=deal_onto_empty))


def first_win(position: Position, *, deal_onto_empty: bool) -> Search[Line | None]:
    for style, width in islice(_plans(), _ATTEMPTS):
        line = yield from attempt(position, style, width, deal_onto_empty=deal_onto_empty)
        if line is not None and (yield from wins(position, line, deal_onto_empty=deal_onto_empty)):
            return line
    return None


def _plans() -> Iterator[tuple[Style, int]]:
    """Styles and widths to try. A fresh look with other weights does as much as more width."""
    dice, width, jitter = Dice(0), _FIRST_WIDTH, 0
    for style in cycle(_STYLES):
        weights = style.weights.jittered(dice, jitter)
        # Splits give a position about three times as many moves.
        yield style._replace(weights=weights), width // 3 if style.any_split else width
        width, jitter = min(MAX_WIDTH, width + width // 4 + 2), _JITTER_PERCENT
