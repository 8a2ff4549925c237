"""The beam search between two deals. Each level holds positions one action further on."""

from operator import itemgetter
from typing import Final

from engine.search import Search
from engine.solver import scrap
from engine.solver.budget import CHORES_PER_NODE, CHORES_PER_SLICE, NODES_PER_SLICE, batches
from engine.solver.moves import all_moves, promising_moves
from engine.solver.nodes import Node, Scored, Step
from engine.solver.piles import Pile, PileMaker
from engine.solver.shortlist import Shortlist
from engine.solver.tally import CORE_MASK, KEY_MASK, scorer
from engine.solver.weights import Style

_SEEN_LIMIT: Final = 18_000
"""Positions to remember. A bigger set could not grow within one slice."""

Candidate = tuple[int, int, int, Node, Step, Pile, Pile]
"""A move not yet made: its score with and without the cost of a revisit, the tally after it,
the node before it, the step, and the two piles that it leaves."""

_depth: Final = itemgetter(3)


class Stage:
    """A beam `width` positions wide, which stops short of lines of `depth_limit` actions."""

    def __init__(self, maker: PileMaker, style: Style, width: int, depth_limit: int) -> None:
        self._maker = maker
        self._moves = all_moves if style.any_split else promising_moves
        self._score = scorer(style.weights)
        self._revisit_cost = style.weights.revisit
        self._width = width
        self._depth_limit = depth_limit
        self._seen: set[int] = set()
        self._revisit_costs: dict[int, int] = {}

    def run(
        self, roots: list[Node], patience: int, shortlist: Shortlist | None = None
    ) -> Search[Node | None]:
        """Search until `patience` levels bring no gain, or return a node with an empty table."""
        try:
            return (yield from self._descend(roots, patience, shortlist))
        finally:
            self._forget()

    def _descend(
        self, roots: list[Node], patience: int, shortlist: Shortlist | None
    ) -> Search[Node | None]:
        # A root joins at the level of its own depth, so that rivals have used as many actions.
        waiting = sorted(roots, key=_depth, reverse=True)
        level: list[Scored] = []
        best, stalled = None, 0
        for depth in range(min(map(_depth, roots), default=0), self._depth_limit):
            while waiting and _depth(waiting[-1]) == depth:
                level.append(self._admit(waiting.pop()))
            if shortlist:
                yield from shortlist.offer(level)
            stalled += 1
            for score, node in level:
                if not node[0] & KEY_MASK:
                    return node
                if best is None or score < best:
                    best, stalled = score, 0
            if not waiting and (stalled >= patience or not level):
                break
            level = yield from self._next_level(level)
        return None

    def _admit(self, root: Node) -> Scored:
        self._seen.add(root[0] & KEY_MASK)
        return self._score(root[0]), root

    def _next_level(self, level: list[Scored]) -> Search[list[Scored]]:
        candidates: list[Candidate] = []
        try:
            for batch in batches(level, NODES_PER_SLICE):
                self._expand(batch, candidates)
                yield len(batch)
            if len(self._seen) > _SEEN_LIMIT:
                self._forget()
            candidates.sort(key=itemgetter(0))
            yield len(level) // CHORES_PER_NODE
            chosen: dict[int, Scored] = {}
            for choices in batches(candidates, CHORES_PER_SLICE):
                self._select(choices, chosen)
                yield min(len(choices), self._width) // CHORES_PER_NODE
                if len(chosen) == self._width:
                    break
            return list(chosen.values())
        finally:
            scrap.discard(level, candidates)

    def _forget(self) -> None:
        scrap.discard(self._seen, self._revisit_costs)
        self._seen, self._revisit_costs = set(), {}

    def _expand(self, batch: list[Scored], candidates: list[Candidate]) -> None:
        """Score every move from these positions that leads somewhere new. The hottest loop."""
        lift, stack, score_of = self._maker.lift, self._maker.stack, self._score
        moves, seen, revisit_cost = self._moves, self._seen, self._revisit_costs.get
        for _, node in batch:
            tally, piles, _, _ = node
            for step in moves(node):
                source, target, size = step
                giver, taker = piles[source], piles[target]
                left = giver.below if size == giver.size else lift(giver, size)
                grown = stack(taker, giver.end + size - 1, size)
                after = tally - giver.tally - taker.tally + left.tally + grown.tally
                if after & KEY_MASK not in seen:
                    score = score_of(after)
                    priority = score + revisit_cost(after & CORE_MASK, 0)
                    candidates.append((priority, score, after, node, step, left, grown))

    def _select(self, candidates: list[Candidate], level: dict[int, Scored]) -> None:
        """Make the best moves, at most one for each core, so that the beam stays varied."""
        seen, revisit_costs = self._seen, self._revisit_costs
        for _, score, tally, parent, step, left, grown in candidates:
            core = tally & CORE_MASK or tally & KEY_MASK
            if core in level:
                continue
            seen.add(tally & KEY_MASK)
            revisit_costs[core] = revisit_costs.get(core, 0) + self._revisit_cost
            _, piles, trail, depth = parent
            piles = piles.copy()
            piles[step[0]], piles[step[1]] = left, grown
            level[core] = score, (tally, piles, (trail, step), depth + 1)
            if len(level) == self._width:
                break
