"""The solver and the coach in real Pyodide."""

import re
from itertools import takewhile

import pytest
from playwright.sync_api import expect

from engine import solver
from engine.actions import format_actions
from engine.deals import opening
from engine.search import finish
from engine.sharing.daily import daily_deal
from tests.browser.player import PATIENCE_MS, Player, expected_state
from tests.browser.store import NO_GAME, put_next_deals
from tests.browser.warm import fix_time
from tests.engine.client import Client
from tests.engine.coach.test_coach import follow

pytestmark = pytest.mark.warm

COUNT_REQUESTS = """
  window.sent = 0;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    sent += 1;
    return post.call(this, message);
  };
  window.setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };"""


def test_a_hard_game_is_watched_to_its_win_and_then_guided(page, url):
    player = Player(page).open(url, 4, 2006)
    player.press("Menu", "Can I still win?").dialog("Make this game assisted?")
    player.press("Continue").dialog("Yes", slow=True)
    player.press("Watch the win", "Pause").page.keyboard.press("End")
    expect(page.get_by_test_id("runs")).to_have_text("8/8")
    player.press("Done").wait_for_score(500)

    player.dialog("Yes")
    player.press("Next step").button("Step").evaluate("(step) => { step.click(); step.click(); }")
    player.wait_for_score(498)
    expect(player.press("Take over", "Menu").dialog("Menu")).to_contain_text("Assisted")


def test_a_search_stops_while_the_app_is_hidden_and_can_be_cancelled(page, url):
    page.add_init_script(COUNT_REQUESTS)
    player = Player(page).open(url, 4, 14934).press("Menu", "Can I still win?")
    player.dialog("Make this game assisted?")
    expect(
        player.press("Continue").dialog("Can I still win?").get_by_role("progressbar")
    ).to_be_visible()
    sent = page.evaluate("() => { setHidden(true); return sent; }")
    page.wait_for_timeout(500)
    assert page.evaluate("sent") <= sent + 1
    page.evaluate("setHidden(false)")
    page.wait_for_function("(before) => sent > before + 2", arg=sent)
    assert player.press("Cancel").play("deal").score == 499


def test_a_deal_that_is_not_ready_is_waited_for_wherever_it_was_asked_for(page, url):
    page.add_init_script(f"{COUNT_REQUESTS} setHidden(true);")  # So that none is found yet.
    page.goto(url + NO_GAME)
    put_next_deals(page, url, difficulties=[1])
    player = Player(page).resume(url, Client().win(1).win(1).win(1))
    finding = page.get_by_text("Finding a deal that can be won")
    player.press("Try Medium")
    expect(finding).to_be_visible()
    player.press("Cancel", "New Game").page.get_by_role("radio", name="Medium").check()
    player.button("Play").dblclick()
    expect(page.get_by_role("dialog")).to_contain_text("Finding a deal")
    assert page.evaluate("String(getSelection())") == ""
    expect(player.press("Close").page.get_by_role("dialog")).to_have_count(0)

    player.reload().press("Try Medium").page.evaluate("setHidden(false)")
    expect(page.locator("#strip")).to_have_text("Medium", timeout=PATIENCE_MS)


def test_the_marks_are_the_engines_hint_and_a_second_is_another_that_can_be_played(page, url):
    actions = (hint.plan[0] for _, hint in follow(opening(2, 7), 2))
    *before, move = takewhile(lambda action: action != "deal", actions)
    player = Player(page).resume_at(url, 2, 7, format_actions(before)).press("Hint")
    advised = page.locator(f".advised[data-column='{move.source + 1}']")
    expect(advised).to_have_count(move.size)
    expect(page.get_by_test_id(f"column-{move.target + 1}")).to_contain_class("advised-target")
    player.play(str(move)).press("Hint")
    expect(page.locator("#stock")).to_contain_class("advised")
    expect(player.play("deal").page.locator("#strip")).to_have_text("Medium")

    page.goto(f"{url}#suits=2&deal=1")
    player.press("Play").wait_for_score(500)
    player.press("Hint").button(re.compile("Play it")).wait_for()
    player.press("Hint")
    expect(page.locator("#strip")).to_contain_text(re.compile("as good|little worse", re.I))
    player.press(re.compile("Play it")).dialog("Make this game assisted?")
    player.press("Continue")
    expect(page.get_by_test_id("score")).not_to_have_text("500")


def test_the_daily_deal_follows_the_local_date_and_a_win_is_marked(page, url):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Auckland"})
    fix_time(page, "2027-01-30T20:00:00Z")
    player = Player(page).open(url, 1, 1).press("Menu", "New Game")
    player.press("Calendar").dialog("Daily deal")
    player.press(re.compile("Play today"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    deal = daily_deal(1, 2027, 1, 31)
    player.expect_state(expected_state(1, deal, ""))

    *before, last = finish(solver.solve(opening(1, deal)))
    client = Client().set(prompts=False)
    client.send("newGame", suits=1, kind="daily", which="2027-01-31")
    player.resume(url, client.skip(format_actions(before))).play(str(last)).dialog("You won!")
    expect(player.press("New Game").dialog("New Game")).to_contain_text("1 day in a row")
    player.press("Calendar")
    expect(page.get_by_role("button", name="January 31, won")).to_be_visible()
