"""Scoring nodes: the evaluator's opinion of the table, plus the worth of the path to it."""

from collections.abc import Container, Iterable
from functools import cache
from typing import Final, NamedTuple

from engine.coach.card_counts import ONE
from engine.coach.column_ends import GAPS, TURNS, count_gaps
from engine.coach.evaluation import WeightedEvaluator
from engine.coach.observation import Tableau
from engine.coach.search.nodes import Child, Node, Step
from engine.coach.search.piles import Piles
from engine.core.position import COLUMN_COUNT

WIN: Final = 10**8


class PathWeights(NamedTuple):
    """The weights that belong to the search, whichever evaluator it asks."""

    move: int
    """Added to the score for each move."""
    at_turn_share: int
    """In hundredths: how much the table at the first turn counts, on top of the final one."""
    priority_gap: int
    """Added to the priority of a table that has a gap."""
    priority_dip: int
    """In hundredths: how much of a fall from the path's best score the priority overlooks."""


class Scorer:
    """Holds the caches that a tree shares with its branches."""

    def __init__(
        self, evaluator: WeightedEvaluator, weights: PathWeights, *, can_win: bool
    ) -> None:
        self._evaluator = evaluator
        self._weights = weights
        self._can_win = can_win
        self._piles = Piles(evaluator)
        self._ends: dict[int, int] = {}
        self._turn_worth = cache(evaluator.turn)

    def root(self, table: Tableau) -> Node:
        piles = [self._piles.pile(column) for column in table]
        worth, ends = sum(pile.worth for pile in piles), sum(pile.end_counts for pile in piles)
        score = (worth + self._ends_worth(ends)) * (ONE + self._weights.at_turn_share) // ONE
        key = sum(pile.key for pile in piles)
        return Node(score, key, worth, ends, 0, score, piles, None, (0, 0, 0, 0, 0))

    def children(self, node: Node, steps: Iterable[Step], skip: Container[int]) -> list[Child]:
        """Where the steps lead, apart from the tables whose keys are in `skip`."""
        _, node_key, node_worth, node_ends, node_credit, peak, piles, _, _ = node
        per_move, at_turn_share, priority_gap, priority_dip = self._weights
        known_ends, known_transfer = self._ends.get, self._piles.transfers.get
        children, has_turned = [], node_ends & TURNS
        for step in steps:
            source, target, size, size_back, moves = step
            move = piles[source], piles[target], size, size_back
            transfer = known_transfer(move) or self._piles.transfer(*move)
            key = node_key + transfer.key
            if key in skip:
                continue
            ends = node_ends + transfer.end_counts
            score = node_worth + transfer.worth + (known_ends(ends) or self._ends_worth(ends))
            credit = node_credit + per_move * moves
            if not has_turned:
                # The table at the first turn is the last that is sure to be reached, so it counts
                # extra. Until a card turns, the latest table stands in for it.
                share = score * at_turn_share // ONE
                if ends & TURNS:
                    credit += share + self._turn_worth(ends)
                else:
                    score += share
            score += credit
            # Good plans often dip before they gain, above all by spending a gap.
            priority = score + (priority_gap if ends & GAPS else 0)
            if score < peak:
                priority += (peak - score) * priority_dip // ONE
            children.append((priority, score, key, credit, node, step, transfer))
        return children

    def _ends_worth(self, end_counts: int) -> int:
        won = self._can_win and count_gaps(end_counts) == COLUMN_COUNT
        worth = self._ends[end_counts] = WIN if won else self._evaluator.ends(end_counts)
        return worth
