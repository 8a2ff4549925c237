"""Breadth-first search over every legal action: the only search that can prove a negative."""

from collections.abc import Callable
from typing import Final, Literal

from engine.actions import Line
from engine.position import Position
from engine.search import Search
from engine.solver.archive import Archive
from engine.solver.layouts import Layouts, hidden_count, is_cleared

Finding = Line | Literal["impossible", "too big"]
"""A shortest line to the goal, a proof that there is none, or neither."""

MEMORY_LIMIT: Final = 16_000_000
"""Bytes of layouts that one search may hold."""

_LAYOUTS_PER_NODE: Final = 4


def find_win(position: Position, *, deal_onto_empty: bool = False) -> Search[Finding]:
    return _find(Layouts(position, deal_onto_empty=deal_onto_empty), is_cleared)


def find_progress(position: Position) -> Search[Finding]:
    """Look for a way to turn a card or complete a run, in a position with no stock."""
    layouts = Layouts(position)
    length, hidden = len(layouts.start), position.hidden_count
    return _find(layouts, lambda layout: len(layout) < length or hidden_count(layout) < hidden)


def _find(layouts: Layouts, is_goal: Callable[[bytes], bool]) -> Search[Finding]:
    if is_goal(layouts.start):
        return ()
    archive = Archive()
    archive.add(layouts.start, parent=0)
    index = 0
    while index < len(archive):
        if archive.bytes_held > MEMORY_LIMIT:
            return "too big"
        following = layouts.following(archive[index])
        for layout in following:
            if archive.add(layout, parent=index) and is_goal(layout):
                return (yield from layouts.line_through(archive.path_to(len(archive) - 1)))
        index += 1
        yield 1 + len(following) // _LAYOUTS_PER_NODE
    return "impossible"
