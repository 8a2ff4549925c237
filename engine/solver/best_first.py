"""A search for a win that tries the likeliest states first, and in the end tries them all.

It drops a state only when `relaxation` proves it lost, so running out of states is a proof.
"""

from typing import Final

from engine.core.encoding import encode
from engine.core.position import Position
from engine.search import Search
from engine.solver import exhaustive
from engine.solver.beam.config import SHORT
from engine.solver.exhaustive import Finding
from engine.solver.frontier import Frontier
from engine.solver.pacing import Discard, at_once
from engine.solver.relaxation import Relaxation
from engine.solver.states import SEPARATOR, StateSpace, is_cleared
from engine.solver.visited import Visited

_FRONTIER_BYTES: Final = 60
"""Roughly what the frontier holds for each state."""


def best_first(position: Position, discard: Discard = at_once) -> Search[Finding]:
    space = StateSpace(position)
    groups = [*position.stock, *(down + up for down, up in position.columns)]
    relaxation = Relaxation(encode(card) for cards in groups for card in cards)
    start = space.start
    if is_cleared(start):
        return ()
    visited, frontier = Visited(), Frontier(SHORT[4].weights, start[0], discard)
    visited.add(start)
    frontier.add(start, index=0)
    hopeful: set[int] = set()  # Families that passed the relaxation, and are not asked again.
    try:
        while taken := frontier.take():
            if visited.bytes_held + _FRONTIER_BYTES * len(visited) > exhaustive.MEMORY_LIMIT:
                return "too big"
            index, family = taken
            state = visited[index]
            if not state[0] and family not in hopeful:
                if not (yield from relaxation.may_win(state[1:].split(SEPARATOR))):
                    continue
                hopeful.add(family)
            successors, known = space.successors(state), len(visited)
            for successor in successors:
                if visited.add(successor, parent=index):
                    if is_cleared(successor):
                        path = visited.path_to(len(visited) - 1)
                        return (yield from space.line_through(path))
                    frontier.add(successor, len(visited) - 1)
            yield 1 + (len(successors) + 2 * (len(visited) - known)) // 5
        return "impossible"
    finally:
        frontier.clear()
        discard(hopeful)
