"""What the coach values in a position, and how hard it looks."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from engine.coach.card_counts import count_cards
from engine.coach.evaluation import WeightedEvaluator, weights_for
from engine.coach.network import Network, default_network
from engine.coach.observation import Observation
from engine.coach.ranking import NetworkRanker, Ranker
from engine.coach.search.beam import Limits
from engine.coach.search.scorer import PathWeights

_WIDTHS: Final = {
    1: (160, 140, 100, 50, 20, 16),
    2: (200, 180, 130, 80, 50, 40),
    4: (260, 260, 260, 260, 260, 260),
}
"""The beam's width by suits and deals left. Looking harder pays late in the game, and on Hard."""
_NODES: Final = {1: 6000, 2: 6000, 4: 10_000}
_CANDIDATES: Final = {1: 32, 2: 64, 4: 64}
_FAMILIES: Final = 40
"""The fewest that a full beam holds, but not on Easy, where there is little to shuffle."""
_NEARLY_WON: Final = {1: 14, 2: 5, 4: 0}
"""With so few hidden cards and deals left, the tree is large and the risk small: search less."""
_NARROW: Final = 24
_RIVALS: Final = {1: (6, 4, 3, 3, 1, 1), 2: (5, 3, 3, 3, 1, 1), 4: (4, 3, 1, 1, 1, 1)}
"""By suits and deals left. Lookahead gains most once the stock is gone, and little early on."""
_HURRY: Final = {1: 0, 2: 500, 4: 0}
"""What a move costs extra once no card is hidden. On Easy and Hard, hurrying loses games."""


class Config(NamedTuple):
    """For one observation: the weights vary with the stage, and both judges count its cards."""

    evaluator: WeightedEvaluator
    ranker: Ranker
    path_weights: PathWeights
    limits: Limits
    network: Network | None = None
    """For the tables that lookahead imagines. Without one, nothing is imagined."""


def make_config(
    observation: Observation,
    *,
    weights: Mapping[str, int] | None = None,
    network: Network | None = None,
    limits: Limits | None = None,
) -> Config:
    """The shipped coach, apart from what is given."""
    suits, deals_left = observation.suits, observation.deals_left
    hidden = sum(column.hidden for column in observation.table)
    weights, network = weights or weights_for(suits, deals_left), network or default_network()
    return Config(
        WeightedEvaluator(weights, count_cards(observation)),
        NetworkRanker(network, observation),
        path_weights(weights, suits, hidden),
        limits or default_limits(suits, deals_left, hidden),
        network,
    )


def path_weights(weights: Mapping[str, int], suits: int, hidden: int) -> PathWeights:
    path = PathWeights(*(weights[name] for name in PathWeights._fields))
    return path if hidden else path._replace(move=path.move - _HURRY[suits])


def default_limits(suits: int, deals_left: int, hidden: int) -> Limits:
    is_nearly_won = hidden + deals_left <= _NEARLY_WON[suits]
    width = _NARROW if is_nearly_won else _WIDTHS[suits][deals_left]
    return Limits(
        width,
        width_after_turn=width // 2,
        patience=6,
        nodes=_NODES[suits],
        candidates=_CANDIDATES[suits],
        rivals=_RIVALS[suits][deals_left],
        family=0 if suits == 1 or is_nearly_won else max(2, width // _FAMILIES),
    )
