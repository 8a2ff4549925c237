"""Deal numbers as people type them, and deal links: `#suits=2&deal=4711`."""

from typing import Final

from engine.cards import DIFFICULTIES
from engine.deals import DEAL_RANGE, LAST_DEAL
from engine.errors import RefusedError, quoted
from engine.text import _, sentences

_LONGEST_TEXT: Final = 2000
_FULL_WIDTH_OFFSET: Final = 0xFEE0
_TO_ASCII: Final = {
    **{code + _FULL_WIDTH_OFFSET: code for code in range(ord("!"), ord("~") + 1)},
    # Invisible marks that come along with copied text.
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\u2066\u2069\ufeff")),
}


def deal_link(suits: int, number: int) -> str:
    return f"#suits={suits}&deal={number}"


def read_deal(text: str, suits: int) -> tuple[int, int]:
    """The difficulty and number in a typed number or a pasted link, which overrides `suits`.

    >>> read_deal(" #4,711 ", suits=2)
    (2, 4711)
    >>> read_deal("https://example.org/spider/#suits=4&deal=7", suits=2)
    (4, 7)
    """
    if len(text) > _LONGEST_TEXT:
        raise RefusedError(sentences(_("That is too long for a deal number"), DEAL_RANGE))
    text = text.translate(_TO_ASCII).strip()
    if "deal=" not in text.lower():
        return suits, _read_number(text)
    fragment = text.rpartition("#")[2].lower().replace("&amp;", "&").rstrip(".>)")
    parts = dict(part.partition("=")[::2] for part in fragment.split("&"))
    named_suits = parts.get("suits", str(suits))
    if named_suits not in map(str, DIFFICULTIES):
        raise RefusedError(
            _("The link asks for {suits} suits. A game has 1, 2 or 4", suits=quoted(named_suits))
        )
    return int(named_suits), _read_number(parts.get("deal", ""))


def _read_number(text: str) -> int:
    first, *thousands = text.removeprefix("#").replace(",", " ").split() or [""]
    # "47,11" is more likely a slip than deal 4711.
    grouped = not thousands or (len(first) <= 3 and all(len(group) == 3 for group in thousands))
    digits = first + "".join(thousands)
    if grouped and digits.isdecimal() and 1 <= int(digits) <= LAST_DEAL:
        return int(digits)
    problem = (
        _("{text} is not a deal number", text=quoted(text)) if text else _("Type a deal number")
    )
    raise RefusedError(sentences(problem, DEAL_RANGE))


def read_day(text: str) -> tuple[int, int, int]:
    """The year, month and day of a date written as 2027-01-31."""
    parts = text.split("-")
    if [len(part) for part in parts] == [4, 2, 2] and text.isascii() and "".join(parts).isdigit():
        year, month, day = map(int, parts)
        if 1 <= month <= 12 and 1 <= day <= 31:
            return year, month, day
    raise RefusedError(_("{text} is not a date", text=quoted(text)))
