"""The few plans in a searched tree that are worth ranking, the best score first."""

from collections import Counter
from heapq import nlargest
from operator import attrgetter
from typing import Final, NamedTuple

from engine.coach.column_ends import GAPS, TURNS
from engine.coach.observation import gaps_to_fill
from engine.coach.search.beam import Limits, beam
from engine.coach.search.nodes import Node, child_key, child_score
from engine.coach.search.steps import filling_steps
from engine.coach.search.tree import Tree
from engine.search import Search

_ROOM_FOR_KINDS: Final = 4
"""No kind may crowd out the rest. Plans of a kind turn one card, and all keep a gap or none do."""
_ROOM_FOR_OTHERS: Final = 32
"""Places that are enough for all the other kinds."""
_TABLES_A_CANDIDATE: Final = 2
"""The best table before its gaps are filled is not always the best after."""
FOLLOW_UP: Final = Limits(width=0, width_after_turn=2, patience=2, nodes=100)

_score: Final = attrgetter("score")


class Candidate(NamedTuple):
    reveal: Node
    """Where the plan ends: a card has just turned, or the stock is to be dealt."""
    follow_up: Node
    """The best table that could follow, whatever the turned card is."""

    @property
    def score(self) -> int:
        return self.follow_up.score


def ways_to_turn(tree: Tree, limits: Limits) -> Search[list[Candidate]]:
    firsts: dict[int, Candidate] = {}
    for node in sorted(
        (n for n in tree.nodes.values() if n.end_counts & TURNS), key=_score, reverse=True
    ):
        first = node
        while first.parent and first.parent.end_counts & TURNS:
            first = first.parent
        firsts.setdefault(first.key, Candidate(first, node))
    yield 0

    candidates: list[Candidate] = []
    kinds: Counter[tuple[int, bool]] = Counter()
    most = limits.candidates
    most_of_a_kind = max(1, most // _ROOM_FOR_KINDS, most - _ROOM_FOR_OTHERS)
    for candidate in firsts.values():
        kind = candidate.reveal.step[0], bool(candidate.reveal.end_counts & GAPS)
        kinds[kind] += 1
        if kinds[kind] <= most_of_a_kind and len(candidates) < most:
            if limits.follows_up:
                candidate = yield from followed_up(tree, candidate)
            candidates.append(candidate)
    return sorted(candidates, key=_score, reverse=True)


def followed_up(tree: Tree, candidate: Candidate, limits: Limits = FOLLOW_UP) -> Search[Candidate]:
    """Search on from the turn alone, for a better follow-up.

    The tree keeps one path to each table, so it may have credited that follow-up to another turn.
    """
    branch = tree.branch(candidate.reveal)
    yield from beam(branch, limits)
    best = max(candidate.follow_up, *branch.nodes.values(), key=_score)
    return Candidate(candidate.reveal, best)


def ways_to_deal(tree: Tree, most: int, *, onto_empty: bool) -> Search[list[Candidate]]:
    filled = {}
    for node in nlargest(_TABLES_A_CANDIDATE * most, tree.nodes.values(), key=_score):
        ready = node if onto_empty else _fill_gaps(tree, node)
        filled[ready.key] = Candidate(ready, ready)
        yield 1
    return nlargest(most, filled.values(), key=_score)


def _fill_gaps(tree: Tree, node: Node) -> Node:
    while (gaps := gaps_to_fill(node.table)) and not node.end_counts & TURNS:
        child = max(tree.children(node, filling_steps(node, gaps[0]), anew=True), key=child_score)
        # If the tree has this table already, its path there opens no gap just to fill it.
        node = tree.nodes.get(child_key(child)) or tree.add(child)
    return node
