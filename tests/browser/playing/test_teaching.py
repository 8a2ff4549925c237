"""The panels for hints, Review and watching. What they say is tested in the engine."""

import re

import pytest
from playwright.sync_api import expect

from engine.actions import format_actions
from engine.deals import opening
from engine.game import Game, Setup
from tests.benchmarks.hint_reasons import hints
from tests.browser.browsers import PATIENCE_MS
from tests.browser.player import Player, expected_state
from training import ordinary

pytestmark = pytest.mark.warm

BADLY = format_actions(ordinary.play_out(2, opening(2, 9))[0][:26])
COUNT_WAKE_LOCKS = """window.locks = 0;
  navigator.wakeLock.request = async () => {
    locks += 1;
    return { release: () => (locks -= 1) };
  };"""


def test_a_mistake_is_shown_watched_and_tried_again_and_the_game_is_still_there(page, url):
    page.add_init_script(COUNT_WAKE_LOCKS)
    player = Player(page).resume_at(url, 2, 9, BADLY).press("Menu", "Review")
    player.button("Show answer").wait_for(timeout=PATIENCE_MS)
    expect(page.locator(".advised, .named")).to_have_count(0)
    there = player.state()

    player.press("Try again").button("Back to review").wait_for()
    expect(page.locator("#goal")).to_contain_text("Find a better way")
    assert player.state()["columns"] == there["columns"]
    player.play("deal").button("Try again").wait_for(timeout=PATIENCE_MS)
    player.press("Back to review")
    expect(page.locator(".card.named").first).to_be_visible()
    legend = page.locator(".legend.better")
    expect(legend).to_have_css("background-color", "rgba(0, 0, 0, 0)")  # Not a key of the keypad.

    expect(player.button("Lesson")).to_have_count(0)  # None teaches that a card could be turned.
    player.press("Next mistake", "Show answer").button("Lesson").wait_for()
    there = player.state()
    player.press("Lesson")
    expect(page.locator("#goal")).to_be_visible()
    player.press("Back to review").button("Show").wait_for()
    expect(page.locator("#goal")).to_be_hidden()

    player.press("Show").button("Watch").wait_for()
    expect(page.locator("#strip")).to_be_focused()
    player.press("Next move").wait_for_score(there["score"] - 1)
    page.keyboard.press("ArrowLeft")
    player.wait_for_score(there["score"])
    player.press("Speed 1×", "Watch")
    assert page.evaluate("locks") == 1
    expect(page.get_by_test_id("score")).not_to_have_text(str(there["score"]))
    player.button("Watch").wait_for()
    assert page.evaluate("locks") == 0

    player.go_back().button("Show").wait_for()
    assert_the_graph_is_dragged_and_its_table_takes_no_action(player, page)
    player.go_back().wait_for_score(474)
    player.expect_state(expected_state(2, 9, BADLY))


def assert_the_graph_is_dragged_and_its_table_takes_no_action(player, page):
    graph = page.locator(".graph").bounding_box()
    middle = graph["y"] + graph["height"] / 2
    player.touch("touchStart", (graph["x"] + graph["width"] - 1, middle))
    player.touch("touchMove", (graph["x"] + graph["width"] * 0.75, middle))
    player.touch("touchMove", (graph["x"] + graph["width"] / 2, middle))
    player.touch("touchEnd")
    player.wait_for_score(487)
    page.get_by_test_id("stock").tap()
    page.keyboard.press("Home")
    player.wait_for_score(500)


def test_a_card_that_ends_one_sentence_of_several_keeps_its_full_stop(page, url):
    game = Game(Setup(2, 1))
    next(h for h in hints(game) if not game.plan and re.match(r"[^.]*[♠♥]\. ", h.reason))
    Player(page).resume_at(url, 2, 1, format_actions(game.line)).press("Hint")
    expect(page.locator("#strip .unbroken").filter(has_text=re.compile(r"\.$"))).to_be_visible()
