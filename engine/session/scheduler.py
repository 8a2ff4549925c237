"""Shares the engine's spare time among the searches under way."""

from typing import Final, Literal, get_args

from engine.search import Search
from engine.solver import NODES_PER_SECOND

Priority = Literal["asked", "endgame", "deals"]
"""The most urgent first. Each holds one search."""

_NODES_A_SLICE: Final = NODES_PER_SECOND // 400
"""A search may pause more often than is worth a trip across the bridge."""


class Scheduler:
    def __init__(self) -> None:
        self._searches: dict[Priority, Search[None]] = {}

    def __contains__(self, priority: Priority) -> bool:
        return priority in self._searches

    @property
    def busy(self) -> bool:
        return bool(self._searches)

    def run(self, priority: Priority, search: Search[None] | None) -> None:
        """Drop the search of this priority, and take up `search` if there is one."""
        self._searches.pop(priority, None)
        if search:
            self._searches[priority] = search

    def work(self) -> None:
        """Run one short slice of the most urgent search."""
        priority = next((each for each in get_args(Priority) if each in self._searches), None)
        if priority is None:
            return
        spent = 0
        for nodes in self._searches[priority]:
            spent += max(1, nodes)
            if spent >= _NODES_A_SLICE:
                return
        del self._searches[priority]
