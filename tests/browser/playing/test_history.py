"""The history in Records, and the ways from it to the table."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, expected_state
from tests.browser.warm import fix_time, pretend
from tests.engine.client import WINS, Client, lost_games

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


def test_playing_again_asks_first_and_another_tab_follows_and_drops_its_question(page, url):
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

    first, second, *_ = WINS[1]["actions"].split()
    other.press("Close").play(first)
    player.wait_for_score(499)
    question = player.press("Menu", "Restart").dialog("Restart this deal?")
    expect(question).to_contain_text("count as a loss")
    other.play(second)
    expect(question).to_be_hidden()
    player.expect_state(expected_state(1, 1, f"{first} {second}"))


def test_a_daily_win_is_on_every_calendar_and_is_shared_from_the_history(page, url):
    client = Client()
    pretend(page, language="en-GB", languages=["en-GB"])
    fix_time(page, "2027-01-15T12:00")
    page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    win = "1 1 2027-01-14 yes no 1189 111 9000 1799920000000 1799920000000 0 - a1"
    client.import_(json.dumps(json.loads(client.export()) | {"results": [win]}))
    player = Player(page).resume(url, client.start(2, 1)).press("Menu", "New Game", "Calendar")
    calendar = player.dialog("Daily deal")
    expect(player.button(re.compile("14.*won: Easy"))).to_be_visible()
    days = calendar.locator(".days > span")
    expect(days).to_have_count(7 + 4)
    expect(days.first).to_have_text("M")
    page.evaluate("Object.defineProperty(navigator, 'language', { value: 'en-US' })")
    player.press("Close", "Calendar")
    expect(days).to_have_count(7 + 5)
    expect(days.first).to_have_text("S")

    player.press("Close", "Close", "Menu", "Records", "Share")
    expect(rows(player)).to_contain_text(re.compile(r"\d:\d\d.*111 moves", re.DOTALL))
    assert page.evaluate("shared.url") == f"{url}#suits=1&daily=2027-01-14&score=1189"
