"""Games played with trial weights, and how well each went."""

from engine import coach, rules
from engine.coach.config import make_config
from engine.coach.evaluation.weights import DEALS, at_stage
from engine.coach.search.beam import Limits
from engine.deals import opening
from engine.position import RUNS_TO_WIN
from engine.search import finish
from training.weight_table import Anchors

QUICK = Limits(width=20, width_after_turn=10, patience=4, nodes=1000)
"""Weights tuned on a narrow beam serve a wide one, and its games cost a fraction as much."""

NEAR_MISS = 0.3
"""The most that a lost game earns. Telling losses apart gives a far steadier signal."""
ACTION_COST = 0.0002
"""Fifty more actions are as bad as one win in a hundred fewer."""


def reward(anchors: Anchors, suits: int, deal: int) -> float:
    """Play a deal by the hints that these weights give. A win earns about 1."""
    stages = [
        {name: at_stage(values, deals_left) for name, values in anchors.items()}
        for deals_left in range(DEALS + 1)
    ]
    start = position = opening(suits, deal)
    actions = 0
    while True:
        observation = coach.observe(suits, [position], ())
        config = make_config(observation, weights=stages[observation.deals_left], limits=QUICK)
        plan = finish(coach.advise(observation, config)).plan
        if not plan:
            break
        position = rules.play_line(position, plan)
        actions += len(plan)
    turned = 1 - position.hidden_count / start.hidden_count
    progress = (turned + len(position.runs) / RUNS_TO_WIN) / 2
    return (1 if rules.is_won(position) else NEAR_MISS * progress) - ACTION_COST * actions
