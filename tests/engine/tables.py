"""Positions for tests: recorded games, and small tables written as text."""

import json
from itertools import count
from pathlib import Path

from engine.core.cards import RANKS, Card
from engine.core.position import COLUMN_COUNT, Column, Position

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


def scattered(rng, runs_left, stock_rows):
    """The cards of the last few runs, cut into pieces and dropped on the table at random."""
    cards = [rank + suit for suit in rng.choices("SH", k=runs_left) for rank in reversed(RANKS)]
    stock = [
        " ".join(cards.pop(rng.randrange(len(cards))) for _ in range(10)) for _ in range(stock_rows)
    ]
    cuts = sorted(rng.sample(range(1, len(cards)), len(cards) * rng.randint(4, 9) // 10))
    pieces = [cards[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    rng.shuffle(pieces)
    columns = []
    for index in range(10):
        column = [card for piece in pieces[index::10] for card in piece]
        column.insert(rng.randrange(len(column) or 1), "|")
        columns.append(" ".join(column))
    return table(*columns, stock=stock, runs=8 - runs_left)


NO_USEFUL_MOVES = {
    "deal": (1, 49),
    "idle": "1-7x4",
    "actions": (
        "8-3 7-6 6-10x2 7-10 6-10 deal 4-6 10-3 6-3x2 deal 4-6 1-8 6-10x2 7-1 2-9 8-6x2 2-9 8-5 "
        "5-1x2 deal 1-6 7-3 2-6 8-1 3-7x2 deal 10-6 3-10 3-5 2-9 6-4x2 2-7 10-9x2 6-2x3 2-10x4 "
        "1-2 6-4x3 deal 10-4 10-9x7 9-10x8 1-9 10-5 "
    ),
}
"""Ends in a dead end that the last move leads into. It was lost before its latest run."""

NO_MORE_MOVES = {"deal": (4, 179), "actions": "deal deal deal deal deal"}
"""Ends with no legal move. The solver soon finds an earlier position that can be won."""

LONG_COLUMN = {
    "deal": (1, 1),
    "actions": (
        "2-3 8-1 2-5 2-9 2-5 2-1 deal 5-4 8-7x2 8-5 10-8x2 8-4x3 7-8x4 deal 4-2 2-7x2 4-1x3 "
        "7-1x3 6-2 6-1 deal 5-1 5-1 5-1x2 10-1x2 10-4 deal 2-1 2-9 2-1 4-3x3 3-1x4 8-1 deal 5-1 "
        "4-1 "
    ),
}
"""Leaves 35 cards in column 1."""

CARRY = {"deal": (2, 1), "actions": "2-3 8-1 6-8 10-6", "move": "6-2x2"}
"""Ends where `move` would carry a mixed stack, in three real moves."""

RUN_HELD_BACK = {
    "deal": (1, 14),
    "actions": (
        "6-10 3-5 3-8 3-6 4-2 1-6 6-5x3 6-10 6-2 8-2x2 10-3x3 10-8 4-9 3-8x2 5-8 5-1 1-3x2 10-6 "
        "10-3 8-10x5 3-8x5 3-6 3-6 1-5 7-3 deal 4-9 8-5 8-9x6 3-2 10-3 10-7x6 7-2x7 2-5x9 6-1 "
        "9-6x9 5-3x10 5-6 5-4x3 3-4 3-2x7 3-9 8-3 4-2 2-3 5-1 9-6x2 9-1 9-6 4-9x4 4-3 9-3x5 5-4 "
        "6-4x4 4-6x6 5-8 9-1 5-9 2-4 2-10 2-4 2-4 7-2 3-7x11 7-3x12 1-6x5 5-7 1-5 8-1x2 1-7x3 "
        "1-7 7-1x6 4-1x4 1-4x9 4-8 deal 7-4 9-4 9-1 10-1 8-6 1-10x3 4-1x11 2-10 5-4 10-6x4 6-9 "
    ),
}
"""Ends two moves from a run, where the coach would rather deal."""


def reshuffled(position, random, seen=frozenset()):
    """The same table in view, with the hidden cards and the stock shuffled, apart from `seen`."""
    piles = [*(column.down for column in position.columns), *position.stock]
    unseen = [card for pile in piles for card in pile if card not in seen]
    random.shuffle(unseen)

    def refill(pile):
        return tuple(card if card in seen else unseen.pop() for card in pile)

    columns = tuple(Column(refill(down), up) for down, up in position.columns)
    return position._replace(columns=columns, stock=tuple(map(refill, position.stock)))


TANGLED = table(
    "7D 6C 5D",
    "AC QH 7C 4D KS | KS QD 9D 8S 7D 3D",
    "8C 6D 6C 5D 7S | 7C 6H TC 9C 8D 7H 6H 5H KH QD",
    "",
    "KD AH AS 6D | KC QS JS TS 9S 8S 5H 4H 3H 2S TH 9H 8D",
    "3S 7S 8H KH | 4D JD TC 9C TH",
    "JC 9S JD 9D | 4C 3H 2H AH",
    "8H 2H JH 2S | 4H 2D 7H 6S 5S 4S 3C 2C AC",
    "9H QC 3S | JS TD 3C 2C AD",
    "2D QS 5S 6S | QH TS QC JH TD AS",
    stock=["KC JC 4C 5C KD 5C AD 8C 3D 4S"],
)
"""From an ordinary player's game on Hard."""
