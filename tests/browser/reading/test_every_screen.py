"""Every screen on the smallest phone: under axe-core, with type at 200%, and in each language.

A walk through them all is slow, so each walk serves several checks.
"""

import io
import re
from pathlib import Path

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from playwright.sync_api import expect

from tests.browser.cut_off import broken_words, cut_off_text
from tests.browser.player import Player
from tests.browser.tour import visit_every_screen
from tests.releases import build_edited
from web.tools.translations import TEMPLATE, parse

# Made up and stretched. The browser writes its dates in Cyrillic, so none passes for English.
LANGUAGE = "bg"
SHIPPED = [path.stem.replace("_", "-") for path in TEMPLATE.parent.glob("*.po")]
MAIN_SCREENS = {"picker", "table", "hint", "menu", "settings", "learn", "lesson", "no_more_moves"}
MAIN_SCREENS |= {"review", "mistake", "win", "enter_a_table", "records"}
GROWTH = 0.35
ENGLISH_WORD = re.compile(r"\b(?!Ctrl|Shift)[A-Za-z]{2,}\b")

# The list of languages gives each its own name.
READ_ALL = """() => {
  const names = ["aria-label", "aria-valuetext", "alt", "placeholder", "title"];
  const worded = ":not(script, style, noscript, option[lang])";
  const elements = [...document.body.querySelectorAll(worded)];
  return [document.title, ...elements.flatMap((element) => [
    ...names.map((name) => element.getAttribute(name) ?? ""),
    ...[...element.childNodes].filter((node) => node instanceof Text).map((text) => text.data),
  ])];
}"""

# As when the browser's own setting is changed.
PREFER = """(tag) => new Promise((done) => {
  Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    setTimeout(done);
  });
  watcher.observe(document.documentElement, { attributeFilter: ["lang"] });
  dispatchEvent(new Event("languagechange"));
})"""

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"
# No time goes on describing the elements that pass, or on media, of which there is none.
RUN_AXE = """async (runOnly) => (
  await axe.run({ runOnly: runOnly ?? undefined, resultTypes: ["violations"], preload: false })
).violations.flatMap(
  ({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`))"""
RULES_OF_LOOKS = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]
"""Those that colours and sizes can break. The others read only the markup."""

# Text that ignored the setting would always fit. A card's face is a picture, and has no text.
# Cards are sized by the screen, on the table and in the small one over the keypad.
TOO_SMALL = """(typeSize) => [...document.body.querySelectorAll("*")]
  .filter((each) => each.checkVisibility() && !each.closest(".unseen, .small-table"))
  .filter((each) => [...each.childNodes].some((node) => node instanceof Text && node.data.trim()))
  .map((each) => [each.textContent.trim(), parseFloat(getComputedStyle(each).fontSize)])
  .filter(([, size]) => size > 0 && size < typeSize * 0.66)
  .map(([text, size]) => `"${text}" is only ${size}px`)"""


def stretched(sentence):
    """As "[Newø Gameø]": each word grows, and no longer looks English."""

    def grown(word):
        return word[0] + "ø" * round(len(word[0]) * GROWTH)

    return "[" + re.sub(r"(?<![{\w])[A-Za-z]+", grown, sentence) + "]"


def in_english(page):
    return [f'"{text}" is English' for text in page.evaluate(READ_ALL) if ENGLISH_WORD.search(text)]


def unreadable(page, type_size, rules=None):
    return page.evaluate(RUN_AXE, rules) + cut_off_text(page) + page.evaluate(TOO_SMALL, type_size)


def ill_fitting_translations(page):
    faults = []
    for language in SHIPPED:
        page.evaluate(PREFER, language)
        faults += [f"{language}: {fault}" for fault in cut_off_text(page) + broken_words(page)]
    page.evaluate(PREFER, LANGUAGE)
    return faults


class PseudoPlayer(Player):
    def named(self, english):
        if not isinstance(english, str):
            return re.compile(english.pattern.replace(" ", "ø* "))
        return re.compile(r"[\Wø]*".join(["^", *re.findall(r"\w+", english), "$"]))


@pytest.fixture(scope="module")
def files():
    """The site that `host` serves here."""
    catalog, po = Catalog(LANGUAGE, fuzzy=False), io.BytesIO()
    for message in parse(TEMPLATE.read_bytes()):
        if key := message.id:
            catalog.add(key, tuple(map(stretched, key)) if message.pluralizable else stretched(key))
    write_po(po, catalog)
    return build_edited({f"web/locales/{LANGUAGE}.po": po.getvalue().decode()})


@pytest.mark.long
def test_every_sentence_is_translated_and_readable_and_each_language_fits(open_page, host):
    page, found = open_page(320, 568, locale=LANGUAGE, service_workers="block"), {}
    page.add_init_script(path=AXE)
    for screen in visit_every_screen(PseudoPlayer(page), host.url):
        found[screen] = in_english(page) + unreadable(page, 16)
        if screen in MAIN_SCREENS:
            found[screen] += ill_fitting_translations(page)
    assert found.keys() > MAIN_SCREENS
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.warm
@pytest.mark.long
def test_every_screen_is_readable_in_the_dark_with_double_type(page, url):
    page.set_viewport_size({"width": 320, "height": 568})
    page.emulate_media(color_scheme="dark")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.add_init_script(path=AXE)
    screens = visit_every_screen(Player(page), url)
    found = {screen: unreadable(page, 32, RULES_OF_LOOKS) for screen in screens}
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.warm
def test_the_checks_tell_text_that_is_cut_or_split_from_text_that_wraps_or_scrolls(page):
    for style, faults in [
        ("width: 4em", 0),
        ("width: 4em; height: 1em; overflow: auto", 0),
        ("width: 1em", 1),
        ("width: 4em; height: 1em; overflow: hidden", 1),
        ("width: 4em; white-space: nowrap; overflow: hidden; text-overflow: ellipsis", 1),
        ("position: fixed; left: 380px; width: 4em", 1),
    ]:
        page.set_content(f'<p style="{style}">Three short words</p>')
        assert len(cut_off_text(page)) == faults, style

    page.set_content('<p style="width: 4em; overflow-wrap: anywhere">Short Einstellungen</p>')
    assert broken_words(page) == ['"Einstellungen" is broken']
