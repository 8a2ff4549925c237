"""axe-core on every screen, in both themes."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.engine.client import WINS

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
RUN_AXE = """async () => (await axe.run()).violations.flatMap(({ id, nodes }) =>
  nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`))"""


def visit_every_screen(player, url):
    """Yields the name of each screen while it shows."""
    page = player.page
    page.goto(url)
    player.wait_for_engine().dialog("Spider Solitaire")
    page.get_by_text("More", exact=True).click()
    yield "picker"
    player.press(re.compile("Daily deal")).dialog("Daily deal: Medium")
    yield "calendar"
    player.press("Close", "Close").open(url, 4, 136)
    yield "table"
    player.play("deal").press("Hint").button("Play it").wait_for()
    yield "hint"
    player.press("Menu")
    yield "menu"
    for name in ("Settings", "Moves", "How to play"):
        player.press("Close", "Menu", name).dialog(name)
        yield name
    player.press("Keys").dialog("Keys")
    yield "keys"
    player.press("Close", "Close").play("deal deal deal deal").dialog("No More Moves")
    yield "no more moves"
    player.press("Review").dialog("Make this game assisted?")
    yield "question"
    player.press("Continue").button("Done").wait_for()
    yield "review"
    player.press("Done", "Menu", "Restart").dialog("Restart this deal?")
    player.press("Restart", "Menu", "Can I still win?").dialog("Yes")
    yield "verdict"
    player.press("Next step")
    expect(page.get_by_role("button", name="Take over")).to_be_visible()
    yield "guide"
    player.import_backup("{}")
    player.dialog("Nothing was imported")
    yield "notice"
    *before, last = WINS[1]["actions"].split()
    player.press("OK", "Close").resume_at(url, 1, 1, " ".join(before)).play(last).dialog("You won!")
    yield "win"
    player.press("Close", "Menu", "Records").dialog("Records")
    yield "records"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(open_page, url, theme):
    page = open_page(color_scheme=theme)
    page.add_init_script(path=AXE)
    found = {screen: page.evaluate(RUN_AXE) for screen in visit_every_screen(Player(page), url)}
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    assert {screen: faults for screen, faults in found.items() if faults} == {}
