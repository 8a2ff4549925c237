"""The beam search, which finds good plans quickly but may miss some."""

from typing import Final, NamedTuple

from engine.coach.column_ends import TURNS
from engine.coach.search.nodes import Child, Node, Step, child_priority
from engine.coach.search.piles import CORE_MASK
from engine.coach.search.scorer import WIN
from engine.coach.search.steps import likely_steps
from engine.coach.search.tree import Tree
from engine.search import Search

_WORK_A_SLICE: Final = 120
"""Nodes and children between pauses: about a millisecond."""


class Limits(NamedTuple):
    width: int
    """Nodes kept at each level, of those that have turned no card."""
    width_after_turn: int
    """The same for the rest, which score so much higher that they would fill a shared beam."""
    patience: int
    """Levels without a gain before the beam stops."""
    nodes: int
    """The size of tree at which a search stops, which bounds the time of a hint."""
    candidates: int = 12
    """How many of the tree's plans go on to be ranked."""
    follows_up: bool = True
    """Whether each of those gets a search of its own, for what could follow its turn."""
    rivals: int = 1
    """How many of the best may be compared by imagining the card that each turns."""
    moves: int = 0
    """If not 0, the most moves that a plan may take to turn a card."""
    family: int = 0
    """If not 0, the most tables of one family at a level. In a tangle they would fill the beam."""


def beam(tree: Tree, limits: Limits) -> Search[None]:
    """Grow the tree a level at a time, from the children of highest priority."""
    children = tree.children(tree.root, likely_steps(tree.root))
    best = {False: -WIN, True: -WIN, bool(tree.root.end_counts & TURNS): tree.root.score}
    idle = 0
    while children:
        level = _select(tree, children, limits)
        idle += 1
        for node in level:
            turned = bool(node.end_counts & TURNS)
            if node.score > best[turned]:
                best[turned], idle = node.score, 0
        yield len(level)
        won = best[False] > WIN // 2
        if won or idle >= limits.patience or len(tree.nodes) >= limits.nodes:
            return
        children = yield from _expand(tree, level)


def _select(tree: Tree, children: list[Child], limits: Limits) -> list[Node]:
    room = [limits.width, limits.width_after_turn]
    most_kin, most_moves = limits.family, limits.moves
    level: list[Node] = []
    families: dict[int, int] = {}
    for child in sorted(children, key=child_priority, reverse=True):
        _, _, key, _, parent, step, transfer = child
        if most_moves and _is_too_long(parent, step, most_moves):
            continue
        end_counts = parent.end_counts + transfer.end_counts
        turned = end_counts & TURNS != 0
        if room[turned] and key not in tree.nodes:
            if most_kin:
                family = end_counts + (key & CORE_MASK)
                families[family] = kin = families.get(family, 0) + 1
                if kin > most_kin:
                    continue
            room[turned] -= 1
            level.append(tree.add(child))
            if not (room[False] or room[True]):
                break
    return level


def _is_too_long(parent: Node, step: Step, moves: int) -> bool:
    return not parent.end_counts & TURNS and parent.move_count + step[-1] > moves


def _expand(tree: Tree, level: list[Node]) -> Search[list[Child]]:
    children: list[Child] = []
    pause_at = _WORK_A_SLICE
    for done, node in enumerate(level):
        children += tree.children(node, likely_steps(node))
        if done + len(children) >= pause_at:
            pause_at = done + len(children) + _WORK_A_SLICE
            yield 0
    return children
