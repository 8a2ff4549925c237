"""A complete search's visited set, which is also the breadth-first search's queue."""

from array import array
from typing import Final

_BUCKETS: Final = 8192
_DELIMITER: Final = b"\xff"
_INDEX_BYTES: Final = 8


class Visited:
    """Distinct states in the order they were reached, each with the index of its parent.

    A `set` holds one object for each entry, so resizing or freeing it would stall the caller.
    This is a hash table with a fixed number of buckets. Each is one byte string of states, parted
    by a byte that no state contains. `hash` picks the bucket, and has no effect on any answer.
    """

    def __init__(self) -> None:
        self._buckets = [_DELIMITER] * _BUCKETS
        self._offsets = array("I")
        self._parents = array("I")
        self.bytes_held = 0

    def __len__(self) -> int:
        return len(self._offsets)

    def __getitem__(self, index: int) -> bytes:
        start, number = divmod(self._offsets[index], _BUCKETS)
        bucket = self._buckets[number]
        return bucket[start : bucket.index(_DELIMITER, start)]

    def __contains__(self, state: bytes) -> bool:
        return _DELIMITER + state + _DELIMITER in self._buckets[hash(state) % _BUCKETS]

    def add(self, state: bytes, parent: int = 0) -> bool:
        """Keep a state if it is new, and say whether it was."""
        number = hash(state) % _BUCKETS
        bucket, entry = self._buckets[number], state + _DELIMITER
        if _DELIMITER + entry in bucket:
            return False
        self._buckets[number] = bucket + entry
        self._offsets.append(len(bucket) * _BUCKETS + number)
        self._parents.append(parent)
        self.bytes_held += len(entry) + _INDEX_BYTES
        return True

    def path_to(self, index: int) -> list[bytes]:
        """The states from the first, which is left out, to the one at `index`."""
        path = []
        while index:
            path.append(self[index])
            index = self._parents[index]
        return path[::-1]
