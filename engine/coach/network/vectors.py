"""A vector of whole numbers packed into one integer, so that `+` and `*` work on all at once."""

from array import array
from typing import Final

Vector = int

LENGTH: Final = 96
"""Shorter vectors end in zeros."""

_BYTES: Final = 4
"""A layer's sums count in millionths, so there is room for any within 2,000 of zero."""
_SIGN: Final = 8 * _BYTES - 1
_ONES: Final = int.from_bytes((1).to_bytes(_BYTES, "little") * LENGTH, "little")


def from_bytes(values: bytes) -> Vector:
    """Each byte holds a number from -128 to 127, plus 128."""
    spaced = bytearray(_BYTES * LENGTH)
    spaced[::_BYTES] = values.ljust(LENGTH, b"\x80")
    return int.from_bytes(spaced, "little") - 128 * _ONES


def positive_part(vector: Vector) -> Vector:
    """Zero in place of each negative number.

    >>> list(numbers(positive_part(3 * from_bytes(bytes([130, 120, 128, 129])))))[:4]
    [6, 0, 0, 3]
    """
    raised = vector + (_ONES << _SIGN)  # A number's top bit is now set unless it is negative.
    kept = raised >> _SIGN & _ONES
    return raised & (kept << _SIGN) - kept


def numbers(vector: Vector) -> "array[int]":
    top_bits = _ONES << _SIGN
    return array("i", (vector + top_bits ^ top_bits).to_bytes(_BYTES * LENGTH, "little"))
