"""What the network is told about an option. The terms are those of `evaluation`.

A trait is a name and some small counts, which pick one vector from the learned table of that name.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import isqrt
from typing import Final, NamedTuple

from engine.cards import ACE, KING
from engine.coach.census import Census
from engine.coach.outlook.anatomy import IN_SEQUENCE, ON_TABLE, Anatomy, Run
from engine.coach.sight import RANK_MASK, SUIT_SHIFT, Shown, Sight
from engine.coach.tally import RUN_COMPLETED, count_gaps, count_turning, ranks_on_top
from engine.coach.tree import Node, moves_made

Trait = tuple[str, *tuple[int, ...]]

_RUNS_SEEN: Final = 4
"""Of each column, from its end."""
_KING_BASE: Final = 6
"""A column's cover is its number of hidden cards, or this."""
_NO_SUCH_RANK: Final = 7


class Traits(NamedTuple):
    parts: list[list[Trait]]
    """Each column, then each rank that the next card may have."""
    table: list[Trait]


def describe(sight: Sight, census: Census, reveal: Node, sequel: Node) -> Traits:
    """A card turns at `reveal` and play could go on to `sequel`, or the stock is dealt there."""
    view = _View(sight, census, reveal, sequel)
    columns = [list(view.column_traits(place)) for place in range(len(sight.table))]
    ranks = [list(view.rank_traits(rank)) for rank in range(ACE, KING + 1)]
    return Traits(columns + ranks, [*view.table_traits(), *_census_traits(census)])


