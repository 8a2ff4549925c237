"""Which deals serve which purpose. Nothing is measured on deals that it learned from."""

from random import Random

MEASURING = range(1, 1001)
CALIBRATING = range(1001, 100_001)
MATCHES = range(500_001, 1_000_001)
LEARNING = range(1_000_001, 2_000_000_001)


def random_deal(random: Random) -> int:
    return random.choice(LEARNING)


def require_learnable(deal: int) -> None:
    if deal not in LEARNING:
        raise ValueError(f"Deal {deal} is kept for measuring: learn from {LEARNING.start:,} up")
