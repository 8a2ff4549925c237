"""Entering a table, naming and correcting its cards, and sharing a position."""

import re
from functools import partial
from itertools import accumulate

import pytest
from playwright.sync_api import expect

from engine import rules
from engine.core.cards import RANKS, SUIT_NAMES, rank_name
from engine.deals import opening
from engine.tables import Table, table_link, visible
from tests.browser.player import Player, expected_state
from training import ordinary

pytestmark = pytest.mark.warm

SMALL = {"width": 320, "height": 568}
STUCK = "Stuck in another game?"
# Before the engine has heard of the click.
CLICK_AND_TYPE = """(control, keys) => {
  control.focus();
  control.click();
  for (const key of keys)
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}"""


def face_up(suits):
    return [column[-1] for column in expected_state(suits, 1, "")["columns"]]


def keys_of(player, face):
    names = rank_name(RANKS.index(face[0]) + 1), SUIT_NAMES[face[1]]
    keypad = player.page.locator(".keypad")
    return [keypad.get_by_role("button", name=re.compile(f"^{name}(,|$)")) for name in names]


def tap_card(player, face):
    for key in keys_of(player, face):
        key.tap()


@pytest.fixture
def newcomer(page, url):
    page.set_viewport_size(SMALL)
    page.goto(url)
    return Player(page).wait_for_engine().press("Close", "Menu", "New Game")


def test_a_fresh_deal_takes_24_taps_and_no_scrolling_on_the_smallest_phone(newcomer, page):
    taps = [newcomer.button("More"), newcomer.button(STUCK)]
    taps.append(page.get_by_role("radio", name="4 Suits", exact=True))
    taps += [key for face in face_up(4) for key in keys_of(newcomer, face)]
    taps.append(newcomer.button("Play"))
    for control in taps:
        expect(control).to_be_in_viewport(ratio=0.95)
        control.tap()
    newcomer.wait_for_table()
    assert (len(taps), newcomer.state()) == (24, expected_state(4, 1, ""))


def test_a_table_is_entered_named_and_corrected_by_keys_alone(page, url):
    player, keyboard = Player(page, by="keys").open(url, 2, 7), page.keyboard

    def choose(name):
        button = player.button(name)
        for _ in range(30):
            if button.evaluate("(button) => button === document.activeElement"):
                return keyboard.press("Enter")
            keyboard.press("Tab")
        pytest.fail(f"Tab does not reach {name}")

    keyboard.press("n")
    choose("More")
    choose(STUCK)
    player.button("Delete").wait_for()
    keyboard.type("KS")
    keyboard.press("Backspace")
    keyboard.type("".join(face_up(2)).replace("T", "10"))
    keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    player.expect_state(expected_state(2, 1, ""))

    keyboard.type("239h")  # After the move, it neither picks up column 9 nor asks for a hint.
    expect(page.locator("[data-column='2'][data-card='9H']")).to_be_attached()
    choose("Wrong card")
    keyboard.type("9h")
    expect(page.locator("[data-column='2'][data-card='9H']")).to_be_attached()
    choose("Menu")
    choose("Correct a card")
    keyboard.press("ArrowRight")
    keyboard.type("2s")
    expect(page.locator("[data-column='1'][data-card='2S']")).to_be_attached()
    assert player.score == 499


def test_keys_follow_the_cards_after_a_control_was_clicked(newcomer, page):
    newcomer.press("More", STUCK).button("Delete").wait_for()
    one, two = (page.get_by_role("radio", name=name, exact=True) for name in ("1 Suit", "2 Suits"))
    one.click()
    expect(page.locator(".keypad .suits")).to_have_count(0)
    two.evaluate(CLICK_AND_TYPE, "8H")
    expect(newcomer.button(re.compile("Column 1\\b.*8 of hearts"))).to_be_visible()
    page.keyboard.press("Backspace")

    one.click()
    page.keyboard.type("".join(face_up(1)))
    page.keyboard.press("Backspace")  # The last S has not begun another card.
    expect(newcomer.button("Column 10, add a card")).to_be_visible()
    page.keyboard.type(face_up(1)[-1])
    page.keyboard.press("ArrowRight")  # It moves the cursor, and does not choose two suits.
    page.keyboard.press("Enter")
    newcomer.expect_state(expected_state(1, 1, ""))

    newcomer.press("Hint", "Menu", "Correct a card").dialog("Correct a card")


