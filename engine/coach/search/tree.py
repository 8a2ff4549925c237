"""The tables that can be reached from the one in view, with one path to each.

A path may run on past a turned card, which stays where it is since no one knows it. Those later
moves are never hinted, but they show what the turn leaves possible.
"""

from collections.abc import Iterable

from engine.coach.search.nodes import Child, Node, Step
from engine.coach.search.scorer import Scorer


class Tree:
    def __init__(self, scorer: Scorer, root: Node) -> None:
        self._scorer = scorer
        self.root = root._replace(peak=root.score)
        self.nodes: dict[int, Node] = {root.key: root}
        """Every node built, by key."""

    def branch(self, node: Node) -> "Tree":
        """A new tree from one of this one's nodes, which scores its tables in the same way."""
        return Tree(self._scorer, node)

    def children(self, node: Node, steps: Iterable[Step], *, anew: bool = False) -> list[Child]:
        """Where the steps lead. Tables seen before are left out, unless `anew`."""
        return self._scorer.children(node, steps, () if anew else self.nodes)

    def add(self, child: Child) -> Node:
        _, score, key, credit, parent, step, transfer = child
        piles = parent.piles.copy()
        piles[step[0]], piles[step[1]] = transfer.source, transfer.target
        worth, ends = parent.worth + transfer.worth, parent.end_counts + transfer.end_counts
        peak = score if score > parent.peak else parent.peak
        fields = score, key, worth, ends, credit, peak, piles, parent, step
        node = self.nodes[key] = tuple.__new__(Node, fields)  # `Node(...)` adds a Python call.
        return node
