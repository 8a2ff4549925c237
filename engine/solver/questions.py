"""What the solver can be asked."""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple, TypeVar

from engine import rules
from engine.actions import Line
from engine.position import Position
from engine.search import Search
from engine.solver.beam import attempt
from engine.solver.exhaustive import find_progress, find_win
from engine.solver.weights import SHORT, WINNING

T = TypeVar("T")

NODES_PER_SECOND: Final = 30_000


class Verdict(NamedTuple):
    outcome: Literal["winnable", "lost", "undecided"]
    line: Line


def solve(position: Position, *, nodes: int | None = None) -> Search[Line | None]:
    for width in (16, 32, 64, 128, 256, 512):
        line = yield from _within(nodes, attempt(position, WINNING, width))
        if line is not None and rules.is_won(rules.play_line(position, line)):
            return line
    return None


def judge(
    position: Position, *, nodes: int | None = None, deal_onto_empty: bool = False
) -> Search[Verdict]:
    if (line := (yield from solve(position, nodes=nodes))) is not None:
        return Verdict("winnable", line)
    finding = yield from _within(nodes, find_win(position, deal_onto_empty=deal_onto_empty))
    if isinstance(finding, tuple):
        return Verdict("winnable", finding)
    return Verdict("lost" if finding == "impossible" else "undecided", ())


def improve(
    position: Position, line: Line, report: Callable[[Line], None], *, nodes: int | None = None
) -> Search[Line]:
    for width in (16, 64, 256):
        found = yield from _within(nodes, attempt(position, SHORT, width))
        if found and len(found) < len(line) and rules.is_won(rules.play_line(position, found)):
            report(line := found)
    return line


def no_useful_moves(position: Position, *, nodes: int) -> Search[bool]:
    if position.stock or not any(rules.legal_moves(position)):
        return False
    return (yield from _within(nodes, find_progress(position))) == "impossible"


def _within(nodes: int | None, search: Search[T]) -> Search[T | None]:
    spent = 0
    while nodes is None or spent < nodes:
        try:
            step = next(search)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
        spent += step
        yield step
    return None
