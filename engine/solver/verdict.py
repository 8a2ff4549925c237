"""Verdicts: any search can prove a win, and only a complete one a loss."""

from functools import partial
from typing import Final, Literal, NamedTuple

from engine import rules
from engine.actions import Line
from engine.core.cards import KING, Card
from engine.core.position import Position
from engine.search import Budget, Search
from engine.solver.beam.config import QUICK
from engine.solver.beam.search import attempt
from engine.solver.best_first import best_first
from engine.solver.exhaustive import Finding, find_progress
from engine.solver.pacing import Discard, joined, paced
from engine.solver.widening import first_win, wins

_QUICK_NODES: Final = 60
"""Nodes enough to find a useful move in most positions."""
_QUICK_WIDTH: Final = 3
_HEAD_START: Final = 100
"""For the proof. A table that is stuck takes few nodes, and the beam could never tell."""


class Verdict(NamedTuple):
    outcome: Literal["winnable", "lost", "undecided"]
    line: Line
    """The win, if the outcome is "winnable"; otherwise empty."""


def judge(position: Position, *, nodes: int | None = None) -> Search[Verdict]:
    """Whether a position can be won. It is "lost" only once every line is ruled out."""
    verdict = yield from paced(partial(_race, position), nodes)
    return verdict or Verdict("undecided", ())


def solve(position: Position, *, nodes: int | None = None) -> Search[Line | None]:
    """The first win found, which is the same whatever the budget. None proves nothing."""
    outcome, line = yield from judge(position, nodes=nodes)
    return line if outcome == "winnable" else None


def no_useful_moves(position: Position, *, nodes: int | None = None) -> Search[bool]:
    """Whether the stock is gone and moves remain, yet none can ever turn a card or complete a run.

    False if that cannot be proved within the budget.
    """
    if position.stock or position.unnamed or not any(rules.legal_moves(position)):
        return False
    return bool((yield from paced(partial(_is_futile, position), nodes)))


def _is_futile(position: Position, discard: Discard) -> Search[bool]:
    all_known = not position.unknown
    # The search ends as a card turns, so any face will do for one that is unknown.
    position = position.map_cards(
        lambda card: card if card.known else Card(KING, "S", "S", card.id)
    )
    finding = yield from joined(Budget(_QUICK_NODES).spend(find_progress(position)))
    if finding is not None:
        return finding == "impossible"
    # On an open table the next run may be too far off for breadth-first search, yet a win easy.
    if all_known and (yield from attempt(position, QUICK, _QUICK_WIDTH, discard)) is not None:
        return False
    return (yield from find_progress(position)) == "impossible"


def _race(position: Position, discard: Discard) -> Search[Verdict | None]:
    """Give the two searches turns, until one decides or both give up."""
    beam = first_win(position, discard)
    proof = _prove(position, discard)
    spent: dict[Search[Finding | None], int] = {beam: _HEAD_START, proof: 0}
    # Each row of stock makes a proof less likely, so it gets a smaller share of the time.
    weight = {beam: 1, proof: 1 + len(position.stock) ** 2}
    while spent:
        search = min(spent, key=spent.__getitem__)
        try:
            step = next(search)
        except StopIteration as stop:
            if isinstance(stop.value, tuple):
                return Verdict("winnable", stop.value)
            if stop.value == "impossible":
                return Verdict("lost", ())
            del spent[search]
        else:
            spent[search] += step * weight[search]
            yield step
    return None


def _prove(position: Position, discard: Discard) -> Search[Finding | None]:
    finding = yield from best_first(position, discard)
    if isinstance(finding, str) or (yield from wins(position, finding)):
        return finding
    return None
