"""What the network is told about an option. The terms are those of `evaluation`."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from engine.cards import ACE, KING
from engine.coach.census import Census
from engine.coach.network.feature_set import Feature, Features
from engine.coach.sight import RANK_MASK, SUIT_SHIFT, Shown, Sight, runs_of
from engine.coach.tally import RUN_COMPLETED, count_gaps, count_turning, ranks_on_top
from engine.coach.tree import Node

_RUNS_SEEN: Final = 4
"""Of each column, from its end."""
_ON_HIDDEN, _ON_TABLE, _IN_SEQUENCE, _ON_HIGHER, _ON_LOWER = range(5)
_KING_BASE: Final = 6
"""A column's cover is its number of hidden cards, or this."""
_NO_SUCH_RANK: Final = 7


def extract_features(sight: Sight, census: Census, reveal: Node, sequel: Node) -> Features:
    """A card turns at `reveal` and play could go on to `sequel`, or the stock is dealt there."""
    view = _View(sight, census, sequel)
    return Features(
        [list(view.column_features(column)) for column in sequel.table],
        [*view.table_features(reveal), *_census_features(census)],
    )


class _View:
    """One table, with counts by rank of where its cards lie."""

    def __init__(self, sight: Sight, census: Census, node: Node) -> None:
        self._sight, self._census, self._node = sight, census, node
        self._stage = sight.deals_left, not count_turning(node.tally)
        self._runs = {column: list(runs_of(column)) for column in node.table}
        columns = [self._runs[column] for column in node.table if column.faces]
        self._top_faces = {runs[0][-1] for runs in columns}
        self._tops = Counter([runs[0][-1] & RANK_MASK for runs in columns])
        self._lifts = Counter([runs[0][0] & RANK_MASK for runs in columns])
        self._next_tops = Counter([runs[1][-1] & RANK_MASK for runs in columns if runs[1:]])
        self._buried = {rank for runs in columns for rank in _under_breaks(runs)}

    def column_features(self, column: Shown) -> Iterator[Feature]:
        (hidden, faces), runs = column, self._runs[column]
        ranks = [face & RANK_MASK for face in faces]
        king_base = not hidden and ranks[:1] == [KING]
        cover = _KING_BASE if king_base else hidden
        yield "cover_by_runs", cover, len(runs)
        yield "cover_by_breaks", cover, len(_under_breaks(runs))
        yield "stage_by_gaps", *self._stage, count_gaps(self._node.tally)
        yield "column_suits", self._sight.suits
        if not faces:
            return
        base, top, first = ranks[0], ranks[-1], runs[0][0]
        yield "stranded_kings", ranks.count(KING) - king_base
        yield "base_rank", hidden, base
        yield "base_supply", hidden, self._likelihood(base + 1)
        yield "top_rank", top
        yield "top_demand", self._likelihood(top - 1), self._tops[top] > 1
        has_rival = self._lifts[first & RANK_MASK] > 1
        is_ready = first >> SUIT_SHIFT in self._census.ready_suits
        yield "last_run", has_rival, is_ready, self._lifts[top - 1]
        for depth in range(min(len(runs), _RUNS_SEEN)):
            yield from self._run_features(runs[depth], depth, _seat(runs, depth, hidden))

    def table_features(self, reveal: Node) -> Iterator[Feature]:
        table, tally = self._node.table, self._node.tally
        turns, dealing = count_turning(tally), self._stage[1]
        hidden = sum(column.hidden for column in table) - turns
        breaks = sum(len(_under_breaks(self._runs[column])) for column in table)
        seams = sum(len(self._runs[column][1:]) for column in table)
        yield "stage_by_hidden", *self._stage, hidden // 2
        yield "hidden", hidden
        yield "breaks", breaks
        yield "off_suit", seams - breaks
        yield "open_columns", sum(not column.hidden for column in table)
        yield "runs_done", self._sight.runs_done + tally // RUN_COMPLETED
        yield "suits", self._sight.suits
        yield "turns_by_gaps", turns, count_gaps(reveal.tally), count_gaps(tally)
        ranks_then, ranks_after = ranks_on_top(reveal.tally), ranks_on_top(tally)
        yield "homes_at_reveal", count_gaps(reveal.tally), self._census.homes(ranks_then) // 60
        yield "homes_after", dealing, self._census.homes(ranks_after) // 60
        yield "ranks_at_reveal", len(ranks_then)
        yield "ranks_after", len(ranks_after)

    def _run_features(self, run: bytes, depth: int, seat: int) -> Iterator[Feature]:
        rank, end, surplus = run[0] & RANK_MASK, run[-1] & RANK_MASK, self._census.surplus
        seated, home = seat == _IN_SEQUENCE, rank + 1
        best_home = 2 if run[0] + 1 in self._top_faces else home in self._tops
        yield "run_seat", depth, seat, rank
        yield "run_length", depth, len(run)
        yield "run_homes", depth, home in self._buried, seated, best_home, self._next_tops[home]
        yield "run_supply", depth, seated, self._likelihood(home)
        yield "run_surplus", depth, seated, surplus[rank] + 3
        if depth:
            yield "run_end", depth - 1, surplus[end - 1] + 3, self._lifts[end - 1], self._tops[end]

    def _likelihood(self, rank: int) -> int:
        """Of an unseen card's having this rank, from 0 to 6."""
        return (
            min(6, (self._census.odds[rank] + 12) // 28) if ACE <= rank <= KING else _NO_SUCH_RANK
        )


def _census_features(census: Census) -> Iterator[Feature]:
    odds = census.odds
    yield "ready_suits", len(census.ready_suits)
    yield "surplus", sum(max(0, count) for count in census.surplus)
    yield "unseen_fit", sum(lower * higher for lower, higher in pairwise(odds)) // 5000 - 12
    yield "unseen_kings", odds[KING] // 25
    yield "unseen_aces", odds[ACE] // 25


def _seat(runs: list[bytes], depth: int, hidden: int) -> int:
    """What a run lies on."""
    if depth + 1 == len(runs):
        return _ON_HIDDEN if hidden else _ON_TABLE
    rise = (runs[depth + 1][-1] & RANK_MASK) - (runs[depth][0] & RANK_MASK)
    return _IN_SEQUENCE if rise == 1 else _ON_HIGHER if rise > 1 else _ON_LOWER


def _under_breaks(runs: list[bytes]) -> list[int]:
    """The rank of each card that is covered by one that does not follow it."""
    seams = ((run[0] & RANK_MASK, under[-1] & RANK_MASK) for run, under in pairwise(runs))
    return [below for rank, below in seams if below != rank + 1]
