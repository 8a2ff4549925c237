"""Every screen under axe-core in both themes, and on the smallest phone with type at 200%."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.cut_off import cut_off_text
from tests.browser.player import Player
from tests.browser.tour import visit_every_screen

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"
# Every rule is run, but no time goes on describing the elements that pass.
RUN_AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
  ({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`))"""

# Text that ignored the setting would always fit. A card's face is a picture, and has no text.
# Cards are sized by the screen, on the table and in the small one over the keypad.
TOO_SMALL = """(typeSize) => [...document.body.querySelectorAll("*")]
  .filter((each) => each.checkVisibility() && !each.closest(".unseen, .small-table"))
  .filter((each) => [...each.childNodes].some((node) => node instanceof Text && node.data.trim()))
  .map((each) => [each.textContent.trim(), parseFloat(getComputedStyle(each).fontSize)])
  .filter(([, size]) => size > 0 && size < typeSize * 0.66)
  .map(([text, size]) => `"${text}" is only ${size}px`)"""


@pytest.mark.parametrize(
    ("theme", "screen_size", "type_size"),
    [("light", (390, 844), 16), ("dark", (320, 568), 32)],
    ids=["light", "dark with double type"],
)
def test_axe_finds_nothing_and_no_text_is_cut_off(open_page, url, theme, screen_size, type_size):
    page = open_page(*screen_size, color_scheme=theme)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": type_size}})
    page.add_init_script(path=AXE)
    found = {
        screen: page.evaluate(RUN_AXE) + cut_off_text(page) + page.evaluate(TOO_SMALL, type_size)
        for screen in visit_every_screen(Player(page), url)
    }
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    assert {screen: faults for screen, faults in found.items() if faults} == {}