def test_a_game_under_way_outlives_a_refusal_and_a_reload(newcomer, page):
    newcomer.press("More", STUCK).button("Delete").wait_for()
    page.get_by_role("radio", name="2 Suits", exact=True).tap()
    page.get_by_role("switch", name="Moves have been made").tap()
    expected = expected_state(2, 1, "2-3 deal")["columns"]
    for column in expected:
        page.keyboard.type("".join(column).replace("?", ""))
        newcomer.press("Next column")
    expect(newcomer.press("Play").dialog("Enter a table")).to_contain_text("104 cards")

    page.reload()
    newcomer.wait_for_engine().press("Close", "Menu", "New Game", "More", STUCK, "Next column")
    page.get_by_role("radio", name="4", exact=True).tap()
    assert newcomer.press("Play").wait_for_table().state()["columns"] == expected


def test_a_table_of_82_face_up_cards_takes_130_taps_at_most(page, url):
    start = opening(4, 66)
    tables = accumulate(ordinary.play_out(4, start)[0], rules.play, initial=start)
    columns = next(t.columns for t in tables if sum(len(up) for _down, up in t.columns) == 82)
    player, suit = Player(page).open(url), "S"
    taps = [*map(player.button, ("Menu", "New Game", "More", STUCK))]
    taps += [page.get_by_role("radio", name="4 Suits", exact=True), page.get_by_role("switch").last]
    way_on = partial(page.locator(".next-cards").get_by_role, "button")
    for number, (down, up) in enumerate(columns):
        if len(down) != len(start.columns[number].down):
            taps.append(page.get_by_role("radio", name=str(len(down)), exact=True))
        for above, card in zip((None, *up), up, strict=False):
            if above and above.rank == card.rank + 1:
                taps.append(way_on(name=re.compile(f"^Next card.* {SUIT_NAMES[card.suit]}")))
            else:
                taps += keys_of(player, str(card))[: 1 if card.suit == suit else 2]
            suit = card.suit
        taps.append(way_on(name="Next column") if number < 9 else player.button("Play"))
    for control in taps:
        control.dispatch_event("click")  # Real taps, which are slower, enter the fresh deal above.
    expected = [["??"] * len(down) + list(map(str, up)) for down, up in columns]
    player.expect_state({"columns": expected, "score": 500, "runs": 0})
    assert len(taps) <= 130


def test_a_link_opens_a_table_that_asks_for_cards_also_after_a_reload(page, url):
    page.set_viewport_size(SMALL)
    page.goto(url + table_link(Table(2, visible(opening(2, 1)))))
    player = Player(page).wait_for_table()
    expect(page.get_by_role("dialog")).to_have_count(0)
    player.play("2-3").reload()
    expect(page.locator(".asked")).to_have_attribute("data-column", "2")
    player.play("undo deal")
    tap_card(player, "5H")
    expect(page.locator("[data-column='1'][data-card='5H']")).to_be_attached()
    expect(page.locator("#strip")).to_contain_text("column 2? 9 to go")

    # With single-key shortcuts off, the keypad takes keys only while it has the focus.
    player.switch_off_single_keys().page.keyboard.type("ks")
    page.locator(".keypad-key").first.focus()
    page.keyboard.type("u6h")
    expect(page.locator("[data-column='2'][data-card='6H']")).to_be_attached()
    expect(page.locator("#strip")).to_contain_text("column 3? 8 to go")

    page.goto(f"{url}#table=<img src=x>")
    expect(player.dialog("That link does not open a game")).to_contain_text("cut short")


def test_a_position_is_shared_as_text_that_can_be_pasted_back(page, url):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.set_viewport_size(SMALL)
    player = Player(page).resume_at(url, 2, 1, "2-3 deal")
    player.press("Menu", "Share", "Copy as text")
    expect(page.locator("#toast")).to_have_text("Text copied")
    text = page.evaluate("navigator.clipboard.readText()")

    player.press("Menu", "New Game", "More", STUCK, "Paste text")
    box, wrong = page.get_by_label("The table as text"), text.replace("8H", "<b>", 1)
    box.fill(wrong)
    player.press("Continue")
    expect(page.get_by_role("alert")).to_have_text('Line 2: "<B>" is not a card')
    expect(box).to_have_value(wrong)
    expect(page.locator("mark")).to_have_text("<b>")
    box.fill(text)
    player.press("Continue")
    expect(player.button("4 deals left · 0 completed runs")).to_be_in_viewport()
    player.press("Play").wait_for_score(500)
    assert player.state()["columns"] == expected_state(2, 1, "2-3 deal")["columns"]
    for part in page.locator("#strip > *").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    player.press("Back to my game").wait_for_score(498)

    player.press("Entered table").wait_for_score(500)
    player.press("Menu", "Discard this game").dialog("Discard this game?")
    player.press("Discard this game").wait_for_score(498)
    expect(page.locator("#strip")).to_have_text("Medium")
