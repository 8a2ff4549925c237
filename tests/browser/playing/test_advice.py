"""The solver and the coach in real Pyodide."""

import re
from datetime import datetime
from itertools import takewhile

import pytest
from playwright.sync_api import expect

from engine import solver
from engine.actions import format_actions
from engine.coach.fair_deals import fair_deals
from engine.deals import opening
from engine.search import finish
from engine.sharing.daily import daily_deal
from tests.browser.player import PATIENCE_MS, Player, expected_state
from tests.browser.store import put_next_deals
from tests.browser.visits import wait_for_status
from tests.engine.client import WINS, Client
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


def test_a_new_hard_game_is_dealt_offline_and_watched_to_its_win(profile, host):
    page = profile.launch()
    page.goto(host.url)
    wait_for_status(page, "ready")
    page.goto(f"{host.url}licences.txt")
    put_next_deals(page, host.url, difficulties=(1, 2))
    profile.close()
    host.stop()

    page = profile.launch()
    profile.clear_http_cache()
    page.add_init_script("Math.random = () => 0.01")  # Its first deals are soon solved.
    page.goto(host.url)
    player = Player(page)
    page.get_by_role("radio", name="Hard").check()
    player.press("Play").wait_for_table()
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


def test_the_pages_hints_are_the_engines_across_a_reload(page, url):
    actions = (hint.plan[0] for _, hint in follow(opening(2, 7), 2))
    line = [*takewhile(lambda action: action != "deal", actions), "deal"]
    player = Player(page).resume_at(url, 2, 7, format_actions(line[:-3]))
    for number, action in enumerate(line[-3:]):
        player.press("Hint").page.locator("#strip[data-kind=hint]").wait_for()
        if action == "deal":
            expect(page.locator("#stock")).to_contain_class("advised")
        else:
            expect(page.locator(f".advised[data-column='{action.source + 1}']")).to_have_count(
                action.size
            )
            expect(page.get_by_test_id(f"column-{action.target + 1}")).to_contain_class(
                "advised-target"
            )
        player.play(str(action))
        if number == 0:
            player.reload()
    player.expect_state(expected_state(2, 7, format_actions(line)))
    expect(page.locator("#strip")).to_have_text("Medium")


def test_a_second_hint_is_an_alternative_and_can_be_played_out(page, url):
    player = Player(page).open(url, 2, 1)
    player.press("Hint").button(re.compile("Play it")).wait_for()
    player.press("Hint")
    expect(page.locator("#strip")).to_contain_text(re.compile("as good|little worse", re.I))
    player.press(re.compile("Play it")).dialog("Make this game assisted?")
    player.press("Continue")
    expect(page.get_by_test_id("score")).not_to_have_text("500")


def test_a_fair_deal_is_one_from_the_list_that_the_coach_wins(page, url):
    player = Player(page).open(url, 1, 1).press("Menu", "New Game", "More")
    page.get_by_role("switch", name="Fair deals").check()
    player.press("Play")
    expect(page.get_by_role("dialog")).to_have_count(0, timeout=PATIENCE_MS)
    deal = int(player.press("Menu").page.locator(".this-deal small").text_content().split()[1])
    assert deal in set(fair_deals(1)) - {1}
    expect(player.dialog("Menu")).to_contain_text("Easy · Fair")


def test_the_daily_deal_follows_the_local_date_and_a_win_is_marked(open_page, url):
    page = open_page(timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime.fromisoformat("2027-01-30T20:00:00Z"))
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


def test_finish_then_review_then_practice(page, url):
    actions = WINS[1]["actions"].split()
    player = Player(page).resume_at(url, 1, 1, " ".join(actions[:-6])).press("Finish")
    player.dialog("You won!")
    player.press("Review")
    page.get_by_role("slider").fill("10")
    player.wait_for_score(490)
    player.press("Next move").wait_for_score(489)
    player.press("Practise")
    expect(page.locator("#strip")).to_contain_text("Easy · Practice")
    player.play(actions[11]).expect_state(expected_state(1, 1, " ".join(actions[:12])))
