"""The features of one choice's candidates, as the row numbers that PyTorch looks up."""

from array import array
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, chain
from math import prod
from typing import NamedTuple

from engine.coach.network import Features
from engine.coach.network.feature_set import FEATURE_SHAPES, Feature, feature_index

*_STARTS, FEATURE_COUNT = accumulate(map(prod, FEATURE_SHAPES.values()), initial=0)
FIRST_ROW = dict(zip(FEATURE_SHAPES, _STARTS, strict=True))
"""The trainer keeps every feature's vectors in one table."""


class Encoded(NamedTuple):
    """Arrays of 16-bit numbers. A group is the features of one part, or of one whole table.

    Rival candidates share most of their groups, so each is stored, and summed, only once.
    """

    rows: bytes
    """Of each group in turn."""
    sizes: bytes
    """How many rows each group has."""
    groups: bytes
    """For each candidate, the numbers of its parts' groups and then of its table's."""


def encode(candidates: Iterable[Features]) -> Encoded:
    numbers: dict[tuple[Feature, ...], int] = {}
    groups = [
        numbers.setdefault(tuple(group), len(numbers))
        for parts, table in candidates
        for group in (*parts, table)
    ]
    arrays = map(_row, chain(*numbers)), map(len, numbers), groups
    return Encoded(*(array("h", values).tobytes() for values in arrays))


@cache
def _row(feature: Feature) -> int:
    return FIRST_ROW[feature[0]] + feature_index(feature)
