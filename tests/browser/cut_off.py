"""Finds text that a player cannot read whole, in any language and at any size."""

from playwright.sync_api import Page

FIND_CUT_OFF = """() => {
  const SLACK = 1;
  const found = new Set();
  const name = (element) => element.localName + (element.id ? `#${element.id}` : "")
    + [...element.classList].map((each) => `.${each}`).join("");
  const isShown = (element) => !element.closest(".unseen, .for-keys:not(:focus)")
    && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

  // A line's rectangle is taller than its letters, so only its middle half has to fit.
  const sticksOut = (line, box, scrolls) =>
    line.left < box.left - SLACK || line.right > box.right + SLACK || (!scrolls
      && (line.top + line.height / 4 < box.top || line.bottom - line.height / 4 > box.bottom));

  const tooSmall = (line, start) => {
    let scrolls = false;
    let inFlow = true;
    for (let element = start; element; element = element.parentElement) {
      const { display, overflowX, overflowY, position } = getComputedStyle(element);
      scrolls ||= ["auto", "scroll"].includes(overflowY);
      const holds = inFlow ? !["inline", "contents"].includes(display) : overflowX !== "visible";
      if (holds && sticksOut(line, element.getBoundingClientRect(), scrolls)) return name(element);
      if (position === "fixed") break;
      inFlow &&= position !== "absolute";
    }
    return sticksOut(line, new DOMRect(0, 0, innerWidth, innerHeight), scrolls) && "the screen";
  };

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.data.trim() || !isShown(text.parentElement)) continue;
    const range = new Range();
    range.selectNodeContents(text);
    for (const line of range.getClientRects()) {
      const box = line.width > 0 && tooSmall(line, text.parentElement);
      if (box) found.add(`"${text.data.trim()}" does not fit ${box}`);
    }
  }

  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const input of [...document.querySelectorAll("[placeholder]")].filter(isShown)) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(input);
    ruler.font = font;
    const room = input.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (ruler.measureText(input.placeholder).width > room + SLACK) {
      found.add(`"${input.placeholder}" does not fit ${name(input)}`);
    }
  }
  return [...found];
}"""

# Chinese and Japanese have no spaces, and break anywhere.
FIND_BROKEN_WORDS = r"""() => {
  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest("script, noscript, .unseen, .for-keys")) continue;
    for (const word of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]{5,}/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 1);
      if (lines.some(({ top }) => top > lines[0].top + 8)) found.push(`"${word[0]}" is broken`);
    }
  }
  return found;
}"""


def broken_words(page: Page) -> list[str]:
    """Each word that is split over two lines. With very large type, some must be."""
    return page.evaluate(FIND_BROKEN_WORDS)


def cut_off_text(page: Page) -> list[str]:
    """Each visible text that is clipped or leaves a box that holds it. Scrolling down is fine."""
    return page.evaluate(FIND_CUT_OFF)
