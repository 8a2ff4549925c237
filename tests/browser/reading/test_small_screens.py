"""Little room: large type on the smallest phone, a notch, and the soft keyboard."""

import pytest
from playwright.sync_api import expect

from engine.actions import format_actions
from engine.deals import opening
from tests.browser.browsers import PATIENCE_MS
from tests.browser.cut_off import cut_off_text
from tests.browser.player import Player
from tests.browser.playing.test_layout import TWO_FRAMES, boxes, resize
from tests.browser.reading.test_every_screen import PREFER
from tests.browser.tour import DEALT_AWAY
from tests.engine.client import Client
from training import ordinary

pytestmark = pytest.mark.warm

USABLE_TABLE_PX = 190
NOTCHED = {"left": 59, "right": 59, "bottom": 21}

# How much of each element is out of sight, behind what scrolls it or outside `area`.
HIDDEN_PARTS = """(elements, area) => elements.flatMap((element) => {
  const box = element.getBoundingClientRect();
  const frames = [area];
  for (let each = element.parentElement; each; each = each.parentElement) {
    if (getComputedStyle(each).overflowY !== "visible") frames.push(each.getBoundingClientRect());
  }
  const out = Math.max(...frames.flatMap(({ top, right, bottom, left }) =>
    [top - box.top, box.right - right, box.bottom - bottom, left - box.left]));
  const name = element.textContent.trim().slice(0, 30) || element.localName;
  return out > 1 ? [`${Math.round(out)}px of "${name}" is hidden`] : [];
})"""

# Safari, and Chrome by default (`interactive-widget=resizes-visual`), shrink only the visual
# viewport. They may also pan it, to show the box.
COVER = """([height, offsetTop]) => {
  Object.defineProperties(visualViewport, {
    height: { value: height, configurable: true },
    offsetTop: { value: offsetTop, configurable: true },
  });
  visualViewport.dispatchEvent(new Event("resize"));
}"""

CHOSEN_OPTION_FITS = """(select) => {
  const natural = select.cloneNode();
  natural.append(select.selectedOptions[0].cloneNode(true));
  natural.style = "position: absolute; max-width: none";
  select.after(natural);
  const fits = natural.offsetWidth <= select.offsetWidth;
  natural.remove();
  return fits;
}"""


def emulate(page, command, **parameters):
    page.context.new_cdp_session(page).send(command, parameters)


def double_type(page):
    emulate(page, "Page.setFontSizes", fontSizes={"standard": 32})


def hidden(page, selector, **edges):
    size = page.viewport_size
    area = {"top": 0, "left": 0, "right": size["width"], "bottom": size["height"]} | edges
    elements = page.locator(selector)
    assert elements.count(), selector
    return elements.evaluate_all(HIDDEN_PARTS, area)


def crowding(page, in_view):
    """What is wrong with the screen in each language. `in_view` must need no scrolling."""
    faults = []
    for language in ("ja", "ar", "en"):
        page.evaluate(PREFER, language)
        page.evaluate(TWO_FRAMES)
        [board] = boxes(page, "#board")
        found = cut_off_text(page) + hidden(page, in_view)
        found += hidden(page, "[data-column]", top=board["top"], bottom=board["bottom"])
        if board["height"] < USABLE_TABLE_PX:
            found.append(f"the table is {board['height']}px high")
        goal = page.locator("#goal strong")
        if language == "ar" and goal.count():
            expect(goal).to_have_css("direction", "rtl")
        faults += [f"{language}: {fault}" for fault in found]
    return faults


