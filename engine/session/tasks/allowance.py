"""A limit on work that the player did not ask for, since it costs battery."""

from typing import TypeVar

from engine.search import Search

T = TypeVar("T")


class Allowance:
    """Nodes that several searches share. A search that is dropped has paid for what it did."""

    def __init__(self, nodes: int) -> None:
        self.left = nodes

    def spend(self, search: Search[T]) -> Search[T | None]:
        """The answer of `search`, or None if the allowance runs out first."""
        while self.left > 0:
            try:
                nodes = next(search)
            except StopIteration as stop:
                answer: T = stop.value
                return answer
            self.left -= nodes
            yield nodes
        return None
