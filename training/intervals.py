"""95% confidence intervals for games won."""

from math import sqrt

Z_95 = 1.96


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """For a share of games won. It still holds when nearly every game is."""
    centre = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return (centre - spread) / (games + Z_95**2), (centre + spread) / (games + Z_95**2)


def paired_interval(gained: int, lost: int, deals: int) -> tuple[float, float]:
    """For the difference between two players' shares, from the deals that only one of them won.

    Half a deal is added to each of the four outcomes, so that a short match proves nothing.
    """
    total, gain = deals + 2, gained - lost
    spread = Z_95 * sqrt(gained + lost + 1 - gain**2 / total)
    return (gain - spread) / total, (gain + spread) / total
