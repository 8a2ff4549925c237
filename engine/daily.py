"""The deal of the day. Like the deals themselves, this is a promise: no release may change it."""

from engine.deals import LAST_DEAL
from engine.search import Dice


def daily_deal(suits: int, year: int, month: int, day: int) -> int:
    """The number of the deal that everyone gets on a date, at one difficulty."""
    date = (year * 100 + month) * 100 + day
    return 1 + Dice(date * 10 + suits).below(LAST_DEAL)
