"""Freeing big tables a little at a time.

Python frees a table in one go, and a wide beam's tables would hold up a tap for tens of
milliseconds. A search that is dropped cannot even pause to do it, so the heap is shared:
whichever search runs next clears it, between its own slices.
"""

from typing import Any, Final

Table = list[Any] | set[Any] | dict[Any, Any]

_ENTRIES_PER_SLICE: Final = 400

_heap: Final[list[Table]] = []


def discard(*tables: Table) -> None:
    """Hand over tables that nothing will read again."""
    _heap.extend([table for table in tables if len(table) > _ENTRIES_PER_SLICE // 2])


def sweep() -> bool:
    """Free one slice's worth of the heap, and say whether there was anything to free."""
    if not _heap:
        return False
    table = _heap[-1]
    remove_one = table.popitem if isinstance(table, dict) else table.pop
    for _ in range(min(len(table), _ENTRIES_PER_SLICE)):
        remove_one()
    if not table:
        _heap.pop()
    return True
