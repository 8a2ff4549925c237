"""What a player can see. Nothing else in the coach is ever given a hidden card."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from engine.actions import DEAL, Line, Move, Play
from engine.cards import KING, SUITS
from engine.position import COLUMN_COUNT, Position

SUIT_SHIFT: Final = 4
RANK_MASK: Final = (1 << SUIT_SHIFT) - 1
"""A face is one byte, suit above rank, so the next card of a run is simply one less."""


class Shown(NamedTuple):
    """A column as the player sees it.

    One with hidden cards and no faces is *turning*: a plan has uncovered a card not yet known.
    """

    hidden: int
    faces: bytes

    @property
    def is_empty(self) -> bool:
        return not self.hidden and not self.faces

    @property
    def is_turning(self) -> bool:
        return bool(self.hidden) and not self.faces

    @property
    def run(self) -> bytes:
        """The cards at the end that lift together."""
        faces = self.faces
        start = len(faces) - 1
        while start > 0 and faces[start - 1] == faces[start] + 1:
            start -= 1
        return faces[start:]

    def without(self, size: int) -> "Shown":
        return Shown(self.hidden, self.faces[:-size])

    def under(self, faces: bytes) -> "Shown":
        """This column once `faces` have landed on it, less any run that they complete."""
        landed = Shown(self.hidden, self.faces + faces)
        complete = len(landed.faces) >= KING and len(landed.run) == KING
        return landed.without(KING) if complete else landed


Table = tuple[Shown, ...]


class Sight(NamedTuple):
    """All that advice may depend on."""

    suits: int
    table: Table
    deals_left: int
    runs_done: int
    plan: Line
    """The rest of the plan being followed."""
    name_suits: bool
    deal_onto_empty: bool = False


def observe(
    suits: int,
    history: Sequence[Position],
    plan: Line,
    *,
    name_suits: bool = True,
    deal_onto_empty: bool = False,
) -> Sight:
    """Look at a game, given its positions up to the present one.

    Without undo a card once seen stays in view or leaves in a run, so the last position shows
    all that the earlier ones did.
    """
    columns, stock, runs = history[-1]
    table = tuple(
        Shown(len(down), bytes(SUITS.index(card.suit) << SUIT_SHIFT | card.rank for card in up))
        for down, up in columns
    )
    return Sight(suits, table, len(stock), len(runs), plan, name_suits, deal_onto_empty)


def runs_of(column: Shown) -> Iterator[bytes]:
    """A column's face-up cards, cut into runs, the last first."""
    while run := column.run:
        yield run
        column = column.without(len(run))


def allows(table: Table, move: Move) -> bool:
    run, target = table[move.source].run, table[move.target]
    if move.source == move.target or move.size > len(run):
        return False
    if not target.faces:
        return target.is_empty
    return target.faces[-1] & RANK_MASK == (run[-move.size] & RANK_MASK) + 1


def after(table: Table, move: Move) -> Table:
    source, target, size = move
    columns = list(table)
    columns[source] = table[source].without(size)
    columns[target] = table[target].under(table[source].faces[-size:])
    return tuple(columns)


def gaps_to_fill(table: Table) -> list[int]:
    """The empty columns that block a deal."""
    if sum(hidden + len(faces) for hidden, faces in table) < COLUMN_COUNT:
        return []
    return [index for index, column in enumerate(table) if column.is_empty]


def foreseeable(sight: Sight, actions: Iterable[Play]) -> Line:
    """The actions as far as the first that reveals a card, or short of the first illegal one."""
    table = sight.table
    line: list[Play] = []
    for action in actions:
        if not isinstance(action, Move):
            can_deal = sight.deals_left and (sight.deal_onto_empty or not gaps_to_fill(table))
            return (*line, DEAL) if can_deal else tuple(line)
        if not allows(table, action):
            break
        line.append(action)
        table = after(table, action)
        if any(column.is_turning for column in table):
            break
    return tuple(line)
