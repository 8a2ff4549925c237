"""One of the solver's sets of weights as a problem to tune: single attempts with a narrow beam."""

from functools import partial
from typing import NamedTuple

from engine.deals import opening
from engine.search import finish
from engine.solver.beam.config import QUICK, SHORT, THOROUGH, BeamConfig, SolverWeights
from engine.solver.beam.search import attempt
from training.deals import require_learnable
from training.tuning.spsa import Problem, Trial, Weights

LIMITS = {"action": (1, 2000), "revisit": (0, 100)}
"""With a reward for either, the search would go round in circles."""


class Goal(NamedTuple):
    config: BeamConfig
    suits: int
    width: int
    action_cost: float = 0
    """As a share of a win."""
    skip_if_won_by: BeamConfig | None = None


GOALS = {
    "quick": Goal(QUICK, suits=4, width=6),
    "thorough": Goal(THOROUGH, suits=4, width=13, skip_if_won_by=QUICK),
} | {f"short-{s}": Goal(config, s, width=24, action_cost=0.005) for s, config in SHORT.items()}


def solver_problem(name: str) -> Problem:
    weights = GOALS[name].config.weights._asdict()
    start = {field: [value] for field, value in weights.items()}
    steps = {field: 1 + abs(value) // 10 for field, value in weights.items()}
    return Problem(f"solver-{name}", start, steps, LIMITS, partial(reward, name))


def solver_weights(weights: Weights) -> SolverWeights:
    return SolverWeights(**{field: value for field, (value,) in weights.items()})


def reward(name: str, trial: Trial) -> float:
    (weights, deal), goal = trial, GOALS[name]
    require_learnable(deal)
    position = opening(goal.suits, deal)
    if goal.skip_if_won_by and finish(attempt(position, goal.skip_if_won_by, goal.width)):
        return 1
    config = goal.config._replace(weights=solver_weights(weights))
    line = finish(attempt(position, config, goal.width))
    return 1 - goal.action_cost * len(line) if line else 0
