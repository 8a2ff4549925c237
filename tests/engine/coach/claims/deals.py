"""Checks for what is said at a deal and at the end of a game, by trying every move."""

from collections import deque

from engine import rules
from tests.engine.coach.claims.played import breaks, copies, is_run, links, next_positions


def reachable(start):
    """Every position that moves lead to, the nearest first, going no further than a turned card."""

    def faces(position):
        return tuple(tuple(card[:2] for card in up) for _, up in position.columns)

    seen, queue = {faces(start)}, deque([start])
    while queue:
        for _, position in next_positions(queue.popleft()):
            if (key := faces(position)) not in seen:
                seen.add(key)
                yield position
                if position.hidden_count == start.hidden_count:
                    queue.append(position)


def progresses(start, position):
    return position.hidden_count < start.hidden_count or len(position.runs) > len(start.runs)


def gains(start, position):
    more_gaps = len(position.empty_columns) > len(start.empty_columns)
    tidier = links(position) > links(start) or breaks(position) < breaks(start)
    return more_gaps or tidier or progresses(start, position)


def can(scene, test):
    """Whether moves lead to a position that passes `test(start, position)`."""
    return any(test(scene.it.start, position) for position in reachable(scene.it.start))


def deals(scene):
    return scene.it.deals and not scene.it.moves


def could_complete(scene, run):
    return deals(scene) and can(
        scene, lambda start, p: any(is_run(cards, run) for cards in p.runs[len(start.runs) :])
    )


def could_join(scene, run):
    return deals(scene) and can(scene, lambda start, p: copies(p, run) - copies(start, run))


CHECKS = {
    "The run {run} can be completed, but the coach would deal first": could_complete,
    "The run {run} can be joined, but the coach would deal first": could_join,
    "A card can still be turned, but the coach would deal first": lambda s: (
        deals(s) and can(s, lambda start, p: p.hidden_count < start.hidden_count)
    ),
    "The coach sees nothing better than to deal": deals,
    "No card can move: deal": lambda s: deals(s) and not any(rules.legal_moves(s.it.start)),
    "Nothing more to gain: deal": lambda s: deals(s) and not can(s, gains),
    "The game is won": lambda s: rules.is_won(s.it.start),
    "No moves can ever turn a card or complete a run": lambda s: (
        not s.it.start.stock and not can(s, progresses)
    ),
    "The coach sees no way to turn a card or complete a run": lambda s: not s.plan.line,
}
