"""The two ways to grow a tree: a beam that finds good plans, and a sweep that misses none."""

from heapq import heappop, heappush
from itertools import count
from typing import Final, NamedTuple

from engine.coach.steps import every_step, likely_steps
from engine.coach.style import Effort
from engine.coach.tally import PROGRESS, TURNS
from engine.coach.tree import WIN, Bud, Node, Tree, promise_of
from engine.search import Search

_WORK_A_SLICE: Final = 120
"""Nodes and buds between pauses: about a millisecond."""


class Swept(NamedTuple):
    found: Node | None
    exhausted: bool
    """Whether every table within reach was examined."""


def beam(tree: Tree, effort: Effort) -> Search[None]:
    """Grow the tree a level at a time, from the most promising buds."""
    buds = tree.buds(tree.root, likely_steps(tree.root))
    best = {False: -WIN, True: -WIN, bool(tree.root.tally & TURNS): tree.root.score}
    idle = 0
    while buds:
        level = _select(tree, buds, effort)
        idle += 1
        for node in level:
            turned = bool(node.tally & TURNS)
            if node.score > best[turned]:
                best[turned], idle = node.score, 0
        yield len(level)
        won = best[False] > WIN // 2
        if won or idle >= effort.patience or len(tree.nodes) >= effort.nodes:
            return
        buds = yield from _expand(tree, level)


def sweep(tree: Tree, effort: Effort) -> Search[Swept]:
    """Try every legal move, best table first, until a card turns or a run is completed."""
    waiting = [(0, 0, tree.root)]
    order = count(1)
    while waiting and len(tree.nodes) < effort.nodes:
        *_, parent = heappop(waiting)
        buds = tree.buds(parent, every_step(parent))
        for node in map(tree.grow, buds):
            if node.tally & PROGRESS:
                return Swept(node, exhausted=False)
            heappush(waiting, (-node.score, next(order), node))
        yield len(buds)
    return Swept(None, exhausted=not waiting)


def _select(tree: Tree, buds: list[Bud], effort: Effort) -> list[Node]:
    room = {False: effort.width, True: effort.width_after_turn}
    level = []
    for bud in sorted(buds, key=promise_of, reverse=True):
        _, _, key, _, parent, _, transfer = bud
        turned = bool((parent.tally + transfer.tally) & TURNS)
        if room[turned] and key not in tree.nodes:
            room[turned] -= 1
            level.append(tree.grow(bud))
    return level


def _expand(tree: Tree, level: list[Node]) -> Search[list[Bud]]:
    buds: list[Bud] = []
    pause_at = _WORK_A_SLICE
    for done, node in enumerate(level):
        buds += tree.buds(node, likely_steps(node))
        if done + len(buds) >= pause_at:
            pause_at = done + len(buds) + _WORK_A_SLICE
            yield 0
    return buds
