"""A player of the first release comes back to today's site, with an old tab still open."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, expected_state
from tests.browser.warm import fix_time
from tests.engine.saves.test_format_1 import ACTIONS, STORE

STORE_AS_VERSION_1 = """(entries) => new Promise((done) => {
  const opening = indexedDB.open("spider-solitaire:/", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("entries");
    for (const [key, text] of Object.entries(entries)) store.put(text, key);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""
# As the first release holds its database: it lets go when asked, and reopens to write.
OPEN_AS_VERSION_1 = """() => new Promise((done) => {
  const opening = indexedDB.open("spider-solitaire:/", 1);
  opening.onsuccess = () => {
    opening.result.onversionchange = () => opening.result.close();
    done("open");
  };
  opening.onerror = () => done(opening.error.name);
})"""


def first_release_tab(context, url):
    tab = context.new_page()
    tab.route(f"{url}blank", lambda route: route.fulfill(content_type="text/html", body=""))
    tab.goto(f"{url}blank")
    tab.evaluate("void indexedDB.deleteDatabase('spider-solitaire:/')")
    tab.evaluate(STORE_AS_VERSION_1, STORE)
    return tab


def figure(dialog, name):
    return dialog.locator(f"dt:text-is('{name}') + dd")


@pytest.mark.warm
def test_the_game_records_and_settings_of_the_first_release_are_whole(page, url):
    old_tab = first_release_tab(page.context, url)
    assert old_tab.evaluate(OPEN_AS_VERSION_1) == "open"
    page.goto(url)
    player = Player(page).wait_for_table()
    assert old_tab.evaluate(OPEN_AS_VERSION_1) == "VersionError"
    player.expect_state(expected_state(2, 1, ACTIONS))
    player.play("redo redo").expect_state(expected_state(2, 1, f"{ACTIONS} redo redo"))

    # The rest is read from what today's release has stored.
    to_the_start = "undo undo undo undo undo"
    player.reload().play(to_the_start)
    player.expect_state(expected_state(2, 1, f"{ACTIONS} redo redo {to_the_start}"))

    settings = player.press("Menu", "Settings").dialog("Settings")
    for name in "Dark", "Plum", "Red":
        expect(settings.get_by_role("radio", name=name)).to_be_checked()
    for name, on in ("Four-colour suits", True), ("Left-handed", True), ("Sound", False):
        expect(settings.get_by_role("switch", name=name)).to_be_checked(checked=on)

    records = player.press("Close", "Menu", "Records").dialog("Records")
    for difficulty, played, best in ("Hard", "1", "–"), ("Easy", "2", re.compile("^1,?198$")):
        records.get_by_role("radio", name=difficulty).check()
        expect(figure(records, "Played")).to_have_text(played)
        expect(figure(records, "Best score")).to_have_text(best)

    fix_time(page, "2026-12-28T12:00")
    new_game = player.press("Close", "Menu", "New Game").dialog("New Game")
    new_game.get_by_role("radio", name="Easy").check()
    player.press("Calendar")
    expect(player.button(re.compile(", won: Easy$"))).to_have_text("26")
