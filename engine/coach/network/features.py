"""What the network is told about a candidate. The terms are those of `evaluation.weighted`."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from engine.cards import ACE, KING
from engine.coach.card_counts import CardCounts
from engine.coach.column_ends import RUN_COMPLETED, count_gaps, count_turning, ranks_on_top
from engine.coach.network.feature_set import Feature, Features
from engine.coach.observation import Observation, VisibleColumn, runs_of
from engine.coach.search.nodes import Node
from engine.encoding import RANK_MASK, SUIT_SHIFT

_RUNS_SEEN: Final = 4
"""Of each column, from its end."""
_ON_HIDDEN, _ON_TABLE, _IN_SEQUENCE, _ON_HIGHER, _ON_LOWER = range(5)
_KING_BASE: Final = 6
"""A column's cover is its number of hidden cards, or this."""
_NO_SUCH_RANK: Final = 7


def extract_features(
    observation: Observation, counts: CardCounts, reveal: Node, follow_up: Node
) -> Features:
    """A card turns at `reveal` and play could go on to `follow_up`, or the stock is dealt there."""
    view = _View(observation, counts, follow_up)
    return Features(
        [list(view.column_features(column)) for column in follow_up.table],
        [*view.table_features(reveal), *_count_features(counts)],
    )


class _View:
    """One table, with counts by rank of where its cards lie."""

    def __init__(self, observation: Observation, counts: CardCounts, node: Node) -> None:
        self._sight, self._counts, self._node = observation, counts, node
        self._stage = observation.deals_left, not count_turning(node.end_counts)
        self._runs = {column: list(runs_of(column)) for column in node.table}
        columns = [self._runs[column] for column in node.table if column.faces]
        self._top_faces = {runs[0][-1] for runs in columns}
        self._tops = Counter([runs[0][-1] & RANK_MASK for runs in columns])
        self._lifts = Counter([runs[0][0] & RANK_MASK for runs in columns])
        self._next_tops = Counter([runs[1][-1] & RANK_MASK for runs in columns if runs[1:]])
        self._buried = {rank for runs in columns for rank in _under_breaks(runs)}

    def column_features(self, column: VisibleColumn) -> Iterator[Feature]:
        (hidden, faces), runs = column, self._runs[column]
        ranks = [face & RANK_MASK for face in faces]
        king_base = not hidden and ranks[:1] == [KING]
        cover = _KING_BASE if king_base else hidden
        yield "cover_by_runs", cover, len(runs)
        yield "cover_by_breaks", cover, len(_under_breaks(runs))
        yield "stage_by_gaps", *self._stage, count_gaps(self._node.end_counts)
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
        is_ready = first >> SUIT_SHIFT in self._counts.ready_suits
        yield "last_run", has_rival, is_ready, self._lifts[top - 1]
        for depth in range(min(len(runs), _RUNS_SEEN)):
            yield from self._run_features(runs[depth], depth, _footing(runs, depth, hidden))

    def table_features(self, reveal: Node) -> Iterator[Feature]:
        table, end_counts = self._node.table, self._node.end_counts
        turns, dealing = count_turning(end_counts), self._stage[1]
        hidden = sum(column.hidden for column in table) - turns
        breaks = sum(len(_under_breaks(self._runs[column])) for column in table)
        seams = sum(len(self._runs[column][1:]) for column in table)
        yield "stage_by_hidden", *self._stage, hidden // 2
        yield "hidden", hidden
        yield "breaks", breaks
        yield "off_suit", seams - breaks
        yield "open_columns", sum(not column.hidden for column in table)
        yield "runs_done", self._sight.runs_done + end_counts // RUN_COMPLETED
        yield "suits", self._sight.suits
        yield "turns_by_gaps", turns, count_gaps(reveal.end_counts), count_gaps(end_counts)
        ranks_then, ranks_after = ranks_on_top(reveal.end_counts), ranks_on_top(end_counts)
        yield "homes_at_reveal", count_gaps(reveal.end_counts), self._counts.homes(ranks_then) // 60
        yield "homes_after", dealing, self._counts.homes(ranks_after) // 60
        yield "ranks_at_reveal", len(ranks_then)
        yield "ranks_after", len(ranks_after)

    def _run_features(self, run: bytes, depth: int, footing: int) -> Iterator[Feature]:
        rank, end, surplus = run[0] & RANK_MASK, run[-1] & RANK_MASK, self._counts.surplus
        in_sequence, home = footing == _IN_SEQUENCE, rank + 1
        best_home = 2 if run[0] + 1 in self._top_faces else home in self._tops
        yield "run_seat", depth, footing, rank
        yield "run_length", depth, len(run)
        yield (
            "run_homes",
            depth,
            home in self._buried,
            in_sequence,
            best_home,
            self._next_tops[home],
        )
        yield "run_supply", depth, in_sequence, self._likelihood(home)
        yield "run_surplus", depth, in_sequence, surplus[rank] + 3
        if depth:
            yield "run_end", depth - 1, surplus[end - 1] + 3, self._lifts[end - 1], self._tops[end]

    def _likelihood(self, rank: int) -> int:
        """Of an unseen card's having this rank, from 0 to 6."""
        return (
            min(6, (self._counts.frequency[rank] + 12) // 28)
            if ACE <= rank <= KING
            else _NO_SUCH_RANK
        )


def _count_features(counts: CardCounts) -> Iterator[Feature]:
    frequency = counts.frequency
    yield "ready_suits", len(counts.ready_suits)
    yield "surplus", sum(max(0, count) for count in counts.surplus)
    yield "unseen_fit", sum(lower * higher for lower, higher in pairwise(frequency)) // 5000 - 12
    yield "unseen_kings", frequency[KING] // 25
    yield "unseen_aces", frequency[ACE] // 25


def _footing(runs: list[bytes], depth: int, hidden: int) -> int:
    """What a run lies on."""
    if depth + 1 == len(runs):
        return _ON_HIDDEN if hidden else _ON_TABLE
    rise = (runs[depth + 1][-1] & RANK_MASK) - (runs[depth][0] & RANK_MASK)
    return _IN_SEQUENCE if rise == 1 else _ON_HIGHER if rise > 1 else _ON_LOWER


def _under_breaks(runs: list[bytes]) -> list[int]:
    """The rank of each card that is covered by one that does not follow it."""
    seams = ((run[0] & RANK_MASK, under[-1] & RANK_MASK) for run, under in pairwise(runs))
    return [below for rank, below in seams if below != rank + 1]
