"""Positions inside the beam search, with the way to each."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Final, TypeAlias

from engine.actions import DEAL, Line, Move, Play
from engine.solver import tally
from engine.solver.piles import Pile

Step = tuple[int, int, int]
"""The source, target and size of a move. Plain tuples here are several times quicker to make."""
DEALT: Final[Step] = (0, 0, 0)

Trail: TypeAlias = "tuple[Trail, Step] | None"
"""The last step and those before it, which are shared with other nodes."""

Node = tuple[int, list[Pile], Trail, int]
"""A position's tally, its columns, the trail to it, and the length of that trail."""

Scored = tuple[int, Node]
"""A node with its score, of which less is better."""


def make_node(piles: list[Pile], trail: Trail, depth: int) -> Node:
    return sum([pile.tally for pile in piles], tally.START), piles, trail, depth


def lowest(count: int, scored: Iterable[Scored]) -> list[Node]:
    return [node for _, node in sorted(scored, key=itemgetter(0))[:count]]


def line_to(node: Node) -> Line:
    line: list[Play] = []
    _, _, trail, _ = node
    while trail:
        trail, step = trail
        line.append(DEAL if step is DEALT else Move(*step))
    return tuple(reversed(line))
