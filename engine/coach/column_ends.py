"""A count of what the columns end in, packed into one integer, four bits to a count.

These `end_counts` add up, so a move updates the table's with one addition, and they make a cheap
cache key.
"""

from functools import lru_cache
from typing import Final

from engine.coach.observation import VisibleColumn
from engine.core.cards import ACE, KING
from engine.core.encoding import RANK_MASK

GAP: Final = 0
TURNING: Final = KING + 1
"""A column ends in a rank, or in one of these two."""

_BITS: Final = 4
_COUNT: Final = (1 << _BITS) - 1

RUN_COMPLETED: Final = 1 << _BITS * (TURNING + 1)
"""Added for each run that a plan completes."""
GAPS: Final = _COUNT << _BITS * GAP
TURNS: Final = _COUNT << _BITS * TURNING
PROGRESS: Final = TURNS | RUN_COMPLETED * _COUNT
"""Masks: is there any gap, any turning card, anything that cannot be undone?"""
COUNTERS: Final = [_COUNT << _BITS * end for end in range(TURNING + 1)]
"""A mask for each end."""


def end_of(column: VisibleColumn) -> int:
    if column.faces:
        return column.faces[-1] & RANK_MASK
    return TURNING if column.hidden else GAP


def end_count_of(column: VisibleColumn) -> int:
    return 1 << _BITS * end_of(column)


def count_gaps(end_counts: int) -> int:
    return end_counts & GAPS


def count_turning(end_counts: int) -> int:
    return (end_counts & TURNS) >> _BITS * TURNING


@lru_cache(maxsize=256)
def ranks_on_top(end_counts: int) -> tuple[int, ...]:
    """The different ranks that a card could land on."""
    return tuple([rank for rank in range(ACE + 1, KING + 1) if end_counts >> _BITS * rank & _COUNT])
