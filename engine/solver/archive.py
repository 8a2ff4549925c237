"""The exhaustive search's memory: compact, exact, and never slow to grow or to free."""

from array import array
from typing import Final

_SHELVES: Final = 8192
_MARK: Final = b"\xff"
_INDEX_BYTES: Final = 8


class Archive:
    """Distinct layouts in the order they were reached, each with the index of its parent.

    A set would stall the caller whenever it grew or was freed, as it holds an object an entry.
    Here layouts lie end to end on a fixed number of shelves, between marks that no layout holds.
    `hash` picks the shelf, and has no effect on any answer.
    """

    def __init__(self) -> None:
        self._shelves = [_MARK] * _SHELVES
        self._places = array("I")
        self._parents = array("I")
        self.bytes_held = 0

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: int) -> bytes:
        start, number = divmod(self._places[index], _SHELVES)
        shelf = self._shelves[number]
        return shelf[start : shelf.index(_MARK, start)]

    def add(self, layout: bytes, parent: int) -> bool:
        """Keep a layout if it is new, and say whether it was."""
        number = hash(layout) % _SHELVES
        shelf, entry = self._shelves[number], layout + _MARK
        if _MARK + entry in shelf:
            return False
        self._shelves[number] = shelf + entry
        self._places.append(len(shelf) * _SHELVES + number)
        self._parents.append(parent)
        self.bytes_held += len(entry) + _INDEX_BYTES
        return True

    def path_to(self, index: int) -> list[bytes]:
        """The layouts from the first, which is left out, to the one at `index`."""
        path = []
        while index:
            path.append(self[index])
            index = self._parents[index]
        return path[::-1]
