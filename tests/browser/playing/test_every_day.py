"""The first screen, the daily deal, sharing and the pause."""

import json
import re

import pytest
from playwright.sync_api import expect

from engine.sharing.daily import daily_deal
from tests.browser.player import FIND_CENTRE, PATIENCE_MS, Player, expected_state
from tests.browser.warm import fix_time
from tests.engine.client import WINS

pytestmark = pytest.mark.warm


def assert_told_over_the_dialog(page, text):
    """What lies outside a modal dialog is inert: it is neither hit nor read out."""
    expect(page.get_by_role("dialog").last.get_by_role("status")).to_have_text(text)
    assert page.locator("#toast").evaluate(
        f"(toast) => toast.contains(document.elementFromPoint(...({FIND_CENTRE})(toast)))"
    )


def test_a_first_visit_takes_choices_before_the_engine_and_deals_the_last(page, url):
    page.set_viewport_size({"width": 844, "height": 390})
    held, player = [], Player(page)
    page.route("**/worker*.js", lambda route: held.append(route), times=1)
    page.goto(url)
    picker = player.dialog("Spider Solitaire")
    expect(picker.get_by_role("radio", name="Medium 2 Suits")).to_be_checked()
    assert picker.locator("button:visible, input").count() == 6
    for name in ("New to Spider? Take a lesson", "Play"):
        expect(player.button(name)).to_be_in_viewport(ratio=1)

    page.set_viewport_size({"width": 320, "height": 568})
    picker.get_by_role("radio", name="Hard").check()
    player.press("Play")
    page.get_by_role("radio", name="Easy").check()
    held[0].continue_()
    expect(picker).to_be_hidden(timeout=PATIENCE_MS)
    expect(page.locator("#strip")).to_contain_text("Tap a card")
    assert {column[-1][1] for column in player.wait_for_table().state()["columns"]} == {"S"}

    expect(player.reload().press("Menu").dialog("Menu")).to_contain_text("Easy")
    expect(player.press("New Game", "More", "Go").page.get_by_role("alert")).to_be_in_viewport(
        ratio=1
    )


def test_large_print_is_offered_at_first_only_with_large_type(page, url):
    page.goto(url)
    switch = Player(page).dialog("Spider Solitaire").get_by_role("switch", name="Large print")
    expect(switch).to_have_count(0)
    page.evaluate("document.documentElement.style.fontSize = '24px'")
    page.get_by_role("radio", name="Easy").check()
    switch.check()
    expect(page.locator("html")).to_have_attribute("data-large-print", "")


def test_an_open_screen_notices_midnight_and_yesterday_is_kept(page, url):
    fix_time(page, "2026-12-31T23:59")
    page.goto(f"{url}#suits=2&daily=2026-12-31")
    player = Player(page).wait_for_table().play("deal").press("Menu", "New Game")
    daily = player.button(re.compile("^Daily deal"))
    expect(daily).to_contain_text("Medium · Continue")
    fix_time(page, "2027-01-01T00:01")
    expect(daily).to_contain_text("Jan 1 · Medium")
    player.press(re.compile("^Daily deal")).dialog("Play Medium · Daily Jan 1?")
    player.press("Cancel", "Calendar", "Previous month", "December 31, under way")
    expect(page.get_by_role("dialog")).to_have_count(0)
    player.expect_state(expected_state(2, daily_deal(2, 2026, 12, 31), "deal"))


def test_a_received_score_is_compared_and_the_win_shared(page, url):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    *before, last = WINS[1]["actions"].split()
    player = Player(page).resume_at(url, 1, 1, " ".join(before))
    page.goto(f"{url}#suits=1&deal=1&score=1000")
    player.wait_for_table().page.wait_for_url(url)
    expect(player.play(last).dialog("You won!")).to_contain_text("beat the sender’s claim of 1000")
    player.press("Share")
    expect(page.locator("#toast")).to_have_text("Link copied")
    assert_told_over_the_dialog(page, "Link copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(
        f"{player.score}. Can you beat it? {url}#suits=1&deal=1&score={player.score}"
    )
    player.press("Close", "Menu", "Records", "Share")
    assert_told_over_the_dialog(page, "Link copied")


def test_the_clock_stops_under_a_screen_outlasts_a_reload_and_knows_today(open_page, url, files):
    page = open_page()
    page.clock.install(time="2027-03-04T12:00")
    player = Player(page).open(url, 2, 1).play("2-3").press("Menu")
    page.clock.fast_forward("10:00")
    player.press("Review").button("Done").wait_for()
    page.clock.fast_forward("20:00")
    player.press("Done").button("Done").wait_for(state="detached")
    page.clock.fast_forward("40:00")
    expect(page.get_by_test_id("time")).to_have_text(re.compile(r"^40:\d\d$"))
    expect(player.reload().page.get_by_test_id("time")).to_have_text(re.compile(r"^4[01]:\d\d$"))

    player.press("Menu", "Play today’s deal")
    player.expect_state(expected_state(2, daily_deal(2, 2027, 3, 4), ""))
    player.press("Back to my game").wait_for_score(499)

    page.goto(url + json.loads(files["manifest.webmanifest"])["shortcuts"][0]["url"])
    expect(page.locator("#strip p")).to_have_text("Medium · Daily Mar 4")


def test_the_manifest_has_screenshots_that_are_not_cached(files):
    manifest = json.loads(files["manifest.webmanifest"])
    assert [shot["form_factor"] for shot in manifest["screenshots"]] == ["narrow", "wide"]
    for shot in manifest["screenshots"]:
        assert files[shot["src"]][8:12] == b"WEBP"
        assert shot["src"].encode() not in files["sw.js"]
