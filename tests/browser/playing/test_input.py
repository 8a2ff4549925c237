"""Fingers, mouse and keys."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.player import FIND_STRIP, PATIENCE_MS, Player, expected_state
from tests.engine.client import WINS
from tests.engine.tables import CARRY, CASES

pytestmark = pytest.mark.warm

MISPLACED_CARDS = """() => [...document.querySelectorAll("[data-column]")].filter((card) => {
  const [own, lane] = [card, card.parentElement].map((each) => each.getBoundingClientRect());
  return Math.abs(own.x + own.width / 2 - lane.x - lane.width / 2) > 1 || own.top < lane.top - 1;
}).length"""
NOTE_CLASSES = """() => {
  window.seen = new Set();
  const note = ({ target }) => target.classList.forEach((name) =>
    seen.add(`${name} ${target.dataset.card ?? target.dataset.testid}`));
  new MutationObserver((changes) => changes.forEach(note))
    .observe(document.body, { subtree: true, attributeFilter: ["class"] });
}"""

# From inside the page: the driver's own taps each wait for a frame or two, which is not fast.
TAP_FAST = """async (points) => {
  let duringAnimation = 0;
  for (const [clientX, clientY] of points) {
    duringAnimation += document.getAnimations().length > 0;
    const target = document.elementFromPoint(clientX, clientY);
    const finger = { clientX, clientY, bubbles: true, isPrimary: true, pointerType: "touch" };
    for (const type of ["pointerdown", "pointerup", "click"]) {
      target.dispatchEvent(new PointerEvent(type, finger));
    }
    await new Promise((next) => setTimeout(next, 15));
  }
  return duringAnimation;
}"""


@pytest.fixture
def player(page, url):
    """Medium deal 1, whose columns end in 8H JS QS 3S TH AH 4H 7H QS 7S."""
    return Player(page).open(url, 2, 1)


def marked(page, selector, attribute):
    return [each.get_attribute(attribute) for each in page.locator(selector).all()]


def test_a_tap_picks_up_lights_the_targets_and_never_moves_unasked(player, page):
    player.tap(player.strip(2))
    assert marked(page, ".held", "data-card") == ["JS"]
    assert marked(page, ".lane.accepts", "data-testid") == ["column-3", "column-9"]
    player.tap(player.strip(4))
    assert marked(page, ".held", "data-card") == ["3S"]
    player.tap(player.strip(4))
    assert marked(page, ".held", "data-card") == []

    player.tap(player.strip(2))
    player.tap(player.lane(1))
    expect(page.locator("#toast")).to_have_text("The Jack goes on any Queen")
    assert player.score == 500

    # A screen reader's click works after a touch that made no click.
    page.wait_for_timeout(450)
    for column in (8, 1):
        page.get_by_test_id(f"column-{column}").dispatch_event("click")
    player.wait_for_score(499)

    player.press("Menu").button("Moves").press("Enter")
    player.press("Jack of spades: column 2 to 9").expect_state(expected_state(2, 1, "8-1 2-9"))


def test_a_mixed_stack_shakes_unless_the_setting_carries_it(page, url):
    player = Player(page).resume_at(url, *CARRY["deal"], CARRY["actions"])
    before = player.state()
    page.evaluate(NOTE_CLASSES)
    player.tap(player.strip(6, 2))
    expect(page.locator("#toast")).to_have_text("Only cards of one suit move together")
    assert page.evaluate("(name) => seen.has(name)", f"shake {before['columns'][5][-2]}")

    player.switch("Carry mixed stacks").play(CARRY["move"])
    assert player.score == before["score"] - 3
    assert player.state()["columns"][1][-2:] == before["columns"][5][-2:]


def test_a_blocked_deal_says_why_and_the_gap_pulses(page, url):
    case = CASES["no deal while a column is empty"]
    player = Player(page).resume_at(url, case["suits"], case["deal"], case["actions"])
    page.evaluate(NOTE_CLASSES)
    page.get_by_test_id("stock").tap()
    expect(page.locator("#toast")).to_contain_text("Fill the empty column")
    gap = player.state()["columns"].index([]) + 1
    assert page.evaluate("(name) => seen.has(name)", f"pulse column-{gap}")


def test_a_drop_is_forgiving_a_cancelled_drag_goes_back_and_a_double_click_moves(player, page):
    x, y = player.strip(2)
    player.touch("touchStart", (x, y))
    player.touch("touchMove", (x + 150, y + 200))
    page.wait_for_function(f"() => ({MISPLACED_CARDS})() === 1")
    player.touch("touchCancel")
    page.wait_for_function(f"() => ({MISPLACED_CARDS})() === 0")
    assert (player.score, marked(page, ".held", "data-card")) == (500, [])

    player.touch("touchStart", (x, y))
    player.touch("touchMove", (player.lane(9)[0] - 28, y + 300))
    player.touch("touchEnd")
    player.wait_for_score(499)
    player.expect_state(expected_state(2, 1, "2-9"))

    page.set_viewport_size({"width": 1440, "height": 900})
    page.wait_for_function(f"() => ({FIND_STRIP})([8, 1])[0] > 700")
    page.mouse.dblclick(*player.strip(8))
    player.expect_state(expected_state(2, 1, "2-9 8-1"))


def test_one_tap_is_offered_in_the_first_game(player, page):
    player.play("2-3 undo redo undo").press("Yes")
    expect(page.locator("#strip p")).to_have_text("Medium")
    player.tap(player.strip(8))
    player.wait_for_score(495)
    assert player.state()["columns"][0][-2:] == ["8H", "7H"]


def test_arrows_enter_and_the_letter_keys(player, page):
    for key in ("ArrowRight", "Enter", "Escape", "Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    player.wait_for_score(499)
    expect(page.get_by_role("status")).to_have_text(
        "Moved Jack of spades from column 2 to column 3. Turned up 9 of spades"
    )
    expect(page.locator(".lane[tabindex='0']")).to_have_accessible_name(
        "Column 3, 5 hidden, run Queen to Jack of spades"
    )
    for key in ("Control+z", "Control+Shift+z", "u", "r", "d"):
        page.keyboard.press(key)
    player.wait_for_score(494)
    player.expect_state(expected_state(2, 1, "2-3 undo redo undo redo deal"))
    for key, title in (("?", "Keys"), ("n", "New Game"), ("m", "Legal moves")):
        page.keyboard.press(key)
        player.dialog(title)
        page.keyboard.press("Escape")


def test_keys_work_on_other_layouts_and_single_ones_can_be_switched_off(player, page):
    def press(key, code, **modifiers):
        page.locator("body").dispatch_event("keydown", {"key": key, "code": code, **modifiers})

    press("é", "Digit2")
    press('"', "Digit3")
    press("я", "KeyZ", ctrlKey=True)
    press("ר", "KeyR")
    press("e", "KeyD")  # Dvorak: a Latin letter means itself.
    press("δ", "KeyD")
    player.wait_for_score(496)
    player.expect_state(expected_state(2, 1, "2-3 undo redo deal"))
    press("؟", "Slash", shiftKey=True)
    player.dialog("Keys")

    player.press("Close").switch_off_single_keys()
    page.keyboard.type("81dunhmtb?")
    page.keyboard.press("Control+z")
    player.expect_state(expected_state(2, 1, "2-3 undo redo deal undo"))
    expect(page.locator("dialog[open]")).to_have_count(0)
    keys = player.press("Menu", "Learn", "Keys").dialog("Keys")
    expect(keys.locator("kbd")).to_have_text(
        ["Left, Right", "Up, Down", "Enter", "Escape", "Ctrl+Z", "Ctrl+Shift+Z"]
    )


def test_taps_that_outrun_the_engine_all_land_in_order(page, url):
    page.emulate_media(reduced_motion="no-preference")
    player = Player(page, "keys").open(url, 2, 1)
    player.page.evaluate(
        "() => [...'2381ud'].forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key })))"
    )
    player.wait_for_score(496)
    player.expect_state(expected_state(2, 1, "2-3 8-1 undo deal"))


@pytest.mark.long
def test_200_fast_taps_during_animations_leave_the_page_true_to_the_engine(page, url):
    page.emulate_media(reduced_motion="no-preference")
    rng = random.Random(5)
    opening = WINS[1]["actions"].split()[:20]
    player = Player(page).resume_at(url, 1, 1, " ".join(opening), oneTap=True)
    controls = [player.centre(name) for name in ("undo", "undo", "redo", "stock")]
    on_table = [(rng.uniform(1, 389), rng.uniform(85, 300)) for _ in range(170)]
    points = rng.sample(on_table + rng.choices(controls, k=30), 200)
    assert page.evaluate(TAP_FAST, points) > 50
    # A hint waits its turn behind the taps, which a slow engine is still working through.
    page.keyboard.press("h")
    page.locator("#strip[data-kind=hint]").wait_for(timeout=PATIENCE_MS)
    page.keyboard.press("Escape")

    actions = " ".join(player.download("Menu", "Settings", "Export backup")["game"]["actions"])
    assert len(actions.split()) > len(opening) + 20
    page.wait_for_function("() => document.getAnimations().length === 0")
    player.expect_state(expected_state(1, 1, actions))
    assert page.evaluate(MISPLACED_CARDS) == 0
