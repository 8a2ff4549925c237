"""The shipped languages: following the browser, and choosing another."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.store import NO_GAME
from tests.browser.visits import evict, name_of
from tests.browser.warm import pretend
from web.tools.translations import TEMPLATE, parse

CATALOGS = {
    path.stem.replace("_", "-"): parse(path.read_bytes()) for path in TEMPLATE.parent.glob("*.po")
}


def said(language, english):
    return CATALOGS[language][english].string


def speaks(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.get_by_test_id("undo")).to_have_text(said(language, "Undo"))


def choose(page, language):
    page.get_by_role("combobox").select_option(language)


def test_there_are_eleven_translations():
    assert " ".join(sorted(CATALOGS)) == "ar de es fr it ja pl pt-BR ru tr zh-Hans"


@pytest.mark.warm
@pytest.mark.parametrize(
    ("asked", "shown"),
    [(["es-MX", "en"], "es"), (["pt-PT"], "pt-BR"), (["fi", "zh", "de"], "zh-Hans")],
)
def test_the_page_follows_the_browser(page, url, asked, shown):
    pretend(page, languages=asked)
    page.goto(url)
    speaks(page, shown)


@pytest.mark.warm
def test_a_language_changes_at_once_and_is_kept_even_for_a_start_up_error(page, url):
    player = Player(page).open(url).press("Menu", "Settings")
    expect(player.dialog("Settings")).to_contain_text("model-translated")
    choose(page, "ru")
    speaks(page, "ru")
    player.dialog(said("ru", "Settings"))
    expect(page).to_have_title(said("ru", "Spider Solitaire"))
    for hook in ("column-1", "stock"):
        expect(page.get_by_test_id(hook)).to_have_accessible_name(re.compile("^[^A-Za-z]+$"))
    page.keyboard.press("Escape")
    player.play("deal")  # Once this shows, the setting has been saved too.
    speaks(player.reload().page, "ru")

    page.add_init_script("delete window.WebAssembly")
    page.reload()
    [english] = (message.id for message in CATALOGS["ru"] if "Lockdown" in message.id)
    expect(page.locator("#unsupported")).to_have_text(said("ru", english))


@pytest.mark.warm
def test_arabic_mirrors_the_screens_but_not_the_columns(page, url):
    pretend(page, language="ar-EG", languages=["ar-EG"])
    player = Player(page).open(url)
    assert player.lane(1)[0] < player.lane(10)[0]
    assert player.play("deal").score == 499
    dialog = player.press(said("ar", "Menu")).dialog(said("ar", "Menu"))
    close = player.button(said("ar", "Close"))
    assert close.bounding_box()["x"] < dialog.get_by_role("heading").first.bounding_box()["x"]


@pytest.mark.warm
def test_a_language_that_never_arrives_leaves_the_game_in_english(page, url, files):
    held = []
    page.route(f"**/{name_of(files, 'tr-*')}", lambda route: held.append(route))
    page.goto(url + NO_GAME)
    evict(page, name_of(files, "tr-*"))
    pretend(page, languages=["tr"])
    Player(page).open(url).press("Menu").dialog("Menu")
    assert held
