"""The beam search between two deals. Each level holds positions one step further on."""

from operator import itemgetter
from typing import Final

from engine.search import Search
from engine.solver.beam.columns import ColumnFactory, LinkedColumn
from engine.solver.beam.config import BeamConfig
from engine.solver.beam.moves import Options, combinations, promising_moves
from engine.solver.beam.nodes import RawMove, Scored, SolverNode
from engine.solver.beam.packed_score import CORE_MASK, KEY_MASK, scorer
from engine.solver.beam.shortlist import Shortlist
from engine.solver.pacing import NODES_PER_SLICE, STORES_PER_NODE, STORES_PER_SLICE, batches

_SEEN_LIMIT: Final = 18_000
"""Positions to remember. A bigger set could not grow within one slice."""

_Successor = tuple[int, int, int, SolverNode, RawMove, LinkedColumn, LinkedColumn]
"""A move not yet made: its score with and without the cost of a revisit, the packed score after
it, the node before it, the move, and the two columns that it leaves."""

_depth: Final = itemgetter(3)


class Beam:
    """A beam `width` positions wide, which stops short of lines of `depth_limit` actions."""

    def __init__(
        self, factory: ColumnFactory, config: BeamConfig, width: int, depth_limit: int
    ) -> None:
        self._factory = factory
        self._combines = config.combines
        self._score = scorer(config.weights)
        self._revisit_cost = config.weights.revisit
        self._width = width
        self._depth_limit = depth_limit
        self._seen: set[int] = set()
        self._revisit_costs: dict[int, int] = {}

    def run(
        self, roots: list[SolverNode], patience: int, shortlist: Shortlist | None = None
    ) -> Search[SolverNode | None]:
        """Search until `patience` levels bring no gain, or return a node with an empty table."""
        try:
            return (yield from self._descend(roots, patience, shortlist))
        finally:
            self._clear()

    def _descend(
        self, roots: list[SolverNode], patience: int, shortlist: Shortlist | None
    ) -> Search[SolverNode | None]:
        # A root joins at the level of its own depth, so a level compares lines of one length.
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

    def _admit(self, root: SolverNode) -> Scored:
        self._seen.add(root[0] & KEY_MASK)
        return self._score(root[0]), root

    def _next_level(self, level: list[Scored]) -> Search[list[Scored]]:
        successors: list[_Successor] = []
        try:
            for batch in batches(level, NODES_PER_SLICE):
                options = self._options(batch)
                self._expand(options, successors)
                # The start of a combination counts as two thirds of a node.
                yield (len(batch) + 2 * len(options)) // 3
            if len(self._seen) > _SEEN_LIMIT:
                self._clear()
            successors.sort(key=itemgetter(0))
            yield len(level) // STORES_PER_NODE
            chosen: dict[int, Scored] = {}
            for choices in batches(successors, STORES_PER_SLICE):
                self._select(choices, chosen)
                yield min(len(choices), self._width) // STORES_PER_NODE
                if len(chosen) == self._width:
                    break
            return list(chosen.values())
        finally:
            self._factory.discard(level)
            self._factory.discard(successors)

    def _clear(self) -> None:
        self._factory.discard(self._seen)
        self._factory.discard(self._revisit_costs)
        self._seen, self._revisit_costs = set(), {}

    def _options(self, batch: list[Scored]) -> Options:
        if self._combines:
            return [option for _, node in batch for option in combinations(node, self._factory)]
        return [(node, promising_moves(node)) for _, node in batch]

    def _expand(self, options: Options, successors: list[_Successor]) -> None:
        """Score every one of these moves that leads somewhere new. The hottest loop."""
        without, stack, unpack_score = self._factory.without, self._factory.stack, self._score
        seen, revisit_cost = self._seen, self._revisit_costs.get
        for node, moves in options:
            packed, columns, _, _ = node
            for move in moves:
                source, target, size = move
                origin, landing = columns[source], columns[target]
                left = origin.below if size == origin.size else without(origin, size)
                grown = stack(landing, origin.end + size - 1, size)
                after = packed - origin.packed - landing.packed + left.packed + grown.packed
                if after & KEY_MASK not in seen:
                    score = unpack_score(after)
                    priority = score + revisit_cost(after & CORE_MASK, 0)
                    successors.append((priority, score, after, node, move, left, grown))

    def _select(self, successors: list[_Successor], level: dict[int, Scored]) -> None:
        """Make the best moves, at most one for each core, so that the beam stays varied."""
        seen, revisit_costs = self._seen, self._revisit_costs
        for _, score, packed, parent, move, left, grown in successors:
            core = packed & CORE_MASK or packed & KEY_MASK
            if core in level:
                continue
            seen.add(packed & KEY_MASK)
            revisit_costs[core] = revisit_costs.get(core, 0) + self._revisit_cost
            _, columns, path, depth = parent
            columns = columns.copy()
            columns[move[0]], columns[move[1]] = left, grown
            level[core] = score, (packed, columns, (path, move), depth + 1)
            if len(level) == self._width:
                break
