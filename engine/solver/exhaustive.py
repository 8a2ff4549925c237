"""Breadth-first search over every legal action: the only search that can prove a negative."""

from array import array
from collections.abc import Callable
from typing import Final, Literal

from engine.actions import Line
from engine.position import Position
from engine.search import Search
from engine.solver.layouts import Layouts, hidden_count, is_cleared

Finding = Line | Literal["impossible", "too big"]
"""A shortest line to the goal, a proof that there is none, or neither."""

MEMORY_LIMIT: Final = 24_000_000
"""Bytes of layouts that one search may hold."""

_LAYOUTS_PER_NODE: Final = 2
"""Making this many layouts takes about as long as a node of the beam search."""
_LAYOUTS_PER_SLICE: Final = 200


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
    archive = _Archive()
    archive.add(layouts.start, parent=0)
    index = made = 0
    while index < len(archive):
        if archive.bytes_held > MEMORY_LIMIT:
            return "too big"
        for layout in layouts.following(archive[index]):
            made += 1
            if archive.add(layout, parent=index) and is_goal(layout):
                return layouts.line_through(archive.path_to(len(archive) - 1))
        index += 1
        if made >= _LAYOUTS_PER_SLICE:
            yield made // _LAYOUTS_PER_NODE
            made = 0
    return "impossible"


class _Archive:
    """Distinct layouts in the order they were reached, each with the index of its parent.

    A set would stall the caller whenever it grew or was freed, as it holds an object an entry.
    Here layouts lie end to end on a fixed number of shelves, with a mark on either side.
    `hash` picks the shelf, and has no effect on any answer.
    """

    _SHELVES: Final = 8192
    _MARK: Final = b"\xff"
    _INDEX_BYTES: Final = 8

    def __init__(self) -> None:
        self._shelves = [self._MARK] * self._SHELVES
        self._places = array("I")
        self._parents = array("I")
        self.bytes_held = 0

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: int) -> bytes:
        start, number = divmod(self._places[index], self._SHELVES)
        shelf = self._shelves[number]
        return shelf[start : shelf.index(self._MARK, start)]

    def add(self, layout: bytes, parent: int) -> bool:
        """Keep a layout if it is new, and say whether it was."""
        number = hash(layout) % self._SHELVES
        shelf, entry = self._shelves[number], layout + self._MARK
        if self._MARK + entry in shelf:
            return False
        self._shelves[number] = shelf + entry
        self._places.append(len(shelf) * self._SHELVES + number)
        self._parents.append(parent)
        self.bytes_held += len(entry) + self._INDEX_BYTES
        return True

    def path_to(self, index: int) -> list[bytes]:
        """The layouts from the first, which is left out, to the one at `index`."""
        path = []
        while index:
            path.append(self[index])
            index = self._parents[index]
        return path[::-1]
