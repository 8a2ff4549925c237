"""Cards as small numbers, for the searches' inner loops.

A card's code is one less than that of the card it follows in a run, and no code is 0.
"""

from typing import Final

from engine.cards import SUITS, Card

SUIT_STEP: Final = 16
RANK_MASK: Final = SUIT_STEP - 1
CODE_LIMIT: Final = SUIT_STEP * len(SUITS)


def encode(card: Card) -> int:
    return SUITS.index(card.suit) * SUIT_STEP + card.rank
