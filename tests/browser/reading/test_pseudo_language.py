"""Every screen in a made-up language, which shows what escaped translation or does not fit."""

import io
import re

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from tests.browser.cut_off import cut_off_text
from tests.browser.player import Player
from tests.browser.tour import visit_every_screen
from tests.releases import build_edited
from tests.translations import TEMPLATE, parse

LANGUAGE = "bg"  # The browser writes its dates in Cyrillic, so they do not pass for English.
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


def stretched(sentence):
    """As "[Newø Gameø]": each word grows, and no longer looks English."""

    def grown(word):
        return word[0] + "ø" * round(len(word[0]) * GROWTH)

    return "[" + re.sub(r"(?<![{\w])[A-Za-z]+", grown, sentence) + "]"


def in_english(page):
    return [text for text in page.evaluate(READ_ALL) if ENGLISH_WORD.search(text)]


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


def test_every_sentence_is_translated_and_fits_the_smallest_phone(open_page, url):
    page, faults = open_page(320, 568, locale=LANGUAGE), {}
    for screen in visit_every_screen(PseudoPlayer(page), url):
        for fault in cut_off_text(page) + [f'"{text}" is English' for text in in_english(page)]:
            faults.setdefault(fault, screen)
    assert not faults, "\n".join(f"{screen}: {fault}" for fault, screen in faults.items())


@pytest.mark.warm
@pytest.mark.parametrize(
    ("style", "faults"),
    [
        ("width: 4em", 0),
        ("width: 4em; height: 1em; overflow: auto", 0),
        ("width: 1em", 1),
        ("width: 4em; height: 1em; overflow: hidden", 1),
        ("width: 4em; white-space: nowrap; overflow: hidden; text-overflow: ellipsis", 1),
        ("position: fixed; left: 380px; width: 4em", 1),
    ],
)
def test_the_check_tells_text_that_is_cut_from_text_that_wraps_or_scrolls(page, style, faults):
    page.set_content(f'<p style="{style}">Three short words</p>')
    assert len(cut_off_text(page)) == faults
