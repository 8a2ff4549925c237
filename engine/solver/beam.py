"""One attempt at a win: a beam search for each row of the stock."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.actions import DEAL, Line, Move
from engine.position import COLUMN_COUNT, Position
from engine.search import Search
from engine.solver.piles import EMPTY, Pile, encode, lift, pile_of, stack
from engine.solver.weights import Weights


class Node(NamedTuple):
    cost: int
    piles: list[Pile]
    line: Line


def attempt(position: Position, weights: Weights, width: int) -> Search[Line | None]:
    roots = [_node([pile_of(column, weights) for column in position.columns], (), weights)]
    for dealt, row in enumerate(position.stock):
        cards = 104 - 13 * len(position.runs) - 10 * (len(position.stock) - dealt)
        found = yield from _explore(roots, weights, width, 10)
        roots = []
        for node in _varied(found, 1, 3 * width):
            if child := _deal(node, [encode(card) for card in row], weights, cards):
                roots.append(child)
            yield 1
        roots = _varied(roots, 1, width)
    for node in (yield from _explore(roots, weights, width, 30)):
        if all(pile is EMPTY for pile in node.piles):
            return node.line
    return None


def _node(piles: list[Pile], line: Line, weights: Weights) -> Node:
    return Node(sum(pile.cost for pile in piles) + weights.move * len(line), piles, line)


def _varied(nodes: list[Node], alike: int, limit: int) -> list[Node]:
    counts: dict[int, int] = {}
    kept = []
    for node in sorted(nodes, key=lambda node: node.cost):
        core = sum(pile.core for pile in node.piles)
        counts[core] = counts.get(core, 0) + 1
        if counts[core] <= alike or not core:
            kept.append(node)
    return kept[:limit]


def _explore(beam: list[Node], weights: Weights, width: int, patience: int) -> Search[list[Node]]:
    found, seen, best, stalled = list(beam), set(), 10**9, 0
    while beam and stalled < patience:
        children = []
        for node in beam:
            for move in _moves(node.piles):
                child = _play(node, move, weights)
                if (key := sum(pile.key for pile in child.piles)) not in seen:
                    seen.add(key)
                    children.append(child)
            yield 1
        beam = _varied(children, 3, width)
        found += beam
        stalled += 1
        if beam and (cost := beam[0].cost - weights.move * len(beam[0].line)) < best:
            best, stalled = cost, 0
    return found


def _moves(piles: list[Pile]) -> Iterator[Move]:
    for source, pile in enumerate(piles):
        for target, other in enumerate(piles):
            size = other.rank - pile.rank if other.size else pile.size
            if 0 < size <= pile.size and (size == pile.size or other.end == pile.end + size):
                yield Move(source, target, size)


def _play(node: Node, move: Move, weights: Weights) -> Node:
    piles = node.piles.copy()
    pile = piles[move.source]
    piles[move.source] = lift(pile, move.size, weights)
    piles[move.target] = stack(piles[move.target], pile.end + move.size - 1, move.size, weights)
    return _node(piles, (*node.line, move), weights)


def _deal(node: Node, row: list[int], weights: Weights, cards: int) -> Node | None:
    for gap in range(COLUMN_COUNT):
        if node.piles[gap] is EMPTY and cards >= COLUMN_COUNT:
            fills = [
                _play(node, Move(source, gap, size), weights)
                for source, pile in enumerate(node.piles)
                for size in (1, pile.size)
                if pile.size and (size < pile.size or pile.below is not EMPTY)
            ]
            if not fills:
                return None
            node = min(fills, key=lambda fill: fill.cost)
    piles = [stack(pile, card, 1, weights) for pile, card in zip(node.piles, row, strict=True)]
    return _node(piles, (*node.line, DEAL), weights)
