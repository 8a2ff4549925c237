"""Undo as a way to play: holding it, the timeline, and the cards that it has shown."""

import re

import pytest
from playwright.sync_api import expect

from engine.actions import format_actions
from engine.deals import opening
from tests.browser.player import Player, expected_state
from training import ordinary

pytestmark = pytest.mark.warm

LINE = format_actions(ordinary.play_out(4, opening(4, 7))[0][:12]).split()


def test_keys_jump_and_go_back_to_the_line_that_was_left_and_undo_can_be_held(page, url):
    player = Player(page, by="keys").resume_at(url, 4, 7, " ".join(LINE))
    left = player.state()["columns"]
    page.keyboard.press("t")
    page.get_by_role("slider", name="Timeline").wait_for()
    page.keyboard.press("Home")
    player.button("Play from here · 12 points").wait_for()
    assert player.score == 488
    page.keyboard.press("Enter")
    player.expect_state(expected_state(4, 7, " ".join(LINE + ["undo"] * 12)))

    player.play("deal").press("Timeline", re.compile("^A line you left"))
    player.press("Play from here · 13 points").wait_for_score(462)
    assert player.state()["columns"] == left
    assert_a_held_undo_repeats_until_a_deal_and_goes_on_at_the_next_press(Player(page))


def assert_a_held_undo_repeats_until_a_deal_and_goes_on_at_the_next_press(player):
    assert LINE.count("deal") == 1
    deal, score = LINE.index("deal"), player.score
    player.touch("touchStart", player.centre("undo"))
    player.wait_for_score(score - len(LINE[deal + 1 :]))
    player.page.wait_for_timeout(500)
    player.touch("touchEnd")
    after_it, before_it = (expected_state(4, 7, " ".join(LINE[:end])) for end in (deal + 1, deal))
    assert player.state()["columns"] == after_it["columns"]
    assert player.play("undo").state()["columns"] == before_it["columns"]


def test_only_cards_that_have_been_seen_show_through_and_can_be_found(page, url):
    player = Player(page).resume_at(url, 4, 7, "deal undo 1-5 1-10 undo undo")
    seen = page.locator("[data-seen]")
    assert sorted(card.get_attribute("data-seen") for card in seen.all()) == ["5S", "9D"]
    sheet = player.press("Deals you have seen").dialog("Unseen cards")
    expect(sheet).to_contain_text("82 cards have not been seen")
    sheet.get_by_role("rowheader").nth(8).get_by_role("button").click()
    expect(page.locator("#strip")).to_contain_text("column 1 face down")
    player.switch("Show cards seen with Undo")
    expect(seen).to_have_count(0)
