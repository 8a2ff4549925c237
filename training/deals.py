"""The deals to learn from."""

from random import Random

FIRST_DEAL = 1_000_000
"""Lower deals are kept for measuring."""
LAST_DEAL = 2_000_000_000


def random_deal(random: Random) -> int:
    return random.randint(FIRST_DEAL, LAST_DEAL)
