"""Counting nodes. A node is the work of examining one position in the beam search; all other
work is counted as the nodes that would take as long, so that a budget stands for a time.
"""

from collections.abc import Iterator
from typing import Final, TypeVar

from engine.search import Search
from engine.solver import scrap

T = TypeVar("T")

NODES_PER_SECOND: Final = 25_000
"""Roughly, for Pyodide on a phone."""

NODES_PER_SLICE: Final = 32
"""Work between two yields. A slice may run to a few times this."""

NODES_PER_SWEEP: Final = 15

CHORES_PER_NODE: Final = 12
"""A chore is a small job on one position, such as storing it."""
CHORES_PER_SLICE: Final = CHORES_PER_NODE * NODES_PER_SLICE


def within(nodes: int | None, search: Search[T]) -> Search[T | None]:
    """The answer of `search`, or None once it has used `nodes`.

    Tiny slices are joined up, and scrap is cleared between slices. That work is reported, so
    that the caller can pause, but never charged: the scrap may be another search's.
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
            while scrap.sweep():
                yield NODES_PER_SWEEP
    yield unreported
    return None


def batches(items: list[T], size: int) -> Iterator[list[T]]:
    for start in range(0, len(items), size):
        yield items[start : start + size]
