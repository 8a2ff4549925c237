"""The page puts the engine's questions, and no answer reaches the wrong game."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

pytestmark = pytest.mark.warm


def test_the_difficulty_chosen_last_is_dealt_and_a_fault_is_in_view(page, url):
    page.set_viewport_size({"width": 320, "height": 568})
    held = []
    page.route("**/worker*.js", lambda route: held.append(route), times=1)
    page.goto(url)
    player = Player(page)
    page.get_by_role("radio", name="Hard").check()
    player.press("Play")
    page.get_by_role("radio", name="Easy").check()
    held[0].continue_()
    assert {column[-1][1] for column in player.wait_for_table().state()["columns"]} == {"S"}

    player.press("Menu", "New Game").page.get_by_text("More", exact=True).click()
    expect(player.press("Go").page.get_by_role("alert")).to_be_in_viewport(ratio=1)
