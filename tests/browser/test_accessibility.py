"""axe-core on every screen, in both themes."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.tour import visit_every_screen

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
RUN_AXE = """async () => (await axe.run()).violations.flatMap(({ id, nodes }) =>
  nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`))"""


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(open_page, url, theme):
    page = open_page(color_scheme=theme)
    page.add_init_script(path=AXE)
    found = {screen: page.evaluate(RUN_AXE) for screen in visit_every_screen(Player(page), url)}
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    assert {screen: faults for screen, faults in found.items() if faults} == {}
