"""The daily deal is the same for everyone, for ever."""

from datetime import date, timedelta

from engine.daily import daily_deal
from engine.deals import LAST_DEAL


def test_daily_deals_never_change():
    assert [daily_deal(suits, 2026, 12, 25) for suits in (1, 2, 4)] == [
        1264221629,
        434858438,
        1717548896,
    ]
    assert daily_deal(4, 2031, 12, 31) == 321742508


def test_every_day_and_difficulty_has_a_deal_of_its_own():
    days = [date(2026, 12, 1) + timedelta(count) for count in range(5 * 366)]
    deals = [daily_deal(suits, *day.timetuple()[:3]) for suits in (1, 2, 4) for day in days]
    assert len(set(deals)) == len(deals)
    assert all(1 <= deal <= LAST_DEAL for deal in deals)
