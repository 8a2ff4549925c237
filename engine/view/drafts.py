"""A table as it is tapped in or read from a text, before it is played."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from engine.core.cards import DIFFICULTIES, KING, SUITS, Cards
from engine.core.position import COLUMN_COUNT, RUNS_TO_WIN, Column, Position
from engine.errors import RefusedError
from engine.protocol import requests
from engine.protocol.replies import DraftCheck, Reading, TextFault
from engine.tables import (
    Table,
    is_table_link,
    read_table,
    read_table_link,
)
from engine.tables.deck import first_excess
from engine.tables.draft import (
    MOST_DEALS,
    Draft,
    UnsureError,
    complete,
    completed_run,
    fitting_counts,
)
from engine.tables.lines import TextError
from engine.text import Text, _, ngettext
from engine.view.keypad import card_of, cards_left
from engine.view.words import words

_MOST_FAULTS: Final = 20


def table_of(tapped: requests.TappedTable) -> Table:
    draft = _draft(tapped)
    for number, (down, up) in enumerate(draft.columns, start=1):
        if down and not up:
            raise RefusedError(_no_card(number, tapped), (number - 1,))
    if (fit := fitting_counts(draft.columns)) and fit != (draft.deals, len(draft.done or "")):
        raise RefusedError(
            _(
                "That does not make 104 cards. These columns fit deals left: {deals}, "
                "completed runs: {runs}",
                deals=fit[0],
                runs=fit[1],
            )
        )
    return complete(draft)


def reading_of(text: str, english: Mapping[str, str]) -> Reading:
    try:
        suits, (columns, stock, runs, _rule) = (
            read_table_link(text) if is_table_link(text) else read_table(text, english)
        )
    except UnsureError as error:
        doubt = _("The text leaves something open. Check the suits, the deals and the runs")
        return {"table": _tapped(error.draft), "doubt": words(doubt), "faults": []}
    except TextError as error:
        faults = [TextFault(text=words(f.text), line=f.line, word=f.word) for f in error.faults]
        return {"table": None, "doubt": None, "faults": faults[:_MOST_FAULTS]}
    except RefusedError as error:
        fault = TextFault(text=words(error.text), line=None, word="")
        return {"table": None, "doubt": None, "faults": [fault]}
    draft = Draft(columns, stock, suits, len(stock), done="".join(run[0].suit for run in runs))
    return {"table": _tapped(draft), "doubt": None, "faults": []}


def _tapped(draft: Draft) -> requests.TappedTable:
    def faces(cards: Cards) -> list[str]:
        return list(map(str, cards))

    shown = len({card.suit for card in draft.cards if card.known})
    return {
        "suits": draft.suits or next(suits for suits in DIFFICULTIES if suits >= shown),
        "columns": [
            {"hidden": len(down), "cards": faces(up), "down": faces(down)}
            for down, up in draft.columns
        ],
        "deals": draft.deals,
        "runs": Counter(draft.done or ""),
        "rows": list(map(faces, draft.rows)),
    }


def _draft(tapped: requests.TappedTable) -> Draft:
    """Runs are never worked out from the count, since one miscounted card would invent them."""
    columns = tuple(
        Column(
            tuple(map(card_of, [*column.get("down", ()), *"?" * column["hidden"]]))[
                : column["hidden"]
            ],
            tuple(map(card_of, column["cards"])),
        )
        for column in tapped["columns"]
    )
    done, deals = "".join(suit * tapped["runs"].get(suit, 0) for suit in SUITS), tapped["deals"]
    if deals is None:
        left = KING * (RUNS_TO_WIN - len(done)) - sum(column.size for column in columns)
        deals = max(0, min(MOST_DEALS, round(left / COLUMN_COUNT)))
    rows = tuple(tuple(map(card_of, row)) for row in tapped.get("rows", [])[:deals])
    draft = Draft(columns, rows, tapped["suits"], deals, done=done)
    return (
        draft.with_suits(dict.fromkeys(SUITS, SUITS[0])) if draft.suits == 1 else draft.as_played()
    )


def _no_card(number: int, draft: requests.TappedTable) -> Text:
    if draft["deals"] == MOST_DEALS and not any(c["cards"][1:] for c in draft["columns"]):
        return _("Column {number} needs a face-up card", number=number)
    return _("Column {number} needs a face-up card, or 0 face down if it is empty", number=number)


def check(tapped: requests.TappedTable) -> DraftCheck:
    draft = _draft(tapped)
    runs, deals = tuple(map(completed_run, draft.done or "")), draft.deals or 0
    table = Table(tapped["suits"], Position(draft.columns, draft.rows, runs))
    excess = first_excess(table.suits, table.position.cards)
    stock = ngettext("{count} deal left", "{count} deals left", deals)
    done = ngettext("{count} completed run", "{count} completed runs", len(runs))
    return {
        "left": cards_left(table, SUITS),
        "excess": words(excess[1]) if excess else None,
        "ready": not excess and all(column.up for column in draft.columns),
        "deals": deals,
        "rest": words(_("{moment} · {verdict}", moment=stock, verdict=done)),
    }
