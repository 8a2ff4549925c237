"""Freeing big containers a little at a time.

Python frees a container in one go, and a wide beam's would delay a tap by tens of milliseconds.
A search that is dropped cannot pause to free its own, so all searches share one backlog, and
whichever runs next works through it between its slices.
"""

from typing import Any, Final

_Container = list[Any] | set[Any] | dict[Any, Any]

_ENTRIES_PER_SLICE: Final = 400

_backlog: Final[list[_Container]] = []


def add(*containers: _Container) -> None:
    """Take over containers that nothing will read again. Small ones are freed at once."""
    _backlog.extend([each for each in containers if len(each) > _ENTRIES_PER_SLICE // 2])


def free_some() -> bool:
    """Free one slice's worth of the backlog, and say whether there was anything to free."""
    if not _backlog:
        return False
    container = _backlog[-1]
    remove_one = container.popitem if isinstance(container, dict) else container.pop
    for _ in range(min(len(container), _ENTRIES_PER_SLICE)):
        remove_one()
    if not container:
        _backlog.pop()
    return True
