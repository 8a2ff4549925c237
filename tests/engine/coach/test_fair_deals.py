"""The list of fair deals, and how it is dealt."""

import pytest

from engine.coach.fair_deals import fair_deals
from tests.engine.client import Client


def deal_fair(client, suits=4):
    client.send("newGame", confirmed=True, suits=suits, kind="fair", which="")
    return client.table["deal"]


def test_fair_deals_start_at_once_and_do_not_repeat_across_visits_and_releases():
    client, dealt = Client(), []
    for visit in range(30):
        dealt.append(deal_fair(client))
        client = client.reopened(release=str(visit))
    assert len(set(dealt) & set(fair_deals(4))) == 30


@pytest.mark.parametrize("stored", ['{"format":2,"last4":2147483647}', '{"format":2,"last4":"x"}'])
def test_the_end_of_the_list_or_a_damaged_place_in_it_still_gives_a_fair_deal(stored):
    assert deal_fair(Client({"fair": stored})) in fair_deals(4)
