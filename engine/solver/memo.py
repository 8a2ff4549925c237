"""A cache for the searches' inner loops."""

from collections.abc import Callable
from typing import Final, TypeVar

K = TypeVar("K")
V = TypeVar("V")

_LIMIT: Final = 4000
"""Few enough entries to free within one slice."""


class Memo(dict[K, V]):
    """`memo[key]` is `function(key)`. Unlike `functools.cache`, it is freed with its search."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self._function = function

    def __missing__(self, key: K) -> V:
        if len(self) >= _LIMIT:
            self.clear()
        value = self[key] = self._function(key)
        return value
