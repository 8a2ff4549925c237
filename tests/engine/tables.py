"""Positions for tests: recorded games, and small tables written as text."""

import json
from itertools import count
from pathlib import Path

from engine.cards import RANKS, Card
from engine.position import COLUMN_COUNT, Column, Position

CASES = {
    case["name"]: case for case in json.loads(Path(__file__).with_name("games.json").read_text())
}


def table(*columns, stock=(), runs=0):
    """A position from columns such as "KS 4H | 9S 8S", where face-down cards precede the bar.

    Columns that are left out are empty. `runs` counts completed runs of spades.
    """
    ids = count()

    def cards(text):
        return tuple(Card(RANKS.index(r) + 1, s, s, next(ids)) for r, s in text.split())

    def column(text):
        down, _, up = text.rpartition("|")
        return Column(cards(down), cards(up))

    texts = [*columns, *[""] * (COLUMN_COUNT - len(columns))]
    run = " ".join(f"{rank}S" for rank in reversed(RANKS))
    return Position(
        tuple(map(column, texts)), tuple(map(cards, stock)), tuple(cards(run) for _ in range(runs))
    )
