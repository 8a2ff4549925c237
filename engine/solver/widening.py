"""Finding a first win, by ever wider attempts with changing weights."""

from collections.abc import Iterator
from itertools import chain, islice, repeat
from typing import Final

from engine import rules
from engine.actions import Line
from engine.core.position import Position
from engine.search import Rng, Search
from engine.solver.beam.config import QUICK, THOROUGH, BeamConfig
from engine.solver.beam.search import MAX_WIDTH, attempt
from engine.solver.pacing import Discard

_QUICK_ATTEMPTS: Final = 2
_FIRST_WIDTH: Final = 6
_ATTEMPTS: Final = 200
_JITTER_PERCENT: Final = 30


def first_win(position: Position, discard: Discard) -> Search[Line | None]:
    for config, width in islice(_schedule(), _ATTEMPTS):
        line = yield from attempt(position, config, width, discard)
        if line is not None and (yield from wins(position, line)):
            return line
    return None


def wins(position: Position, line: Line) -> Search[bool]:
    """Whether the real rules, and not the searches' quick copies, say that `line` wins."""
    for action in line:
        position = rules.play(position, action)
        yield 1
    return rules.is_won(position)


def _schedule() -> Iterator[tuple[BeamConfig, int]]:
    """Configurations and widths to try. Restarting with other weights helps as much as width."""
    rng, width, jitter = Rng(0), _FIRST_WIDTH, 0
    for config in chain([QUICK] * _QUICK_ATTEMPTS, repeat(THOROUGH)):
        yield config._replace(weights=config.weights.jittered(rng, jitter)), width
        width, jitter = min(MAX_WIDTH, width + width // 4 + 2), _JITTER_PERCENT
