"""Choosing a plan. Each one turns a card, deals or completes a run, so hints cannot loop."""

from collections.abc import Collection
from operator import attrgetter
from typing import Final, NamedTuple

from engine.actions import DEAL, Line, Play
from engine.coach.census import Census, take_census
from engine.coach.lines import moves_to, spell_out
from engine.coach.network import Features, Network, extract_features
from engine.coach.options import Option, ways_to_deal, ways_to_turn
from engine.coach.searches import beam
from engine.coach.sight import Sight, foreseeable
from engine.coach.steps import likely_steps
from engine.coach.style import Style
from engine.coach.tally import PROGRESS, TURNS
from engine.coach.tree import Node, Tree
from engine.search import Search

# An option's merit, in points of the search's score for each unit of the network's odds.
_WIN_ODDS: Final = 16
_PROGRESS_ODDS: Final = 32
_MOVE: Final = 130
"""The network has no reason to hurry, but each move costs the player a point."""
_NODES_AN_OPINION: Final = 10


class Plan(NamedTuple):
    line: Line
    score: int
    features: Features | None = None
    """What the network saw in it, if it was asked. The trainer learns from these."""


def best_plan(sight: Sight, style: Style, avoid: Collection[Play] = ()) -> Search[Plan | None]:
    """The best plan found that starts with none of `avoid`.

    It turns a card if any can be turned. Otherwise it deals or, with no stock, completes a run.
    """
    census = take_census(sight)
    tree = Tree(sight, style.weights)
    tree.rule_out(s for s in likely_steps(tree.root) if spell_out(sight.table, s)[0] in avoid)
    yield from beam(tree, style.effort)

    goal = TURNS if sight.deals_left else PROGRESS
    arrivals = (node for node in tree.nodes.values() if node.tally & goal)
    best = max(arrivals, key=attrgetter("score"), default=None)
    if best and not best.tally & TURNS:
        plan = Plan(foreseeable(sight, moves_to(_last_gain(best))), best.score)
    elif best or sight.deals_left:
        options = yield from (
            ways_to_turn(tree) if best else ways_to_deal(tree, onto_empty=sight.deal_onto_empty)
        )
        plan = yield from _choose(sight, census, style.network, options)
    else:
        return None
    return None if plan.line[0] in avoid else plan


def _choose(sight: Sight, census: Census, network: Network, options: list[Option]) -> Search[Plan]:
    if not any(column.hidden for column in sight.table):
        return _plan(sight, options[0])  # Hardly ever lost, and the network has not learned them.
    opinions = []
    for option in options:
        features = extract_features(sight, census, *option)
        win, progress = network.forward(features)
        merit = option.score + _WIN_ODDS * win + _PROGRESS_ODDS * progress
        opinions.append((merit - _MOVE * _length(option.reveal), option, features))
        yield _NODES_AN_OPINION
    _, option, features = max(opinions, key=lambda opinion: opinion[0])
    return _plan(sight, option)._replace(features=features)


def _plan(sight: Sight, option: Option) -> Plan:
    # The deal is reached only if no card turns first.
    return Plan(foreseeable(sight, [*moves_to(option.reveal), DEAL]), option.score)


def _length(node: Node) -> int:
    return node.step[-1] + _length(node.parent) if node.parent else 0


def _last_gain(node: Node) -> Node:
    """Where the way to a node last completed a run. The rest can wait."""
    while node.parent and node.parent.tally & PROGRESS == node.tally & PROGRESS:
        node = node.parent
    return node
