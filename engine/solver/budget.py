"""Counting nodes. A node is the work of examining one position in the beam search; all other
work is counted as the nodes that would take as long, so that a budget stands for a time.
"""

from collections.abc import Iterator
from typing import Final, TypeVar

from engine.search import Search
from engine.solver import deferred_free

T = TypeVar("T")

NODES_PER_SECOND: Final = 25_000
"""Roughly, for Pyodide on a phone."""

NODES_PER_SLICE: Final = 32
"""Work between two yields. A slice may run to a few times this."""

NODES_PER_FREE: Final = 15
"""The work of one call of `deferred_free.free_some`."""

STORES_PER_NODE: Final = 12
"""Sorting or storing a position is this many times cheaper than examining one."""
STORES_PER_SLICE: Final = STORES_PER_NODE * NODES_PER_SLICE


def within(nodes: int | None, search: Search[T]) -> Search[T | None]:
    """The answer of `search`, or None once it has used `nodes`.

    Tiny slices are joined up, and deferred memory is freed between slices. Freeing is reported,
    so that the caller can pause, but not charged: it may be left over from another search, and
    must not change this one's answer.
    """
    spent = unreported = 0
    while nodes is None or spent < nodes:
        try:
            step = next(search)
        except StopIteration as stop:
            answer: T = stop.value
            yield unreported
            return answer
        spent += step
        unreported += step
        if unreported >= NODES_PER_SLICE:
            yield unreported
            unreported = 0
            while deferred_free.free_some():
                yield NODES_PER_FREE
    yield unreported
    return None


def batches(items: list[T], size: int) -> Iterator[list[T]]:
    for start in range(0, len(items), size):
        yield items[start : start + size]
