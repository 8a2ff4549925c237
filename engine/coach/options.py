"""The few ways on from a searched tree that deserve a closer look, the best first."""

from collections import Counter
from heapq import nlargest
from operator import attrgetter
from typing import Final, NamedTuple

from engine.coach.searches import beam
from engine.coach.sight import gaps_to_fill
from engine.coach.steps import filling_steps
from engine.coach.style import Effort
from engine.coach.tally import GAPS, TURNS
from engine.coach.tree import Node, Tree, key_of, score_of
from engine.search import Search

_MOST_OPTIONS: Final = 12
_MOST_ALIKE: Final = 3
"""Of those that turn the same card, with or without a gap to spare."""
_TABLES_TO_FILL: Final = 24
"""The best table before its gaps are filled is not always the best after."""
_FOLLOW_UP: Final = Effort(width=0, width_after_turn=2, patience=2, nodes=100)

_score: Final = attrgetter("score")


class Option(NamedTuple):
    reveal: Node
    """Where the plan ends: a card has just turned, or the stock is to be dealt."""
    sequel: Node
    """The best table that could follow, whatever the turned card is."""

    @property
    def score(self) -> int:
        return self.sequel.score


def ways_to_turn(tree: Tree) -> Search[list[Option]]:
    firsts: dict[int, Option] = {}
    for node in sorted(
        (n for n in tree.nodes.values() if n.tally & TURNS), key=_score, reverse=True
    ):
        first = node
        while first.parent and first.parent.tally & TURNS:
            first = first.parent
        firsts.setdefault(first.key, Option(first, node))
    yield 0

    options: list[Option] = []
    kinds: Counter[tuple[int, bool]] = Counter()
    for reveal, sequel in firsts.values():
        kind = reveal.step[0], bool(reveal.tally & GAPS)
        kinds[kind] += 1
        if kinds[kind] <= _MOST_ALIKE and len(options) < _MOST_OPTIONS:
            # The tree keeps one way to each table, so it may credit this sequel to another turn.
            branch = tree.branch(reveal)
            yield from beam(branch, _FOLLOW_UP)
            options.append(Option(reveal, max(sequel, *branch.nodes.values(), key=_score)))
    return sorted(options, key=_score, reverse=True)


def ways_to_deal(tree: Tree, *, onto_empty: bool) -> Search[list[Option]]:
    filled = {}
    for node in nlargest(_TABLES_TO_FILL, tree.nodes.values(), key=_score):
        ready = node if onto_empty else _fill_gaps(tree, node)
        filled[ready.key] = Option(ready, ready)
        yield 1
    return nlargest(_MOST_OPTIONS, filled.values(), key=_score)


def _fill_gaps(tree: Tree, node: Node) -> Node:
    while (gaps := gaps_to_fill(node.table)) and not node.tally & TURNS:
        bud = max(tree.buds(node, filling_steps(node, gaps[0]), anew=True), key=score_of)
        # If the tree has this table already, it has a way there that opens no gap just to fill it.
        node = tree.nodes.get(key_of(bud)) or tree.grow(bud)
    return node
