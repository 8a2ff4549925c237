"""What the beam search dislikes about a column, and how much."""

from typing import Final, NamedTuple


class Weights(NamedTuple):
    move: int = 4
    card: int = 6
    column: int = 16
    low_base: int = 24
    hidden: int = 32
    off_suit: int = 64
    lower: int = 52
    higher: int = 64


WINNING: Final = Weights()
SHORT: Final = Weights(move=36)
