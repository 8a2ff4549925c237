"""What is where, at every size."""

from collections import defaultdict
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from engine.actions import parse_action
from tests.browser.cut_off import cut_off_text
from tests.browser.player import Player, expected_state
from tests.browser.store import put_save
from tests.engine.client import WINS, Client
from tests.engine.tables import LONG_COLUMN

pytestmark = pytest.mark.warm

SIZES = [(320, 568), (390, 844), (844, 390), (820, 1180), (1440, 900)]
BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
PAPERS = """(faces) => [...new Set(faces.map((face) =>
  `${face.parentElement.dataset.card[1]} ${getComputedStyle(face).backgroundColor}`))]"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(TWO_FRAMES)


def boxes(page, selector):
    return page.locator(selector).evaluate_all(BOXES)


def strips(page, column):
    tops = sorted(box["top"] for box in boxes(page, f"[data-column='{column}'][data-card]"))
    return [lower - upper for upper, lower in pairwise(tops)]


def rank_size(page):
    size = "(face) => parseFloat(getComputedStyle(face, '::before').fontSize)"
    return page.locator(".card .face").first.evaluate(size)


def assert_on_screen(page, selector):
    size = page.viewport_size
    for box in boxes(page, selector):
        assert 0 <= box["left"] < box["right"] <= size["width"]
        assert 0 <= box["top"] < box["bottom"] <= size["height"]


def glance(page, url, suits, actions, **settings):
    """Deal 1 as it is drawn from the stored view, with no wait for the engine."""
    put_save(page, url, Client().set(**settings).start(suits, 1).skip(actions))
    page.goto(url)
    page.locator("[data-column]").first.wait_for()


@pytest.fixture
def long_column(page, url):
    return Player(page).resume_at(url, *LONG_COLUMN["deal"], LONG_COLUMN["actions"])


def test_a_35_card_column_fits_every_size_fans_out_and_takes_large_print(long_column, page):
    assert_wholly_on_screen_at_every_size(long_column, page)
    assert_breaks_are_readable_and_a_press_fans(long_column, page)
    resize(page, 390, 844)
    assert_large_print_enlarges_and_fits(long_column, page)


def assert_wholly_on_screen_at_every_size(long_column, page):
    assert len(long_column.state()["columns"][0]) == 35
    for width, height in SIZES:
        resize(page, width, height)
        assert_on_screen(page, ".card, .tool:visible, #stock")
        lowest = max(box["bottom"] for box in boxes(page, "[data-column]"))
        assert lowest <= boxes(page, "#board")[0]["bottom"]
        assert all(min(box["width"], box["height"]) >= 44 for box in boxes(page, ".tool:visible"))
        root = "document.documentElement"
        assert page.evaluate(f"[{root}.scrollWidth, {root}.scrollHeight]") == [width, height]


def assert_breaks_are_readable_and_a_press_fans(long_column, page):
    resize(page, 320, 568)
    assert sum(strip >= 16 for strip in strips(page, 1)) == 10  # The ends of its runs.
    long_column.touch("touchStart", long_column.strip(1))
    expect(page.locator("#board")).to_contain_class("fanned")
    long_column.touch("touchEnd")

    fanned = boxes(page, "[data-column='1'][data-card]")
    for lane in {box["left"] for box in fanned}:
        tops = sorted(box["top"] for box in fanned if box["left"] == lane)
        assert min(lower - upper for upper, lower in pairwise(tops)) >= 20
    assert_on_screen(page, ".card")
    long_column.tap(long_column.strip(1, 2))
    expect(page.locator(".held")).to_have_count(2)
    expect(page.locator("#board")).not_to_contain_class("fanned")


def test_a_tight_column_says_how_to_fan_it_and_fans_in_review_too(long_column, page):
    def tip():
        return page.evaluate(
            "getComputedStyle(document.querySelector('#strip'), '::after').content"
        )

    board, before = page.locator("#board"), long_column.state()
    resize(page, 320, 568)
    expect(board).to_contain_class("tight")
    assert tip() == '"Hold a tight column to fan it out"'

    long_column.press("Menu", "Review").page.locator(".graph").wait_for()
    page.keyboard.press("End")
    long_column.expect_state(before)
    long_column.touch("touchStart", long_column.strip(1))
    expect(board).to_contain_class("fanned")
    long_column.touch("touchMove", long_column.lane(9))
    long_column.touch("touchEnd")
    expect(page.locator(".held, .pressed")).to_have_count(0)
    long_column.tap(long_column.strip(1))
    expect(board).not_to_contain_class("fanned")

    long_column.press("Done").button("Undo").wait_for()
    long_column.expect_state(before)
    long_column.play("undo")
    expect(board).not_to_contain_class("tight")
    assert tip() == "none"


def test_printed_suits_that_play_as_one_share_their_colours(page, url):
    looks = """(faces) => faces.map((face) => [face.parentElement.dataset.card[1],
      getComputedStyle(face).color + getComputedStyle(face).backgroundColor])"""
    for suits, together in [(1, ["CDHS"]), (2, ["CS", "DH"]), (4, ["C", "D", "H", "S"])]:
        glance(page, url, suits, "deal deal", twoDecks=True, fourColours=True)
        groups = defaultdict(set)
        for suit, look in page.locator(".blocked .face").evaluate_all(looks):
            groups[look].add(suit)
        assert sorted("".join(sorted(group)) for group in groups.values()) == together


def test_cards_are_readable_hidden_ones_have_no_face_and_blocked_ones_dim(page, url):
    player = Player(page).resume_at(url, 4, 1, "deal deal")
    assert min(box["width"] for box in boxes(page, "[data-column]")) >= 37
    assert min(strips(page, 1)) >= 28
    assert rank_size(page) >= 20
    hidden = page.locator(".card:not([data-card])").evaluate_all(
        "(all) => all.map((c) => c.innerHTML)"
    )
    assert (len(hidden), set(hidden)) == (74, {'<span class="back"></span>'})
    assert_each_suit_dims_to_its_own_tint_unless_dimming_is_off(player, page)


def assert_large_print_enlarges_and_fits(long_column, page):
    def sizes():
        return rank_size(page), boxes(page, "#deals-left")[0]["height"]

    usual = sizes()
    long_column.switch("Large print")
    expect(page.locator("html")).to_have_attribute("data-large-print", "")
    page.evaluate(TWO_FRAMES)
    assert all(large > small * 1.2 for large, small in zip(sizes(), usual, strict=True))
    for width, height in SIZES:
        resize(page, width, height)
        assert_on_screen(page, ".card, .tool:visible, #stock")
        assert cut_off_text(page) == []


def assert_each_suit_dims_to_its_own_tint_unless_dimming_is_off(player, page):
    papers = page.locator(".blocked .face").evaluate_all(PAPERS)
    assert len(papers) == len({paper.split(maxsplit=1)[1] for paper in papers}) == 4
    player.switch("Dim blocked cards")
    expect(page.locator("html")).not_to_have_attribute("data-dim-blocked", "")
    plain = page.locator(".card .face").evaluate_all(PAPERS)
    assert len({paper.split(maxsplit=1)[1] for paper in plain}) == 1


def test_the_runs_area_shows_the_suit_of_each_run(page, url):
    before = " ".join(WINS[2]["actions"].split()[:-1])
    glance(page, url, 2, before)
    suits = page.locator(".run-slot[data-suit]").evaluate_all("(a) => a.map((s) => s.dataset.suit)")
    assert (len(suits), set(suits)) == (expected_state(2, 1, before)["runs"], {"S", "H"})


def test_rotating_mid_move_and_on_the_win_screen_loses_nothing(page, url):
    page.emulate_media(reduced_motion="no-preference")
    *before, last = WINS[1]["actions"].split()
    source, target, size = parse_action(last)
    player = Player(page).resume_at(url, 1, 1, " ".join(before))

    player.touch("touchStart", player.strip(source + 1, size))
    player.touch("touchMove", (200, 500))
    resize(page, 844, 390)
    player.touch("touchEnd")
    assert_on_screen(page, ".card")
    player.expect_state(expected_state(1, 1, " ".join(before)))

    player.tap(player.strip(source + 1, size))
    resize(page, 390, 844)
    player.tap(player.lane(target + 1))
    player.dialog("You won!")
    resize(page, 844, 390)
    expect(player.dialog("You won!")).to_contain_text("1189")
    assert_on_screen(page, "dialog, .card")
    expect(player.press("Close", "Menu", "Records").dialog("Records")).to_contain_text(
        "Played1Wins1"
    )


def test_a_run_flies_up_by_transforms_alone_and_a_tap_skips_the_celebration(page, url):
    page.emulate_media(reduced_motion="no-preference")
    *before, last = WINS[1]["actions"].split()
    player = Player(page).resume_at(url, 1, 1, " ".join(before))
    page.evaluate("""() => {
      // With long timers dropped, the celebration cannot end by itself.
      const later = setTimeout;
      window.setTimeout = (task, delay = 0) => (delay < 700 ? later(task, delay) : 0);
      const animate = Element.prototype.animate;
      window.flights = [];
      Element.prototype.animate = function (frames, options) {
        flights.push(`${this.className} ${Object.keys(frames[0])}`);
        return animate.call(this, frames, options);
      };
    }""")
    player.tap_move(parse_action(last))
    player.wait_for_score(1189)
    flights = [flight for flight in page.evaluate("flights") if "buried" in flight]
    assert [flight.split()[-1] for flight in flights] == ["transform,offset"] * 13
    expect(page.get_by_role("dialog")).to_have_count(0)
    player.tap((200, 600))
    player.dialog("You won!")
