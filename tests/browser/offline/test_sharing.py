"""The share sheet, and links that open in the installed app, as the platforms document them."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, expected_state
from tests.browser.store import OVERTAKE

# Web Share: one sheet at a time, each for a tap of its own. `answer()` sends, and
# `answer(name)` rejects: with AbortError when the player cancels.
SHARE_SHEET = """
  navigator.standalone = true;
  Object.assign(window, { sheets: [], answer: null, takesFiles: true });
  navigator.canShare = ({ files }) => !files || takesFiles;
  navigator.share = (data) => new Promise((send, refuse) => {
    if (answer) throw new DOMException("", "InvalidStateError");
    if (!navigator.userActivation.isActive || !navigator.canShare(data))
      throw new DOMException("", "NotAllowedError");
    sheets.push(data);
    answer = (error) => {
      answer = null;
      error ? refuse(new DOMException("", error)) : send();
    };
  });"""
SHARE_DEAL = ("Menu", "Share", "Share this deal")


def answer(page, error=None):
    page.wait_for_function("() => !!answer")
    page.evaluate("(error) => answer(error)", error)


@pytest.mark.warm
def test_a_link_and_a_backup_are_sent_cancelled_or_offered_in_another_way(page, url):
    page.add_init_script(SHARE_SHEET)
    player, link = Player(page).open(url), f"{url}#suits=2&deal=1"
    player.press(*SHARE_DEAL, *SHARE_DEAL)  # The second comes before the sheet has covered it.
    for error in ("AbortError", None):
        answer(page, error)
        expect(page.locator("dialog[open]")).to_have_count(0)
        player.press(*SHARE_DEAL)
    answer(page, "NotAllowedError")
    expect(player.dialog("Copy this to share it")).to_contain_text(link)
    assert page.evaluate("sheets.map(({ url }) => url)") == [link] * 3

    player.press("OK").play("2-3").press("Menu", "Settings", "Export backup")
    answer(page, "AbortError")
    expect(page.locator("dialog[open]")).to_have_count(1)
    player.press("Export backup")
    answer(page, "NotAllowedError")
    player.press("Save backup")
    answer(page)
    expect(page.locator("dialog[open]")).to_have_count(1)
    assert page.evaluate("Object.keys(sheets.at(-1))") == ["files"]
    assert json.loads(page.evaluate("sheets.at(-1).files[0].text()"))["game"]["moves"] == 1

    page.evaluate("takesFiles = false")
    assert player.download("Export backup")["game"]["moves"] == 1


@pytest.mark.warm
def test_a_link_opens_in_the_app_that_is_running(page, url, files):
    """With no `launch_handler`, a phone navigates the app's window and a desktop opens another."""
    assert "launch_handler" not in json.loads(files["manifest.webmanifest"])
    page.add_init_script("window.BroadcastChannel = class { postMessage() {} }")  # As if asleep.
    app = Player(page).open(url).play("2-3")
    page.goto("about:blank")
    assert app.open(url).press("Menu").score == 499  # A link resumes its own game.
    page.evaluate("window.neverReloaded = true")
    page.goto(f"{url}#suits=4&deal=7")
    app.press("Cancel").expect_state(expected_state(2, 1, "2-3"))
    page.goto(f"{url}#suits=4&deal=7")
    app.press("Play").expect_state(expected_state(4, 7, ""))

    Player(page.context.new_page()).open(url, 1, 2).expect_state(expected_state(1, 2, ""))
    page.evaluate(OVERTAKE, "openLink")
    page.goto(f"{url}#suits=2&deal=3")
    app.expect_state(expected_state(2, 3, ""))
    assert page.evaluate("[neverReloaded, location.href]") == [True, url]
