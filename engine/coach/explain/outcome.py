"""What a line does to the visible cards: the facts that every sentence is read from."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Final, NamedTuple

from engine.actions import DEAL, Line, Move
from engine.coach.observation import Tableau, after, allows
from engine.core.cards import KING, RANKS, SUITS
from engine.core.encoding import RANK_MASK, SUIT_SHIFT
from engine.text import Chip, Spot

_COLUMNS_KEPT: Final = 1024
"""A survey meets the same few columns on thousands of tables."""

Origins = tuple[tuple[Spot, ...], ...]
"""For each face-up card of a table, where it lay when the plan began."""


class Event(NamedTuple):
    """A move, with the tables on either side of it."""

    move: Move
    before: Tableau
    after: Tableau
    origins: Origins = ()
    """Of `before`. Without them, the cards cannot be named."""

    @property
    def card(self) -> int:
        """The highest of those moved."""
        return self.before[self.move.source].faces[-self.move.size]

    @property
    def onto(self) -> int | None:
        """The card landed on. None in a gap."""
        faces = self.before[self.move.target].faces
        return faces[-1] if faces else None

    @property
    def joined(self) -> bytes:
        """The run that the moved cards now belong to, if they landed on their own suit."""
        source, target, size = self.move
        if self.onto != self.card + 1:
            return b""
        return self.before[target].run + self.before[source].faces[-size:]

    @property
    def moved(self) -> Chip:
        return self._name(self.move.source, self.move.size)

    @property
    def head(self) -> Chip:
        """The highest of those moved."""
        return self._name(self.move.source, self.move.size, count=1)

    @property
    def home(self) -> Chip | None:
        return self._name(self.move.target, 1) if self.onto else None

    @property
    def freed(self) -> Chip | None:
        """The face-up card that it uncovers."""
        source, _target, size = self.move
        return self._name(source, size + 1, count=1) if self.after[source].faces else None

    @property
    def run(self) -> Chip:
        """What is `joined`."""
        upper, lower = self._name(self.move.target, len(self.joined) - self.move.size), self.moved
        return Chip(upper.first, lower.last, upper.spots + lower.spots)

    @property
    def completes(self) -> bool:
        return len(self.joined) == KING

    @property
    def turns(self) -> bool:
        return any(self.after[place].is_turning for place in self.move[:2])

    @property
    def empties(self) -> bool:
        return self.after[self.move.source].is_empty and self.onto is not None

    def is_possible(self, table: Tableau) -> bool:
        """Whether the same move of the same cards could be made on another table."""
        same = self._replace(before=table)
        return allows(table, self.move) and (same.card, same.onto) == (self.card, self.onto)

    def _name(self, place: int, size: int, count: int | None = None) -> Chip:
        """The last `size` cards of a column, or the first `count` of those."""
        faces, spots = self.before[place].faces[-size:], self.origins[place][-size:]
        return chip(faces[:count], spots[:count])


class Outcome:
    """Of a `foreseeable` line. `end` is the table before any deal, with no new card showing."""

    def __init__(self, start: Tableau, line: Line, origins: Origins = ()) -> None:
        self.start = self.end = start
        self.line, self.deals = line, DEAL in line
        self.origins = origins = origins or tuple(
            tuple((place, hidden + depth) for depth in range(len(faces)))
            for place, (hidden, faces) in enumerate(start)
        )
        self.events: list[Event] = []
        for move in line:
            if isinstance(move, Move):
                self.events.append(Event(move, self.end, after(self.end, move), origins))
                self.end, origins = self.events[-1].after, _carried(self.events[-1])
        self.end_origins = origins
        self.completed = [event for event in self.events if event.completes]
        self.turned = [place for place, column in enumerate(self.end) if column.is_turning]
        self.gaps = gaps_of(self.end)

    def then(self, line: Line) -> "Outcome":
        """More moves, whose cards are named by where they lay at this one's start."""
        return Outcome(self.end, line, self.end_origins)

    @property
    def emptied(self) -> int | None:
        """A column that the line has emptied, if there are more gaps than before."""
        had = gaps_of(self.start)
        return min(self.gaps - had) if len(self.gaps) > len(had) else None

    @property
    def spends_gap(self) -> bool:
        return len(self.gaps) < len(gaps_of(self.start))

    def way_to(self, event: Event) -> list[Event]:
        """The earlier moves that one of its moves builds on, as they share columns with it."""
        columns, way = set(event.move[:2]), []
        for earlier in reversed(self.events[: self.events.index(event)]):
            if columns & set(earlier.move[:2]):
                way.append(earlier)
                columns.update(earlier.move[:2])
        return way

    def needs_gap(self, event: Event) -> bool:
        """Whether one of its moves could not be made without the earlier moves to a gap."""
        table = self.start
        for earlier in self.events[: self.events.index(event)]:
            if earlier.onto is not None and earlier.is_possible(table):
                table = after(table, earlier.move)
        return not event.is_possible(table)

    @property
    def fills(self) -> list[Event]:
        """The moves to a gap whose cards are still there at the end."""
        last = {event.move.target: event for event in self.events if event.onto is None}
        return [event for place, event in last.items() if place not in self.gaps]

    @cached_property
    def joins(self) -> list[Event]:
        """The moves that make a run which stays whole, the longest run first."""
        made = (event for event in self.events if event.joined)
        kept = (e for e in made if copies(e.joined, self.end) > copies(e.joined, self.start))
        return sorted(kept, key=lambda event: len(event.joined), reverse=True)

    @cached_property
    def links(self) -> int:
        """Cards that lie on the next card of their suit, those of its completed runs included."""
        return count_links(self.end) + (KING - 1) * len(self.completed)


