"""The network, in whole numbers so that every device gives the same hint.

Each trait has a learned vector. Those of a column are added, and the negative parts dropped. The
ten columns then join the traits of the whole table, and pass through a summary to two odds.
"""

from binascii import a2b_base64
from collections.abc import Iterator
from functools import cache
from math import prod
from operator import mul
from typing import Final, NamedTuple

from engine.coach.outlook import vectors
from engine.coach.outlook.learned import TABLES
from engine.coach.outlook.traits import Trait, Traits
from engine.coach.outlook.vectors import Vector, numbers, positive_part

UNIT: Final = 1024
"""What stands for 1."""


class Odds(NamedTuple):
    """Both are logarithms of odds."""

    win: int
    progress: int
    """How early the hidden cards will be turned, which still varies when the result is clear."""


class Table(NamedTuple):
    """A grid of vectors. The last side of its shape is their length."""

    shape: tuple[int, ...]
    step: int
    """What one step of a byte is worth."""
    values: bytes

    def row_number(self, counts: list[int]) -> int:
        """A count beyond the grid's edge is taken as the edge."""
        number = 0
        for count, side in zip(counts, self.shape[:-1], strict=True):
            number = number * side + max(0, min(count, side - 1))
        return number

    def row(self, number: int) -> Vector:
        length = self.shape[-1]
        return self.step * vectors.from_bytes(self.values[number * length :][:length])

    def rows(self) -> list[Vector]:
        return [self.row(number) for number in range(prod(self.shape[:-1]))]


def read_tables(text: str) -> Iterator[tuple[str, Table]]:
    """Each table is a line of `# name step shape...`, then its bytes in base 64."""
    for section in text.split("# ")[1:]:
        heading, body = section.split("\n", 1)
        name, step, *shape = heading.split()
        yield name, Table(tuple(map(int, shape)), int(step), a2b_base64(body))


class _TraitVectors(dict[Trait, Vector]):
    """Unpacked on first use: a hint needs only a few of them."""

    def __init__(self, tables: dict[str, Table]) -> None:
        self._tables = tables

    def __missing__(self, trait: Trait) -> Vector:
        name, *counts = trait
        table = self._tables[name]
        vector = self[trait] = table.row(table.row_number(counts))
        return vector


class Network:
    def __init__(self, text: str) -> None:
        tables = dict(read_tables(text))
        self._vector_of = _TraitVectors(tables).__getitem__
        self._columns_to_table = tables["columns_to_table"].rows()
        self._table_to_summary = tables["table_to_summary"].rows()
        self._summary_to_odds = tables["summary_to_odds"].rows()
        self._summary_bias = tables["summary_bias"].row(0)
        self._odds_bias = tables["odds_bias"].row(0)

    def odds(self, traits: Traits) -> Odds:
        """In `UNIT`s."""
        columns = sum([positive_part(sum(map(self._vector_of, own))) for own in traits.columns])
        whole = sum(map(self._vector_of, traits.table))
        table = _layer(columns * UNIT, self._columns_to_table, whole)
        summary = _layer(table, self._table_to_summary, self._summary_bias)
        win, progress, *_ = numbers(_layer(summary, self._summary_to_odds, self._odds_bias))
        return Odds(win // UNIT, progress // UNIT)


@cache
def shipped_network() -> Network:
    return Network(TABLES)


def _layer(inputs: Vector, rows: list[Vector], bias: Vector) -> Vector:
    """The inputs and the result count in `UNIT`s of `UNIT`s, as products do."""
    strengths = [number // UNIT for number in numbers(positive_part(inputs))]
    total: Vector = sum(map(mul, strengths, rows))
    return total + bias * UNIT
