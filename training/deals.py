"""Which deals serve which purpose. Nothing is measured on deals that it learned from."""

from random import Random

MEASURING = range(1, 1001)
"""For the published figures."""
VALIDATING = range(1001, 100_001)
"""For matches, and for fitting the stated chance."""
LEARNING = range(1_000_000, 2_000_000_001)
"""For training and tuning."""


def random_deal(random: Random) -> int:
    return random.choice(LEARNING)


def require_learnable(deal: int) -> None:
    if deal not in LEARNING:
        raise ValueError(f"Deal {deal} is kept for measuring: learn from {LEARNING.start:,} up")