def _carried(event: Event) -> Origins:
    source, target, size = event.move
    origins = list(event.origins)
    origins[target] = (origins[target] + origins[source][-size:])[: len(event.after[target].faces)]
    origins[source] = origins[source][:-size]
    return tuple(origins)


def gaps_of(table: Tableau) -> set[int]:
    return {place for place, column in enumerate(table) if column.is_empty}


def copies(run: bytes, table: Tableau) -> int:
    return sum(column.faces.count(run) for column in table)


def count_links(table: Tableau) -> int:
    return sum([_links(faces) for _hidden, faces in table])


def count_breaks(table: Tableau) -> int:
    """Cards that lie on a face-up card of any rank but the next."""
    return sum([_breaks(faces) for _hidden, faces in table])


@lru_cache(_COLUMNS_KEPT)
def _links(faces: bytes) -> int:
    return sum(under == over + 1 for under, over in pairwise(faces))


@lru_cache(_COLUMNS_KEPT)
def _breaks(faces: bytes) -> int:
    return sum(rank_of(under) != rank_of(over) + 1 for under, over in pairwise(faces))


def rank_of(face: int) -> int:
    return face & RANK_MASK


def possible_moves(table: Tableau) -> Iterator[tuple[int, int, int]]:
    """Every legal move, as a source, a target and a size."""
    takers: list[list[int]] = [[] for _ in range(KING + 1)]  # By the rank that they take.
    for target, (hidden, faces) in enumerate(table):
        if faces:
            takers[rank_of(faces[-1]) - 1].append(target)
        elif not hidden:
            for targets in takers:
                targets.append(target)
    for source, column in enumerate(table):
        for size, face in enumerate(reversed(column.run), start=1):
            for target in takers[face & RANK_MASK]:
                yield source, target, size


def possible_events(table: Tableau) -> Iterator[Event]:
    for move in map(Move._make, possible_moves(table)):
        yield Event(move, table, after(table, move))


def turning_moves(table: Tableau) -> list[Move]:
    """The moves that take the last face-up cards off a hidden one."""
    return [
        move
        for source, column in enumerate(table)
        if column.hidden and column.faces and column.run == column.faces
        for target in range(len(table))
        if allows(table, move := Move(source, target, len(column.faces)))
    ]


def chip(faces: bytes, spots: tuple[Spot, ...]) -> Chip:
    first, last = (RANKS[rank_of(f) - 1] + SUITS[f >> SUIT_SHIFT] for f in (faces[0], faces[-1]))
    return Chip(first, last, spots)
