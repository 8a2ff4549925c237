"""Hints: what to do next, and why."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine import rules
from engine.actions import DEAL, Line, Move, Play
from engine.coach.reasons import NOTHING_FOUND, explain
from engine.coach.sight import Sight, Table, after, allows, gaps_to_fill, observe
from engine.position import COLUMN_COUNT, Position
from engine.search import Search


class Hint(NamedTuple):
    plan: Line
    reason: str


def advise(sight: Sight) -> Search[Hint]:
    yield 1
    plan = sight.plan or _plan(sight)
    return Hint(plan, explain(sight._replace(plan=plan)) if plan else NOTHING_FOUND)


def alternatives(sight: Sight, shown: Sequence[Hint]) -> Search[Hint | None]:
    yield 1
    for move in _gains(sight.table):
        if all(hint.plan[:1] != (move,) for hint in shown):
            return Hint((move,), explain(sight._replace(plan=(move,))))
    return None


def best_target(sight: Sight, source: int, size: int, targets: Sequence[int]) -> int:
    return min(targets, key=lambda target: _mess(after(sight.table, Move(source, target, size))))


def play_out(suits: int, position: Position) -> Search[Line]:
    line: list[Play] = []
    plan: Line = ()
    while plan := (yield from advise(observe(suits, (position,), plan[1:]))).plan:
        position = rules.play(position, plan[0])
        line.append(plan[0])
    return tuple(line)


def _plan(sight: Sight) -> Line:
    table = sight.table
    if gains := _gains(table):
        return (gains[0],)
    fills: list[Move] = []
    while sight.deals_left and (gaps := gaps_to_fill(table)):
        source = max(range(COLUMN_COUNT), key=lambda i: table[i].hidden + len(table[i].faces))
        fills.append(Move(source, gaps[0]))
        table = after(table, fills[-1])
        if table[source].is_turning:
            return tuple(fills)
    return (*fills, DEAL) if sight.deals_left else ()


def _gains(table: Table) -> list[Move]:
    costs = sorted((_mess(after(table, move)), move) for move in _moves(table))
    return [move for cost, move in costs if cost < _mess(table)]


def _moves(table: Table) -> Iterator[Move]:
    for source, column in enumerate(table):
        moves = (Move(source, target, len(column.run)) for target in range(COLUMN_COUNT))
        yield from (move for move in moves if move.size and allows(table, move))


def _mess(table: Table) -> int:
    return sum(
        (5 * hidden + 3 if faces else 0 if not hidden else 5 * hidden - 5)
        + sum(0 if a == b + 1 else 2 for a, b in zip(faces, faces[1:], strict=False))  # noqa: RUF007
        for hidden, faces in table
    )
