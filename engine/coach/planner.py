"""Choosing a plan. Each one turns a card, deals or completes a run, so hints cannot loop."""

from collections.abc import Collection
from heapq import nlargest
from operator import attrgetter
from typing import Final, NamedTuple

from engine.actions import DEAL, Line, Play
from engine.coach.lines import moves_to, spell_out
from engine.coach.searches import beam
from engine.coach.sight import Sight, foreseeable, gaps_to_fill
from engine.coach.steps import filling_steps, likely_steps
from engine.coach.style import Style
from engine.coach.tally import PROGRESS, TURNS
from engine.coach.tree import Node, Tree, key_of, score_of
from engine.search import Search

_TABLES_TO_FILL: Final = 8
"""The best table before its gaps are filled is not always the best after."""

_score: Final = attrgetter("score")


class Plan(NamedTuple):
    line: Line
    score: int


def best_plan(sight: Sight, style: Style, avoid: Collection[Play] = ()) -> Search[Plan | None]:
    """The best plan found that starts with none of `avoid`.

    It turns a card if any can be turned. Otherwise it deals or, with no stock, completes a run.
    """
    tree = Tree(sight, style.weights)
    tree.rule_out(s for s in likely_steps(tree.root) if spell_out(sight.table, s)[0] in avoid)
    yield from beam(tree, style.effort)

    goal = TURNS if sight.deals_left else PROGRESS
    if arrivals := [node for node in tree.nodes.values() if node.tally & goal]:
        best = max(arrivals, key=_score)
        line = foreseeable(sight, moves_to(_last_gain(best)))
    elif sight.deals_left:
        best = yield from _best_to_deal_on(tree)
        line = foreseeable(sight, [*moves_to(best), DEAL])
    else:
        return None
    return None if line[0] in avoid else Plan(line, best.score)


def _last_gain(node: Node) -> Node:
    """Where the way to a node last turned a card or completed a run. The rest can wait."""
    while node.parent and node.parent.tally & PROGRESS == node.tally & PROGRESS:
        node = node.parent
    return node


def _best_to_deal_on(tree: Tree) -> Search[Node]:
    filled = []
    for node in nlargest(_TABLES_TO_FILL, tree.nodes.values(), key=_score):
        filled.append(_fill_gaps(tree, node))
        yield 1
    return max(filled, key=_score)


def _fill_gaps(tree: Tree, node: Node) -> Node:
    while (gaps := gaps_to_fill(node.table)) and not node.tally & TURNS:
        bud = max(tree.buds(node, filling_steps(node, gaps[0]), anew=True), key=score_of)
        # If the tree has this table already, it has a way there that opens no gap just to fill it.
        node = tree.nodes.get(key_of(bud)) or tree.grow(bud)
    return node
