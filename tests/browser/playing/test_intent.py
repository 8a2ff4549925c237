"""One intent has one effect, however impatient the player."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DOUBLE_TAP_MS, FIND_CENTRE, STOCK_BOUNCE_MS, Player, expected_state
from tests.browser.playing.test_layout import boxes, resize
from tests.engine.client import WINS
from tests.engine.tables import LONG_COLUMN, NO_USEFUL_MOVES

pytestmark = pytest.mark.warm

# The second press comes as the first one's cards are drawn, with the page's clock held still.
BOUNCE_ON_D = """() => new Promise((done) => {
  const now = performance.now();
  performance.now = () => now;
  const press = () => dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
  const drawn = new MutationObserver(() => setTimeout(() => done(press()), drawn.disconnect()));
  drawn.observe(document.querySelector("[data-testid=score]"), { childList: true });
  press();
})"""


class Impatient(Player):
    """Stamps its own events, so that they are as quick on a busy machine as on an idle one."""

    def double_tap(self, point, between=lambda: None):
        self.page.wait_for_timeout(DOUBLE_TAP_MS)
        devtools, start = self._session()
        finger = [{"x": point[0], "y": point[1]}]
        for at, then in ((start, between), (start + 0.15, lambda: None)):
            for kind, points in (("touchStart", finger), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": at}
                devtools.send("Input.dispatchTouchEvent", event)
            then()
        self.page.wait_for_timeout(DOUBLE_TAP_MS + 150)

    def _session(self):
        return self.page.context.new_cdp_session(self.page), self.page.evaluate("Date.now() / 1000")


def test_a_double_tap_sends_one_card_but_undoes_twice(page, url):
    player = Impatient(page).resume_at(url, 2, 1, "8-1", oneTap=True)
    x, y = player.strip(2)
    player.double_tap((x, y - 10), lambda: player.wait_for_score(498))
    assert page.locator(".held, #toast.shown").count() == 0
    player.expect_state(expected_state(2, 1, "8-1 2-3"))
    player.double_tap(player.centre("undo"))
    player.wait_for_score(496)


def test_a_bounce_or_a_held_key_deals_once(page, url):
    player = Player(page).open(url, 2, 1)

    def hold(key):
        page.keyboard.down(key)
        page.wait_for_timeout(STOCK_BOUNCE_MS)
        page.keyboard.down(key)
        page.keyboard.up(key)

    def twice(control):
        page.get_by_test_id(control).evaluate("(deal) => { deal.click(); deal.click(); }")

    page.get_by_test_id("deal").focus()
    gestures = [(hold, "Enter"), (hold, "d"), (twice, "stock"), (twice, "deal")]
    for done, (gesture, how) in enumerate([*gestures, (page.evaluate, BOUNCE_ON_D)], start=1):
        gesture(how)
        page.keyboard.press("u")
        player.expect_state(expected_state(2, 1, "deal undo " * done))


def test_a_double_tap_on_finish_wins_without_a_refusal(page, url):
    player = Player(page).resume_at(url, 1, 1, " ".join(WINS[1]["actions"].split()[:-6]))
    player.button("Finish").evaluate("(finish) => { finish.click(); finish.click(); }")
    expect(player.dialog("You won!")).to_contain_text("New best")
    expect(page.locator("#toast")).to_have_text("")

    # What an ending leaves in view can be used.
    resize(page, 1440, 900)
    page.keyboard.press("n")
    player.dialog("New Game")
    player.reload().dialog("You won!")
    resize(page, 844, 390)
    page.touchscreen.tap(*page.locator("#strip .chip").last.evaluate(FIND_CENTRE))
    player.dialog("New Game")


def test_a_toast_stops_a_tap_at_a_control_but_not_at_the_table(page, url):
    player = Player(page).open(url, 2, 1).press("Hint")
    play_it = player.button(re.compile("Play it")).evaluate(FIND_CENTRE)
    toast = page.locator("#toast")
    toast.evaluate("(toast) => Object.assign(toast.style, { inset: '-300px 0 0' })")  # A long one.
    player.tap(player.strip(6))
    player.tap(player.lane(1))
    expect(toast).to_be_visible()
    player.tap((player.lane(2)[0], toast.bounding_box()["y"] + 20))
    expect(page.locator(".held")).to_have_attribute("data-card", "JS")

    player.tap(player.lane(1))
    expect(toast).to_be_visible()
    player.tap(play_it)
    expect(toast).to_be_hidden()
    player.play("2-3").expect_state(expected_state(2, 1, "2-3"))
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_double_tap_goes_neither_into_a_sheet_nor_through_it(page, url):
    player = Impatient(page).resume_at(url, 4, 136, "deal deal deal deal")
    player.double_tap(player.centre("stock"), lambda: player.dialog("No More Moves"))
    player.dialog("No More Moves")

    x, y = player.button("New Game").evaluate(FIND_CENTRE)
    player.double_tap((x, y), lambda: player.dialog("New Game"))
    player.dialog("New Game")
    page.keyboard.press("Escape")

    player.press("Menu", "Restart").dialog("Restart this deal?")
    over_the_toolbar = player.button("Cancel").bounding_box()
    player.double_tap((over_the_toolbar["x"] + 30, over_the_toolbar["y"] + 35))
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert player.score == 495


@pytest.mark.parametrize("key", ["Enter", "Escape"])
def test_the_key_that_skips_the_celebration_stops_at_the_win_screen(page, url, key):
    page.emulate_media(reduced_motion="no-preference")
    *before, last = WINS[1]["actions"].split()
    Player(page, "keys").resume_at(url, 1, 1, " ".join(before)).play(last).wait_for_score(1189)
    page.keyboard.down(key)
    page.keyboard.down(key)  # Held, so that it repeats.
    page.keyboard.up(key)
    expect(page.get_by_role("dialog")).to_have_accessible_name("You won!")


def test_a_dead_end_leaves_the_cards_in_view_and_stays_dismissed(page, url):
    player = Player(page).resume_at(url, *NO_USEFUL_MOVES["deal"], NO_USEFUL_MOVES["actions"])
    sheet = player.dialog("No useful moves left", slow=True)
    for size in ((1440, 900), (568, 320), (844, 390)):
        resize(page, *size)
        assert max(box["right"] for box in boxes(page, ".card")) <= sheet.bounding_box()["x"]

    player.press("Close").play(NO_USEFUL_MOVES["idle"])
    expect(page.locator("#strip")).to_contain_text("No useful moves left")
    expect(sheet).to_have_count(0)
    player.play("undo redo").dialog("No useful moves left", slow=True)
    for choice in ("Undo", "Restart", "New Game"):
        expect(sheet.get_by_role("button", name=choice)).to_be_visible()


def test_undo_keys_reach_past_a_dead_end_and_nothing_reaches_past_a_review(page, url):
    player = Player(page, "keys").resume_at(url, 4, 136, "deal deal deal deal")
    for key, score in (("u", 494), ("Control+z", 492)):
        player.play("deal").dialog("No More Moves")
        page.keyboard.press(key)
        player.wait_for_score(score)
    before = player.state()

    expect(player.press("Menu", "Review").button("Done")).to_be_visible()
    page.get_by_test_id("stock").tap()
    for key in ("d", "u", "r", "Control+z", "h", "1", "2"):
        page.keyboard.press(key)
    expect(page.locator("#toolbar")).to_be_hidden()
    player.press("Done").expect_state(before)


def test_a_tight_column_fans_by_key_and_its_cards_stay_under_a_finger(page, url):
    player = Player(page).resume_at(url, *LONG_COLUMN["deal"], LONG_COLUMN["actions"])
    resize(page, 844, 390)
    board = page.locator("#board")

    def assert_follows_from(x, y):
        player.touch("touchMove", (x + 200, y - 40))
        expect(page.locator(".held")).to_have_count(1)
        assert player.strip(1) == pytest.approx([x + 200, y - 40], abs=1)
        player.touch("touchCancel")

    last_card = player.strip(1)
    player.touch("touchStart", last_card)
    expect(board).to_contain_class("fanned")
    assert_follows_from(*last_card)

    page.get_by_test_id("column-1").press("f")
    expect(board).to_contain_class("fanned")
    fanned = player.strip(1)
    assert fanned[0] > last_card[0] + 50
    player.touch("touchStart", fanned)
    assert_follows_from(*fanned)

    before = player.state()
    page.get_by_test_id("column-1").press("f")
    player.tap(player.centre("deal"))  # It lies under the shade.
    expect(board).not_to_contain_class("fanned")
    page.get_by_test_id("column-1").press("f")
    expect(board).to_contain_class("fanned")
    expect(player.go_back().page.locator("#board")).not_to_contain_class("fanned")
    assert player.state() == before


def test_a_card_that_does_not_go_says_why_clear_of_the_board(page, url):
    player = Player(page).resume_at(url, 2, 1, "2-3 8-1 6-8 10-6")
    ends = [column[-1] for column in player.state()["columns"]]
    three, ten = ends.index("3S") + 1, ends.index("TH") + 1
    for size in ((320, 568), (844, 390), (1440, 900)):
        resize(page, *size)
        player.tap(player.strip(three))
        player.tap(player.strip(ten))
        expect(page.locator("#toast.shown")).to_have_text("The 3 goes on any 4")
        expect(page.locator(".held")).to_have_attribute("data-card", "TH")
        board, toast = boxes(page, "#board, #toast")
        assert toast["top"] >= board["bottom"] or toast["right"] <= board["left"]
        assert toast["bottom"] <= size[1]
        page.keyboard.press("Escape")
