"""A limit on work that the player did not ask for, since it costs battery."""

from typing import Final, TypeVar

from engine.search import Search
from engine.solver import NODES_PER_SECOND

T = TypeVar("T")

NODES_A_GAME: Final = 2 * NODES_PER_SECOND


class Allowance:
    """Nodes that a game's searches share. One that is dropped has paid for what it did."""

    def __init__(self, nodes: int = NODES_A_GAME) -> None:
        self.left = nodes

    def spend(self, search: Search[T], *, keep: int = 0) -> Search[T | None]:
        """The answer of `search`, or None if the allowance falls to `keep` first."""
        while self.left > keep:
            try:
                nodes = next(search)
            except StopIteration as stop:
                answer: T = stop.value
                return answer
            self.left -= nodes
            yield nodes
        return None
