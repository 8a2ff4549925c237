"""Puzzles on the page. Their goals, verdicts and ratings are tested in the engine."""

import pytest
from playwright.sync_api import expect

from engine.actions import format_actions
from engine.goals import find_way
from engine.puzzles import read_puzzle
from engine.search import finish
from tests.browser.player import Player, expected_state

pytestmark = pytest.mark.warm


def test_a_linked_puzzle_is_solved_and_leaves_the_game_alone(page, url):
    player = Player(page, "keys").resume_at(url, 2, 1, "2-3")
    page.goto(f"{url}#puzzle=12")
    expect(page.locator("#goal")).to_contain_text("Puzzle 12")
    start = read_puzzle("12").table.position._replace(stock=())
    player.play(format_actions(finish(find_way(read_puzzle("12").goal, start, start))))
    expect(page.locator("#strip")).to_contain_text("Well done!")
    player.button("Next puzzle").dblclick()
    expect(page.locator("#strip [data-state=playing]")).to_be_visible()
    player.reload().expect_state(expected_state(2, 1, "2-3"))
    expect(player.press("Menu", "Learn").dialog("Learn")).to_contain_text("own scale")
