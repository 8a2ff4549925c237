"""Whole games, and the screens round them."""

import re

import pytest
from playwright.sync_api import expect

from engine.coach.fair_deals import fair_deals
from tests.browser.player import Player, expected_state
from tests.engine.client import WINS

pytestmark = pytest.mark.warm


def test_a_recorded_game_is_won_by_taps_drags_and_keys_and_then_practised(page, url):
    """The engine's tests replay one of each difficulty from its start."""
    deal, actions = WINS[4]["deal"], WINS[4]["actions"].split()
    player = Player(page).resume_at(url, 4, deal, " ".join(actions[:-6]))
    for by, two in ("keys", actions[-6:-4]), ("drag", actions[-4:-2]), ("tap", actions[-2:]):
        Player(page, by).play(" ".join(two))
    expect(player.dialog("You won!")).to_contain_text("New best")
    player.expect_state(expected_state(4, deal, " ".join(actions)))
    player.press("New Game")
    expect(page.locator(".level:has(:checked)")).to_contain_text(f"1 win Best {player.score}")

    player.press("Close", "Menu", "Review").page.get_by_role("slider").fill("10")
    player.wait_for_score(490)
    player.press("Next move").wait_for_score(489)
    expect(player.press("Practise").page.locator("#strip")).to_contain_text("Hard · Practice")
    player.play(actions[11]).expect_state(expected_state(4, deal, " ".join(actions[:12])))


def test_a_bad_link_is_explained_and_the_picker_follows(page, url):
    page.goto(f"{url}#suits=2&deal=0")
    player = Player(page)
    expect(player.dialog("That link does not open a game", slow=True)).to_contain_text(
        "2,147,483,647"
    )
    player.press("OK").dialog("Spider Solitaire")


def test_a_typed_number_stays_text_its_deal_is_shared_and_a_fair_deal_is_from_the_list(page, url):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player = Player(page).open(url).press("Menu", "New Game")
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Deal number or link").fill("<img src=x>")
    player.press("Go")
    expect(page.get_by_role("alert")).to_contain_text('"<img src=x>" is not a deal number')
    player.expect_state(expected_state(2, 1, ""))

    page.get_by_label("Deal number or link").fill(" #4,711 ")
    player.press("Go")
    expect(page.get_by_role("dialog")).to_have_count(0)
    player.expect_state(expected_state(2, 4711, ""))
    player.press("Menu", "Share", "Share this deal")
    expect(page.locator("#toast")).to_have_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == f"{url}#suits=2&deal=4711"

    player.press("Menu", "New Game", "More").page.get_by_role("switch", name="Fair deals").check()
    expect(player.press("Play").page.get_by_role("dialog")).to_have_count(0)
    menu = player.press("Menu").dialog("Menu")
    expect(menu).to_contain_text("Medium · Fair")
    assert int(menu.locator(".this-deal small").text_content().split()[1]) in fair_deals(2)


def test_settings_suit_the_device_apply_at_once_and_are_remembered(page, url):
    page.add_init_script("delete Navigator.prototype.vibrate")
    player = Player(page).open(url, 1, 1)
    settings = player.press("Menu", "Settings").dialog("Settings")
    assert settings.locator(".dialog-body").evaluate("(e) => e.scrollHeight / innerHeight") < 2
    expect(settings.get_by_role("switch", name=re.compile("Sound|Haptics"))).to_have_count(1)
    for name in ("Two full decks", "Left-handed"):
        settings.get_by_role("switch", name=name).click()
    player.press("Close")
    for show in (lambda: None, player.reload):
        show()
        expect(page.locator("[data-card='8H']")).to_be_attached()
        assert player.state()["columns"] == expected_state(4, 1, "")["columns"]
        expect(page.locator("html")).to_have_attribute("data-left-handed", "")
        assert page.locator("#stock .card").first.bounding_box()["x"] < 195
        assert page.get_by_test_id("undo").bounding_box()["x"] < 195


def test_records_count_a_loss_and_reset_asks_first(page, url):
    player = Player(page).open(url).play("2-3").press("Menu", "Restart")
    player.dialog("Restart this deal?")
    records = player.press("Restart", "Menu", "Records").dialog("Records")
    expect(records.get_by_role("listitem")).to_contain_text("499 Lost")
    player.press("Reset records").dialog("Reset the records?")
    player.press("Cancel")
    expect(records).to_contain_text(re.compile("Played ?1"))
    player.press("Reset records").dialog("Reset the records?")
    player.press("Reset")
    expect(records).to_contain_text(re.compile("Played ?0"))
