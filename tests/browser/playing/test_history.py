"""The history in Records, and the ways from it to the table."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, expected_state
from tests.engine.client import Client, lost_games

pytestmark = pytest.mark.warm


def rows(player):
    return player.dialog("Records").locator(".history").get_by_role("listitem")


def test_open_records_follow_an_import_whose_game_is_reviewed_over_an_empty_table(page, url):
    page.goto(url)
    player = Player(page).wait_for_engine().press("Close", "Menu", "Records")
    backup = Client(lost_games(7, "deal deal")).export()
    assert json.loads(backup)["game"] is None
    file = {"name": "backup.json", "mimeType": "text/plain", "buffer": backup.encode()}
    page.get_by_test_id("backup-file").set_input_files(file)
    expect(rows(player)).to_have_count(5)
    expect(rows(player.press("Show all 7 games"))).to_have_count(7)

    rows(player).last.get_by_role("button", name="Review").click()
    expect(page.locator("[data-column='1']").last).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    player.expect_state(expected_state(1, 1, "deal deal"))


def test_playing_again_asks_first_and_another_tab_sees_the_loss(page, url):
    player = Player(page).resume(url, Client(lost_games(1, "deal")).start(2, 1).play("2-3"))
    other = Player(page.context.new_page())
    other.page.goto(url)
    expect(rows(other.wait_for_table().press("Menu", "Records"))).to_have_count(1)

    player.press("Menu", "Records", "Play again", "Cancel")
    expect(rows(player)).to_have_count(1)
    player.press("Play again", "Play")
    expect(page.get_by_role("dialog")).to_have_count(0)
    player.expect_state(expected_state(1, 1, ""))
    expect(rows(other)).to_have_text([re.compile("Medium"), re.compile("Easy")])
