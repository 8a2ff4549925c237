"""One Back: Escape and the phone's gesture undo whatever is on top."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, expected_state
from tests.browser.playing.test_input import MISPLACED_CARDS

pytestmark = pytest.mark.warm

CROSS_WITH_A_LINK = """() => {
  history.go = (steps) => {
    delete history.go;
    location.hash = "suits=4&deal=8";
    history.go(steps - 1);
  };
}"""


def test_escape_and_the_gesture_undo_one_thing_at_a_time(page, url):
    player = Player(page).resume_at(url, 2, 1, "8-1")
    assert_undoes_one_thing_at_a_time(player, lambda: page.keyboard.press("Escape"))
    assert_undoes_one_thing_at_a_time(player, player.go_back)


def assert_undoes_one_thing_at_a_time(player, go_back):
    page = player.page
    dialogs, held, strip = map(page.locator, ("dialog[open]", ".held", "#strip"))

    def back():
        page.keyboard.press("Alt")  # It is no quick second press.
        go_back()

    player.press("Hint").page.locator("#strip[data-kind=hint]").wait_for()
    page.mouse.move(*player.strip(2))
    page.mouse.down()
    page.mouse.move(*player.lane(9))
    expect(held).to_have_count(1)
    back()
    page.mouse.up()
    assert (held.count(), page.evaluate(MISPLACED_CARDS)) == (0, 0)
    expect(strip).to_have_attribute("data-kind", "hint")
    back()
    expect(strip).to_have_attribute("data-kind", "title")

    player.press("Menu", "Learn", "Keys")
    for left in (1, 0):
        back()
        expect(dialogs).to_have_count(left)

    player.press("Menu", "Review", "With hidden cards").dialog("Make this game assisted?")
    back()
    expect(dialogs).to_have_count(0)
    expect(strip).to_have_attribute("data-kind", "review")
    back()
    expect(strip).to_have_attribute("data-kind", "title")
    player.expect_state(expected_state(2, 1, "8-1"))


@pytest.mark.long
def test_entries_do_not_pile_up_and_with_nothing_open_back_leaves(page, url):
    page.goto(f"{url}licences.txt")
    player = Player(page).open(url, 2, 1)
    entries = page.evaluate("history.length")
    player.play("2-3 8-1").press("Menu", "Settings", "Close", "Menu").reload().press("Menu")
    assert page.evaluate("history.length") == entries + 1

    page.goto(f"{url}#suits=4&deal=7")
    player.dialog("Play Hard · Deal 7?")
    expect(player.go_back().page.get_by_role("dialog")).to_have_count(0)
    page.wait_for_function("() => history.state === null")
    assert (page.url, player.score) == (url, 498)

    # A link arrives just as the page gives up its spare entry.
    page.evaluate(CROSS_WITH_A_LINK)
    player.press("Menu", "Close").dialog("Play Hard · Deal 8?")
    player.press("Cancel").page.wait_for_function("() => history.state === null")
    page.evaluate("history.back()")
    page.wait_for_url("**/licences.txt")
