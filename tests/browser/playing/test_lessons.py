"""Lessons on the page. What they say, and that it is true, is tested in the engine."""

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import PATIENCE_MS
from tests.browser.player import Player

pytestmark = pytest.mark.warm


def test_a_newcomer_passes_the_first_lesson_and_leaves_for_an_easy_game(page, url):
    page.goto(url)
    player, strip = Player(page), page.locator("#strip")
    player.press("New to Spider? Take a lesson").wait_for_table()
    expect(page.locator("#goal")).to_contain_text("Turn two hidden cards face up")
    player.play("10-6")
    expect(strip).to_contain_text("Not this way.")
    player.play("undo 4-6 6-4x2")
    expect(strip).to_contain_text("Well done!")

    player.press("Next lesson")
    expect(page.locator("#goal")).to_contain_text("Lesson 2")
    player.reload().press("Menu", "Learn")
    expect(player.dialog("Learn").get_by_role("img", name="Passed")).to_have_count(1)
    player.press("Close", "Leave")
    expect(player.dialog("Spider Solitaire").get_by_role("radio", name="Medium")).to_be_checked()
    player.press("Play")
    expect(page.get_by_test_id("score")).to_be_visible(timeout=PATIENCE_MS)


def test_a_lesson_with_a_stock_draws_it_after_one_without(page, url):
    player = Player(page).open(url)
    for number in (10, 3):
        player.press("Menu", "Learn").page.locator(".lessons button").nth(number - 1).click()
        expect(page.locator("#goal")).to_contain_text(f"Lesson {number}:")
    card = page.locator("#stock-pile .card").first
    expect(card).to_be_in_viewport(ratio=1)
    assert card.bounding_box()["height"] > 30
