"""What a game teaches the network: for each plan chosen, what its odds should have been."""

import numpy as np

from engine import coach, rules
from engine.coach.config import make_config
from engine.coach.network import Network
from engine.coach.network.model import UNIT
from engine.coach.planner import best_plan
from engine.coach.ranking import NetworkRanker
from engine.deals import opening
from engine.search import finish
from training.backprop import Sample, sigmoid
from training.reward import QUICK

TD_LAMBDA = 0.55
"""The result's share of a target. The rest is the network's next opinion, which is biased but
far less noisy."""


def self_play(network: Network, suits: int, deal: int) -> list[Sample]:
    """Play a deal. The samples run from its last choice to its first."""
    start = position = opening(suits, deal)
    chosen, hidden_at_last_deal = [], 0
    while not rules.is_won(position):
        observation = coach.observe(suits, [position], ())
        config = make_config(observation, network=network, limits=QUICK)
        plan = finish(best_plan(observation, config))
        if plan is None:
            break
        if plan.rating.odds:
            chosen.append(NetworkRanker(network, observation).features(plan.candidate))
        position = rules.play_line(position, plan.line)
        if observation.deals_left:
            hidden_at_last_deal = position.hidden_count

    won = rules.is_won(position)
    left = (hidden_at_last_deal if won else position.hidden_count) / start.hidden_count
    target = np.array([won, (won + 1 - left) / 2])
    samples = []
    for features in reversed(chosen):
        samples.append((features, target))
        opinion = sigmoid(np.array(network.forward(features)) / UNIT)
        target = opinion + TD_LAMBDA * (target - opinion)
    return samples
