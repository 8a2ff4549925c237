"""What a game teaches the network: for each option chosen, what its odds should have been."""

import numpy as np

from engine import coach, rules
from engine.coach.network.model import UNIT
from engine.coach.planner import best_plan
from engine.coach.style import Style
from engine.coach.weights import weights_for
from engine.deals import opening
from engine.search import finish
from tests.tuning.games import QUICK
from tests.tuning.gradient import chance

TRUST_IN_THE_RESULT = 0.55
"""Temporal-difference learning's lambda. The rest goes to the network's next opinion, which is
less true than the result but holds far less luck."""


def lessons(network, suits, deal):
    """Play a deal. Each lesson is some features, and the chances of a win and of progress."""
    start = position = opening(suits, deal)
    chosen, hidden_at_last_deal = [], 0
    while not rules.is_won(position):
        sight = coach.observe(suits, [position], ())
        plan = finish(best_plan(sight, Style(weights_for(suits, sight.deals_left), QUICK, network)))
        if plan is None:
            break
        if plan.features:
            chosen.append(plan.features)
        position = rules.play_line(position, plan.line)
        if sight.deals_left:
            hidden_at_last_deal = position.hidden_count

    won = rules.is_won(position)
    left = (hidden_at_last_deal if won else position.hidden_count) / start.hidden_count
    target = np.array([won, (won + 1 - left) / 2])
    taught = []
    for features in reversed(chosen):
        taught.append((features, target))
        opinion = chance(np.array(network.forward(features)) / UNIT)
        target = opinion + TRUST_IN_THE_RESULT * (target - opinion)
    return taught
