"""All that the search knows of what makes a table good."""

from typing import Protocol

from engine.coach.observation import VisibleColumn


class Evaluator(Protocol):
    """A table is worth the sum of its columns, plus its ends. More is better.

    The score comes in parts so that a move rescores only the two columns that it changes. The
    search caches each answer. `column_ends` has the functions that read `end_counts`.
    """

    def column(self, column: VisibleColumn) -> int:
        """The worth of one column, whatever the others hold."""

    def ends(self, end_counts: int) -> int:
        """The worth of the room to move that the ends of the columns leave."""

    def turn(self, end_counts: int) -> int:
        """A bonus for the first card that a plan turns, given the ends at that moment."""
