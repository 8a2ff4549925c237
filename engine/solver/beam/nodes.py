"""Positions inside the beam search, with the way to each."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Final, TypeAlias

from engine.actions import DEAL, Line, Move, Play
from engine.solver.beam.columns import LinkedColumn
from engine.solver.beam.packed_score import START

RawMove = tuple[int, int, int]
"""The source, target and size of a move. Plain tuples here are several times quicker to make."""
RAW_DEAL: Final[RawMove] = (0, 0, 0)
"""Stands for a deal in a path."""

Path: TypeAlias = "tuple[Path, RawMove] | None"
"""A linked list of actions, the last first, so that nodes share their beginnings."""

SolverNode = tuple[int, list[LinkedColumn], Path, int]
"""A position's packed score, its columns, the path to it, and the length of that path."""

Scored = tuple[int, SolverNode]
"""A node with its score, of which less is better."""


def make_node(columns: list[LinkedColumn], path: Path, depth: int) -> SolverNode:
    return sum([column.packed for column in columns], START), columns, path, depth


def lowest(count: int, scored: Iterable[Scored]) -> list[SolverNode]:
    return [node for _, node in sorted(scored, key=itemgetter(0))[:count]]


def line_to(node: SolverNode) -> Line:
    line: list[Play] = []
    _, _, path, _ = node
    while path:
        path, move = path
        line.append(DEAL if move is RAW_DEAL else Move(*move))
    return tuple(reversed(line))
