"""What the coach values in a position, and how hard it looks."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from engine.coach.card_counts import count_cards
from engine.coach.evaluation import Evaluator, WeightedEvaluator, weights_for
from engine.coach.network import Network, default_network
from engine.coach.observation import Observation
from engine.coach.ranking import NetworkRanker, Ranker, ScoreRanker
from engine.coach.search.beam import Limits
from engine.coach.search.scorer import PathWeights

_WIDTHS: Final = {
    1: (160, 140, 100, 50, 20, 16),
    2: (200, 130, 90, 70, 24, 16),
    4: (260, 260, 260, 260, 260, 260),
}
"""The beam's width by suits and deals left. Looking harder pays late in the game, and on Hard."""
_NODES: Final = {1: 6000, 2: 6000, 4: 10_000}
_CANDIDATES: Final = {1: 12, 2: 12, 4: 20}
_NEARLY_WON: Final = {1: 14, 2: 5, 4: 0}
"""With so few hidden cards and deals left, the tree is large and the risk small: search less."""
_NARROW: Final = 24


class Config(NamedTuple):
    """For one observation: the weights vary with the stage, and both judges count its cards."""

    evaluator: Evaluator
    ranker: Ranker
    path_weights: PathWeights
    limits: Limits


def make_config(
    observation: Observation,
    *,
    weights: Mapping[str, int] | None = None,
    network: Network | None = None,
    limits: Limits | None = None,
) -> Config:
    """The shipped coach, apart from what is given."""
    weights = weights or weights_for(observation.suits, observation.deals_left)
    # Games with no hidden card are hardly ever lost, and the network was not trained on them.
    ranker: Ranker = ScoreRanker()
    if any(column.hidden for column in observation.table):
        ranker = NetworkRanker(network or default_network(), observation)
    return Config(
        WeightedEvaluator(weights, count_cards(observation)),
        ranker,
        PathWeights(*(weights[name] for name in PathWeights._fields)),
        limits or _default_limits(observation),
    )


def _default_limits(observation: Observation) -> Limits:
    suits, deals_left = observation.suits, observation.deals_left
    to_come = sum(column.hidden for column in observation.table) + deals_left
    width = _NARROW if to_come <= _NEARLY_WON[suits] else _WIDTHS[suits][deals_left]
    nodes, candidates = _NODES[suits], _CANDIDATES[suits]
    return Limits(
        width, width_after_turn=width // 2, patience=6, nodes=nodes, candidates=candidates
    )
