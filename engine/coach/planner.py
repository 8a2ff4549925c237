"""Finding plans. Each one turns a card, deals or completes a run, so hints cannot loop."""

from collections.abc import Collection
from operator import attrgetter
from typing import Final, NamedTuple

from engine.actions import DEAL, Line, Play
from engine.coach.lines import moves_to, spell_out
from engine.coach.options import Option, ways_to_deal, ways_to_turn
from engine.coach.outlook import Network, Odds, Traits, describe
from engine.coach.searches import beam
from engine.coach.sight import Sight, foreseeable
from engine.coach.steps import likely_steps
from engine.coach.style import Style
from engine.coach.tally import PROGRESS, TURNS
from engine.coach.tree import Node, Tree, moves_made
from engine.search import Search

# A plan's merit, in points of the search's score for each unit of the network's odds.
_WIN_ODDS: Final = 16
_PROGRESS_ODDS: Final = 32
_MOVE: Final = 100
"""The network has no reason to hurry, but each move costs the player a point."""
_NODES_AN_OPINION: Final = 20


class Opinion(NamedTuple):
    traits: Traits
    odds: Odds


class Plan(NamedTuple):
    sight: Sight
    end: Node
    score: int
    """The search's."""
    merit: int
    """The score with the network's opinion, if it was asked."""
    opinion: Opinion | None = None

    @property
    def line(self) -> Line:
        # The deal is reached only if there is one, and no card turns first.
        return foreseeable(self.sight, [*moves_to(self.end), DEAL])


def find_plans(sight: Sight, style: Style, avoid: Collection[Play] = ()) -> Search[list[Plan]]:
    """The best plans first, from a search that sets out by none of the moves in `avoid`.

    They turn a card if any can be turned. Otherwise they deal or, with no stock, complete a run.
    """
    tree = Tree(sight, style.weights)
    if avoid:
        tree.rule_out(s for s in likely_steps(tree.root) if spell_out(sight.table, s)[0] in avoid)
    yield from beam(tree, style.effort)

    goal = TURNS if sight.deals_left else PROGRESS
    arrivals = (node for node in tree.nodes.values() if node.tally & goal)
    best = max(arrivals, key=attrgetter("score"), default=None)
    if best and not best.tally & TURNS:
        return [Plan(sight, _last_gain(best), best.score, best.score)]
    if not best and not sight.deals_left:
        return []
    options = yield from (ways_to_turn(tree) if best else ways_to_deal(tree))
    if not sight.hidden_count:  # Hardly ever lost, and the network has not learned these.
        return [Plan(sight, options[0].reveal, options[0].score, options[0].score)]
    plans = []
    for option in options:
        plans.append(_weigh(sight, tree, style.network, option))
        yield _NODES_AN_OPINION
    return sorted(plans, key=attrgetter("merit"), reverse=True)


def _weigh(sight: Sight, tree: Tree, network: Network, option: Option) -> Plan:
    traits = describe(sight, tree.census, *option)
    odds = network.odds(traits)
    merit = option.score + _WIN_ODDS * odds.win + _PROGRESS_ODDS * odds.progress
    merit -= _MOVE * moves_made(option.reveal)
    return Plan(sight, option.reveal, option.score, merit, Opinion(traits, odds))


def _last_gain(node: Node) -> Node:
    """Where the way to a node last completed a run. The rest can wait."""
    while node.parent and node.parent.tally & PROGRESS == node.tally & PROGRESS:
        node = node.parent
    return node
