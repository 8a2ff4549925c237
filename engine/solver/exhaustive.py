"""Breadth-first search over every legal action: the only search that can prove a negative."""

from collections.abc import Callable
from typing import Final, Literal

from engine.actions import Line
from engine.position import Position
from engine.search import Search
from engine.solver.states import StateSpace, hidden_count, is_cleared
from engine.solver.visited import Visited

Finding = Line | Literal["impossible", "too big"]
"""A shortest line to the goal, a proof that there is none, or neither."""

MEMORY_LIMIT: Final = 16_000_000
"""Bytes of states that one search may hold."""

_STATES_PER_NODE: Final = 4


def find_win(position: Position, *, deal_onto_empty: bool = False) -> Search[Finding]:
    return _find(StateSpace(position, deal_onto_empty=deal_onto_empty), is_cleared)


def find_progress(position: Position) -> Search[Finding]:
    """Look for a way to turn a card or complete a run, in a position with no stock."""
    space = StateSpace(position)
    length, hidden = len(space.start), position.hidden_count
    return _find(space, lambda state: len(state) < length or hidden_count(state) < hidden)


def _find(space: StateSpace, is_goal: Callable[[bytes], bool]) -> Search[Finding]:
    if is_goal(space.start):
        return ()
    visited = Visited()
    visited.add(space.start, parent=0)
    index = 0
    while index < len(visited):
        if visited.bytes_held > MEMORY_LIMIT:
            return "too big"
        successors = space.successors(visited[index])
        for state in successors:
            if visited.add(state, parent=index) and is_goal(state):
                return (yield from space.line_through(visited.path_to(len(visited) - 1)))
        index += 1
        yield 1 + len(successors) // _STATES_PER_NODE
    return "impossible"
