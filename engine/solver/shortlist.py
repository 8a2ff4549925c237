"""The positions worth dealing onto, gathered from every level of a stage."""

from engine.search import Search
from engine.solver import scrap
from engine.solver.budget import CHORES_PER_NODE, CHORES_PER_SLICE, NODES_PER_SLICE, batches
from engine.solver.nodes import Node, Scored, lowest
from engine.solver.tally import CORE_MASK, KEY_MASK


class Shortlist:
    """The `size` best positions offered, at most one for each core."""

    def __init__(self, size: int, action_cost: int) -> None:
        self._size = size
        self._action_cost = action_cost
        self._entries: dict[int, Scored] = {}
        self._bar: int | None = None

    def offer(self, level: list[Scored]) -> Search[None]:
        for batch in batches(level, CHORES_PER_SLICE):
            self._add(batch)
            yield len(batch) // CHORES_PER_NODE
        if len(self._entries) > self._size + CHORES_PER_SLICE:
            yield from self._raise_bar()

    def best(self) -> list[Node]:
        return lowest(self._size, self._entries.values())

    def clear(self) -> None:
        scrap.discard(self._entries)
        self._entries, self._bar = {}, None

    def _add(self, batch: list[Scored]) -> None:
        entries, bar = self._entries, self._bar
        for score, node in batch:
            tally, _, _, depth = node
            score += depth * self._action_cost
            if bar is None or score < bar:
                core = tally & CORE_MASK or tally & KEY_MASK
                if core not in entries or score < entries[core][0]:
                    entries[core] = score, node

    def _raise_bar(self) -> Search[None]:
        """Drop the entries that can no longer make the list, and refuse their like from now on."""
        entries = self._entries
        yield NODES_PER_SLICE
        self._bar = bar = sorted([score for score, _ in entries.values()])[self._size]
        yield NODES_PER_SLICE
        worst = [core for core, (score, _) in entries.items() if score > bar]
        scrap.discard([entries.pop(core) for core in worst])
        yield NODES_PER_SLICE
