"""The fallback when the beam finds no plan: it tries every move, so it can prove there is none."""

from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from engine.coach.column_ends import PROGRESS
from engine.coach.search.nodes import Node
from engine.coach.search.steps import every_step
from engine.coach.search.tree import Tree
from engine.search import Search


class Progress(NamedTuple):
    found: Node | None
    exhausted: bool
    """Whether every table within reach was examined."""


def find_progress(tree: Tree, max_nodes: int) -> Search[Progress]:
    """Try every legal move, best table first, until a card turns or a run is completed."""
    waiting = [(0, 0, tree.root)]
    order = count(1)
    while waiting and len(tree.nodes) < max_nodes:
        *_, parent = heappop(waiting)
        children = tree.children(parent, every_step(parent))
        for node in map(tree.add, children):
            if node.end_counts & PROGRESS:
                return Progress(node, exhausted=False)
            heappush(waiting, (-node.score, next(order), node))
        yield len(children)
    return Progress(None, exhausted=not waiting)
