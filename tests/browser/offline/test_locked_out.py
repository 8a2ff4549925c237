"""Browsers, settings and frames that must not keep anyone from playing."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.store import NO_GAME
from tests.browser.warm import pretend

CHROME_ON_IOS_AS_DESKTOP = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_13_5) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "CriOS/140 Version/11.1.1 Safari/605.1.15"
)
EDGE_ON_IOS = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like "
    "Gecko) EdgiOS/140.0.3485.94 Version/16.0 Mobile/15E148 Safari/604.1"
)
FIREFOX = "Mozilla/5.0 ({}; rv:128.0) Gecko/20100101 Firefox/128.0"

# As Chrome's translator does, but into capitals.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
  for (const text of texts) {
    const outer = document.createElement("font");
    outer.appendChild(document.createElement("font")).append(text.data.toUpperCase());
    text.replaceWith(outer);
  }
}"""


@pytest.mark.warm
def test_an_odd_user_agent_or_language_tag_does_not_stop_the_game(page, url):
    for user_agent, languages, month in [
        (CHROME_ON_IOS_AS_DESKTOP, ["en-US@posix"], "Mar 4"),
        (EDGE_ON_IOS, ["", "*", "en-GB-u-ca-buddhist"], "4 Mar"),
    ]:
        pretend(page, userAgent=user_agent, languages=languages)
        page.goto(url + NO_GAME)
        page.goto(f"{url}#suits=2&daily=2024-03-04")
        expect(Player(page).wait_for_table().page.locator("#strip")).to_contain_text(month)


@pytest.mark.warm
def test_firefox_is_offered_only_what_it_can_do(page, url):
    page.add_init_script("delete window.BeforeInstallPromptEvent")
    for system, installs in [("Android 14; Mobile", 1), ("X11; Linux x86_64", 0)]:
        pretend(page, userAgent=FIREFOX.format(system))
        page.goto(url + NO_GAME)
        player = Player(page).open(url)
        player.press("Menu").dialog("Menu")
        expect(player.button("Install")).to_have_count(installs)
        settings = player.press("Settings").dialog("Settings")
        expect(settings.get_by_role("switch", name="Haptics")).to_have_count(0)


def test_safari_in_another_sites_frame_is_led_out_of_it(open_page, host):
    page = open_page(user_agent=EDGE_ON_IOS, service_workers="block")
    frame = f'<iframe src="{host.url}#suits=2&deal=1" width="370" height="800"></iframe>'
    host.sites["/portal/"] = {"index.html": frame.encode()}
    page.goto(f"{host.url}portal/".replace("127.0.0.1", "localhost"))
    game = page.frame_locator("iframe")
    expect(game.locator("#not-saving")).to_contain_text("may erase your games when it closes")
    page.frames[1].wait_for_selector(".card", state="attached")
    with page.context.expect_page() as tab:
        game.get_by_role("button", name="Play in a new tab").click()
    Player(tab.value).dialog("Spider Solitaire", slow=True)
    assert tab.value.url == host.url
    expect(tab.value.locator("#not-saving")).to_be_hidden()


@pytest.mark.warm
def test_text_goes_on_changing_in_a_page_that_the_browser_translates(page, url):
    player = Player(page).open(url).press("Menu", "New Game", "Calendar")
    heading = page.locator(".month h3")
    now = heading.text_content()
    player.press("Previous month")
    before = heading.text_content()
    for button, month in [("Next month", now), ("Previous month", before)]:
        page.evaluate(TRANSLATE)
        player.press(button)
        expect(heading).to_have_text(month)