class _View:
    def __init__(self, sight: Sight, census: Census, reveal: Node, sequel: Node) -> None:
        self._sight, self._census, self._reveal, self._sequel = sight, census, reveal, sequel
        self._table = sequel.table
        self._anatomy = anatomy = Anatomy(self._table)
        self._dealing = not count_turning(sequel.tally)
        self._tops = [by_layer[0] for by_layer in anatomy.ends]
        self._ranks_at_reveal = ranks_on_top(reveal.tally)
        self._ranks_on_the_way = ranks_on_top(_tallies_between(reveal, sequel))
        self._landing_faces = anatomy.top_faces | {pile.top for pile in reveal.piles}
        chances = [min(6, (odds + 12) // 28) for odds in census.odds[ACE:]]
        self._likelihood = [_NO_SUCH_RANK, *chances, _NO_SUCH_RANK]
        """Of an unseen card's having each rank, from 0 to 6."""
        self._homeless = [
            [run.rank for run in _to_dig_out(runs) if not self._tops[run.rank + 1]]
            for runs in anatomy.columns
        ]
        """For each column, the runs that have nowhere to go."""

    def column_traits(self, place: int) -> Iterator[Trait]:
        column, earlier = self._table[place], self._reveal.piles[place].shown
        (hidden, faces), runs = column, self._anatomy.columns[place]
        king_base = _has_king_base(runs)
        cover = _KING_BASE if king_base else hidden
        yield "cover_by_runs", cover, len(runs)
        yield "cover_by_breaks", cover, runs[-1].layer if runs else 0
        yield "stage_by_gaps", self._sight.deals_left, self._dealing, count_gaps(self._sequel.tally)
        yield "column_suits", self._sight.suits
        yield "changed", column != earlier, _state(earlier), _state(column)
        if not runs:
            return
        likelihood, lifts, tops = self._likelihood, self._anatomy.lifts, self._tops
        base, top, last = runs[-1].rank, faces[-1] & RANK_MASK, runs[0]
        yield "stranded_kings", [run.rank for run in runs].count(KING) - king_base
        yield "base_rank", hidden, base
        yield "base_supply", hidden, likelihood[base + 1]
        yield "top_rank", top
        yield "top_demand", likelihood[top - 1], tops[top] > 1
        is_ready = last.first >> SUIT_SHIFT in self._census.ready_suits
        yield "last_run", lifts[last.rank] > 1, is_ready, lifts[top - 1]

        homeless = self._homeless[place]
        housed = [run.seat != IN_SEQUENCE for run in runs if tops[run.rank + 1]]
        supplies = [0 if rank == KING else likelihood[rank + 1] for rank in homeless]
        yield "dig", cover, len(homeless), sum(housed)
        yield "dig_odds", not hidden, len(homeless) - 1, min(supplies, default=_NO_SUCH_RANK)
        for depth, run in enumerate(runs[:_RUNS_SEEN]):
            yield from self._run_traits(run, depth)

    def rank_traits(self, rank: int) -> Iterator[Trait]:
        """Where a new card of this rank could go, and what could then go on it."""
        sight, anatomy, dealing = self._sight, self._anatomy, self._dealing
        chance, home = min(3, (self._census.odds[rank] + 49) // 60), rank + 1
        if home in self._ranks_at_reveal:
            landing = 3 if self._tops[home] else 2
        else:
            landing = home in self._ranks_on_the_way
        gap = 2 if count_gaps(self._reveal.tally) else count_gaps(self._sequel.tally) > 0
        lands_in_suit = takes_in_suit = 0
        for face, copies in self._census.missing[rank]:
            lands_in_suit += copies * (face + 1 in self._landing_faces)
            takes_in_suit += copies * (face - 1 in anatomy.lift_faces)
        yield "rank", dealing, rank
        yield "rank_stage", sight.deals_left, sight.suits // 2
        yield "rank_likelihood", self._likelihood[rank]
        yield "rank_home", dealing, chance, landing, gap
        yield "rank_prize", dealing, chance, anatomy.prizes[rank - 1], self._tops[rank] > 0
        yield "rank_ends", *anatomy.ends[rank]
        yield "rank_heads", *anatomy.heads[rank - 1]
        yield "rank_suit", dealing, lands_in_suit, takes_in_suit
        yield "rank_swap", anatomy.off_suit[rank - 1], anatomy.heads[rank][0]

    def table_traits(self) -> Iterator[Trait]:
        sight, reveal, sequel, dealing = self._sight, self._reveal, self._sequel, self._dealing
        columns = self._anatomy.columns
        turns, gaps_at_reveal = count_turning(sequel.tally), count_gaps(reveal.tally)
        hidden = sum(column.hidden for column in self._table) - turns
        breaks = sum(runs[-1].layer for runs in columns if runs)
        yield "stage_by_hidden", sight.deals_left, dealing, hidden // 2
        yield "hidden", hidden
        yield "breaks", breaks
        yield "off_suit", sum(len(runs[1:]) for runs in columns) - breaks
        yield "open_columns", sum(not column.hidden for column in self._table)
        yield "runs_done", sight.runs_done + sequel.tally // RUN_COMPLETED
        yield "suits", sight.suits
        yield "turns_by_gaps", turns, gaps_at_reveal, count_gaps(sequel.tally)
        ranks_then, ranks_after = self._ranks_at_reveal, ranks_on_top(sequel.tally)
        yield "homes_at_reveal", gaps_at_reveal, self._census.homes(ranks_then) // 60
        yield "homes_after", dealing, self._census.homes(ranks_after) // 60
        yield "ranks_at_reveal", len(ranks_then)
        yield "ranks_after", len(ranks_after)
        yield "sequel_gain", isqrt(max(0, sequel.score - reveal.score) // 100)
        yield "sequel_moves", (moves_made(sequel) - moves_made(reveal) + 1) // 2
        covered = [
            column.hidden > 0
            for column, runs, homeless in zip(self._table, columns, self._homeless, strict=True)
            if runs and len(homeless) <= 1 and not _has_king_base(runs)
        ]
        yield "one_card_short", dealing, covered.count(True), covered.count(False)

    def _run_traits(self, run: Run, depth: int) -> Iterator[Trait]:
        anatomy, tops, surplus = self._anatomy, self._tops, self._census.surplus
        first, last, rank, length, seat, _ = run
        seated, home, end = seat == IN_SEQUENCE, rank + 1, last & RANK_MASK
        best_home = 2 if first + 1 in anatomy.top_faces else tops[home] > 0
        is_buried = any(anatomy.ends[home][1:])
        yield "run_seat", depth, seat, rank
        yield "run_length", depth, length
        yield "run_homes", depth, is_buried, seated, best_home, anatomy.next_tops[home]
        yield "run_supply", depth, seated, self._likelihood[home]
        yield "run_surplus", depth, seated, surplus[rank] + 3
        yield "run_suit", depth, seated, anatomy.nearness[first + 1], anatomy.loose_faces[last - 1]
        if depth:
            yield "run_end", depth - 1, surplus[end - 1] + 3, anatomy.lifts[end - 1], tops[end]


def _census_traits(census: Census) -> Iterator[Trait]:
    odds = census.odds
    yield "ready_suits", len(census.ready_suits)
    yield "surplus", sum(max(0, count) for count in census.surplus)
    yield "unseen_fit", sum(lower * higher for lower, higher in pairwise(odds)) // 5000 - 12
    yield "unseen_kings", odds[KING] // 25
    yield "unseen_aces", odds[ACE] // 25


def _tallies_between(earlier: Node, later: Node) -> int:
    """A tally that counts something wherever one on the way does."""
    tally = later.tally
    while later.parent and later.key != earlier.key:
        later = later.parent
        tally |= later.tally
    return tally


def _has_king_base(runs: tuple[Run, ...]) -> bool:
    return bool(runs) and runs[-1].rank == KING and runs[-1].seat == ON_TABLE


def _to_dig_out(runs: tuple[Run, ...]) -> tuple[Run, ...]:
    return runs[:-1] if _has_king_base(runs) else runs


def _state(column: Shown) -> int:
    return 2 if column.faces else column.is_turning
