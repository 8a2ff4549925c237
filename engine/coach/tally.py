"""A count of what the columns end in, packed into one integer, four bits to a count.

Tallies add up, so a move updates the table's with one addition, and it makes a cheap cache key.
"""

from functools import lru_cache
from typing import Final

from engine.cards import ACE, KING
from engine.coach.sight import RANK_MASK, Shown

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


def end_of(column: Shown) -> int:
    if column.faces:
        return column.faces[-1] & RANK_MASK
    return TURNING if column.hidden else GAP


def tally_of(column: Shown) -> int:
    return 1 << _BITS * end_of(column)


def count_gaps(tally: int) -> int:
    return tally & GAPS


def count_turning(tally: int) -> int:
    return (tally & TURNS) >> _BITS * TURNING


@lru_cache(maxsize=256)
def ranks_on_top(tally: int) -> tuple[int, ...]:
    """The different ranks that a card could land on."""
    return tuple([rank for rank in range(ACE + 1, KING + 1) if tally >> _BITS * rank & _COUNT])
