"""The moves that the beam search tries: far fewer than the rules allow."""

from engine.core.cards import KING
from engine.solver.beam.columns import EMPTY, ColumnFactory, LinkedColumn
from engine.solver.beam.nodes import RawMove, SolverNode

Options = list[tuple[SolverNode, list[RawMove]]]
"""Nodes, each with the moves to try from it."""


def promising_moves(node: SolverNode) -> list[RawMove]:
    """Moves of whole runs, and splits that make a longer run than the one they break.

    Only the first gap is used, and never just to move a column sideways.
    """
    packed, columns, _, _ = node
    ending_in = _columns_by_rank(columns)
    gaps = ending_in[0]
    moves = []
    for source, column in enumerate(columns):
        size = column.size
        if not size:
            continue
        for target in ending_in[column.rank + size]:
            moves.append((source, target, size))
        if gaps and column.below is not EMPTY:
            moves.append((source, gaps[0], size))
        if packed & column.split_flags:
            for target, other in enumerate(columns):
                if column.end < other.end <= column.head < other.head:
                    moves.append((source, target, other.end - column.end))
    return moves


def combinations(node: SolverNode, factory: ColumnFactory) -> Options:
    """The promising moves, but with a shuffle only as the start of something.

    A shuffle moves a run from one card of another suit to a second. It gains nothing in itself, so
    in a tangle a beam would fill up with shuffles, and seldom come upon the one that it needs.
    """
    columns = node[1]
    ending_in = _columns_by_rank(columns)
    single: list[RawMove] = []
    options = [(node, single)]
    for move in promising_moves(node):
        source, target, size = move
        column, landing = columns[source], columns[target]
        if not column.in_sequence or landing is EMPTY or landing.end == column.end + size:
            single.append(move)
            continue
        uncovered = column.below
        gap = ending_in[0][:1] if uncovered.below is not EMPTY else ()
        if targets := ending_in[uncovered.rank + uncovered.size] + gap:
            sequels = [(source, target, uncovered.size) for target in targets]
            options.append((after(node, move, factory), sequels))
    return options + _swaps(node, ending_in, factory)


def _swaps(node: SolverNode, ending_in: list[tuple[int, ...]], factory: ColumnFactory) -> Options:
    """Exchanges of two cards of one rank, by way of a spare place, that put either on its suit."""
    columns, options = node[1], []
    for source, column in enumerate(columns):
        above = column.rank + column.size
        if not (column.in_sequence and (spares := ending_in[0] + ending_in[above])):
            continue
        if columns[spare := spares[0]].end == column.head + 1:
            continue  # It has only to stay there.
        for target, other in enumerate(columns):
            size = above - other.rank
            if 0 < size < other.size + other.in_sequence and target != source:
                head = other.end + size - 1
                under = head + 1 if size < other.size else other.below.end
                if under == column.head + 1 or column.below.end == head + 1:
                    parked = after(node, (source, spare, column.size), factory)
                    swapped = after(parked, (target, source, size), factory)
                    options.append((swapped, [(spare, target, column.size)]))
    return options


def after(node: SolverNode, move: RawMove, factory: ColumnFactory) -> SolverNode:
    packed, columns, path, depth = node
    source, target, size = move
    origin, landing, columns = columns[source], columns[target], columns.copy()
    left = columns[source] = factory.without(origin, size)
    grown = columns[target] = factory.stack(landing, origin.end + size - 1, size)
    packed += left.packed + grown.packed - origin.packed - landing.packed
    return packed, columns, (path, move), depth + 1


def _columns_by_rank(columns: list[LinkedColumn]) -> list[tuple[int, ...]]:
    ending_in: list[tuple[int, ...]] = [()] * (KING + 2)
    for index, column in enumerate(columns):
        ending_in[column.rank] += (index,)
    return ending_in
