"""The tables that can be reached from the one in view, and the score of getting to each.

A plan may run on past a turned card, which stays where it is since no one knows it. Those later
moves are never hinted, but they show what the turn leaves possible.
"""

from collections.abc import Iterable, Mapping
from operator import itemgetter
from typing import Final, NamedTuple

from engine.coach.census import ONE, take_census
from engine.coach.evaluation import Evaluation
from engine.coach.piles import Pile, Piles, Transfer
from engine.coach.sight import Sight, Table
from engine.coach.tally import GAPS, TURNS, count_gaps
from engine.position import COLUMN_COUNT

WIN: Final = 10**8

Step = tuple[int, int, int, int, int]
"""Source, target, cards moved, cards that come back in exchange, and the moves that it takes."""


class Node(NamedTuple):
    score: int
    key: int
    worth: int
    """Of the columns alone."""
    tally: int
    credit: int
    """What the way here adds to the score: the first turn, less the moves."""
    peak: int
    """The best score on the way here."""
    piles: list[Pile]
    parent: "Node | None"
    step: Step

    @property
    def table(self) -> Table:
        return tuple(pile.shown for pile in self.piles)


Bud = tuple[int, int, int, int, Node, Step, Transfer]
"""A node not yet built: promise, score, key, credit and the way to it. Most never are built, and
a plain tuple is the cheapest thing to make."""
promise_of: Final = itemgetter(0)
score_of: Final = itemgetter(1)
key_of: Final = itemgetter(2)


class Tree:
    def __init__(self, sight: Sight, weights: Mapping[str, int]) -> None:
        self._weights = weights
        self._evaluation = Evaluation(weights, take_census(sight))
        self._piles = Piles(self._evaluation)
        self._ends: dict[int, int] = {}
        self._can_win = not sight.deals_left

        piles = [self._piles.pile(column) for column in sight.table]
        worth, tally = sum(pile.worth for pile in piles), sum(pile.tally for pile in piles)
        score = (worth + self._ends_worth(tally)) * (ONE + weights["at_turn_share"]) // ONE
        key = sum(pile.key for pile in piles)
        self.root = Node(score, key, worth, tally, 0, score, piles, None, (0, 0, 0, 0, 0))
        self.nodes: dict[int, Node] = {key: self.root}
        """Every node built, by key."""
        self._met = {key}

    def branch(self, node: Node) -> "Tree":
        """A new tree from one of this one's nodes, which scores its tables in the same way."""
        branch = object.__new__(Tree)
        vars(branch).update(vars(self), nodes={node.key: node}, _met={node.key})
        branch.root = node._replace(peak=node.score)
        return branch

    def rule_out(self, steps: Iterable[Step]) -> None:
        """Keep out the tables that these first steps lead to, however else they are reached."""
        self._met.update(map(key_of, self.buds(self.root, steps)))

    def buds(self, node: Node, steps: Iterable[Step], *, anew: bool = False) -> list[Bud]:
        """Where the steps lead. Tables met before are left out, unless `anew`."""
        _, node_key, node_worth, node_tally, node_credit, peak, piles, _, _ = node
        w, ends, transfer_of = self._weights, self._ends, self._piles.transfer
        known = () if anew else self._met
        buds = []
        for step in steps:
            source, target, size, size_back, moves = step
            transfer = transfer_of(piles[source], piles[target], size, size_back)
            key = node_key + transfer.key
            if key in known:
                continue
            tally = node_tally + transfer.tally
            score = node_worth + transfer.worth + (ends.get(tally) or self._ends_worth(tally))
            credit = node_credit + w["move"] * moves
            if not node_tally & TURNS:
                # Until a card turns, the table counts twice: as the end of the plan, and as the
                # last that is certain to be played.
                share = score * w["at_turn_share"] // ONE
                if tally & TURNS:
                    credit += share + self._evaluation.turn(tally)
                else:
                    score += share
            score += credit
            # Good plans often dip before they gain, above all by spending a gap.
            promise = score + (w["promise_gap"] if tally & GAPS else 0)
            if score < peak:
                promise += (peak - score) * w["promise_dip"] // ONE
            buds.append((promise, score, key, credit, node, step, transfer))
        return buds

    def grow(self, bud: Bud) -> Node:
        _, score, key, credit, parent, step, transfer = bud
        piles = parent.piles.copy()
        piles[step[0]], piles[step[1]] = transfer.source, transfer.target
        worth, tally = parent.worth + transfer.worth, parent.tally + transfer.tally
        peak = score if score > parent.peak else parent.peak
        node = self.nodes[key] = Node(score, key, worth, tally, credit, peak, piles, parent, step)
        self._met.add(key)
        return node

    def _ends_worth(self, tally: int) -> int:
        won = self._can_win and count_gaps(tally) == COLUMN_COUNT
        worth = self._ends[tally] = WIN if won else self._evaluation.ends(tally)
        return worth