@pytest.mark.long
def test_with_double_type_the_table_keeps_its_height_and_the_words_scroll(page, url):
    resize(page, 320, 568)
    double_type(page)
    player = Player(page).resume_at(url, *DEALT_AWAY, "deal deal deal deal", largePrint=True)
    buttons = "#strip .chip:last-child, .tool:visible"
    player.press("Hint").page.locator("#strip[data-kind=hint]").wait_for()
    found = {"hint": crowding(page, buttons)}

    player.play("deal").dialog("No More Moves")
    player.press("Review").page.locator(".mistakes button").first.wait_for(timeout=PATIENCE_MS)
    found["review"] = crowding(page, ".panel-head, .stepper")
    player.press("Done", "Menu", "Settings")
    assert page.get_by_role("combobox").evaluate(CHOSEN_OPTION_FITS)
    player.press("Close")

    for lesson in Client().send("learn")["learn"]["lessons"]:
        page.get_by_test_id("menu").press("Enter")
        player.button("Learn").dispatch_event("click")
        page.locator(".lessons button").nth(lesson["number"] - 1).dispatch_event("click")
        expect(page.locator("#goal")).to_contain_text(f"Lesson {lesson['number']}:")
        expect(page.get_by_role("dialog")).to_have_count(0)
        found[lesson["id"]] = crowding(page, buttons)
        if page.locator("#stock-pile .card").count():
            assert boxes(page, "#stock-pile .card")[0]["height"] > 30
    assert {screen: faults for screen, faults in found.items() if faults} == {}

    resize(page, 820, 1180)
    expect(page.get_by_test_id("undo")).to_have_css("font-size", "31.875px")


def test_a_reviews_arrow_stays_off_its_words(page, url):
    resize(page, 320, 568)
    line = format_actions(ordinary.play_out(2, opening(2, 5))[0][:43])
    Player(page).resume_at(url, 2, 5, line).press("Menu", "Review").button("Show answer").wait_for()
    [arrow], [words] = boxes(page, ".mistaken-move .halo"), boxes(page, "#strip .verdict")
    assert words["top"] - 20 < arrow["bottom"] < words["top"] + 4


def test_nothing_lies_under_a_notch_or_a_home_bar(page, url):
    resize(page, 852, 393)
    emulate(page, "Emulation.setSafeAreaInsetsOverride", insets=NOTCHED)
    safe = {"left": 59, "right": 852 - 59, "bottom": 393 - 21}
    player = Player(page).open(url, 1, 1).press("Hint")
    page.locator("#strip[data-kind=hint]").wait_for()
    assert hidden(page, "#strip > *, .tool:visible, [data-column], #stock", **safe) == []
    player.press("Menu", "New Game", "More", "Stuck in another game?").button("Delete").wait_for()
    assert hidden(page, "dialog", **safe) == []
    page.keyboard.type("kqj0987654")
    player.dialog("Enter a table").get_by_role("switch").click()
    player.press("Play").page.locator("dialog").last.wait_for(state="detached")
    player.play("2-1").page.locator("#strip[data-kind=naming]").wait_for()
    assert hidden(page, ".keypad-key", **safe) == []
    player.press("Correct a card").dialog("Correct a card")
    assert hidden(page, "dialog", **safe) == []


def test_a_text_box_its_error_and_its_button_stay_clear_of_the_soft_keyboard(page, url):
    player = Player(page).open(url).press("Menu", "New Game", "More")

    def check(text, action):
        dialog = page.locator("dialog[open]").last
        box, button = dialog.get_by_role("textbox"), player.button(action)
        needed = "dialog:last-of-type :is(:focus, .dialog-status, form button, textarea + .primary)"
        box.fill(text)
        button.click()
        expect(dialog.get_by_role("alert")).to_be_visible()
        for width, height, left, panned in [(320, 568, 260, 0), (844, 390, 150, 120)]:
            resize(page, width, height)
            usual = dialog.bounding_box()
            box.focus()
            page.evaluate(COVER, [left, panned])
            assert hidden(page, needed, top=panned, bottom=panned + left) == []
            page.evaluate(COVER, [height, 0])  # Dismissed, which leaves the focus in the box.
            assert dialog.bounding_box() == usual
            page.evaluate("delete visualViewport.height")

        resize(page, 320, 568)
        box.blur()
        box.focus()
        resize(page, 320, 260)  # As with `resizes-content`, and in older browsers.
        assert hidden(page, needed) == []
        resize(page, 320, 568)
        expect(player.button("Close")).to_be_visible()

    check("0", "Go")
    player.press("Stuck in another game?", "Paste text")
    check("1: 9X", "Continue")
    double_type(page)
    check("1: 9X", "Continue")
    player.press("Close", "Close")
    check("0", "Go")
