"""Simultaneous perturbation (SPSA): two games measure the slope along every weight at once.

Each trial nudges all the weights by their steps, in random directions, and plays one deal with
the nudge and with its opposite. The weights then drift towards whichever did better.
"""

import argparse
import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

from training.deals import random_deal
from training.run_folder import open_run, write_whole
from training.workers import Map, command_line, positive, workers

TRIALS_A_ROUND = 16
GAMES_A_ROUND = 2 * TRIALS_A_ROUND
FINAL_RATE = 0.1
"""The rate falls to this share of its first value, so that the noise settles out."""

Weights = dict[str, list[int]]
"""A name may have several values, such as one for each stage of the game."""
Trial = tuple[Weights, int]
"""Weights, and a deal to play with them."""
_Values = Mapping[str, Sequence[float]]


class Problem(NamedTuple):
    name: str
    start: Weights
    steps: Mapping[str, int]
    limits: Mapping[str, tuple[int, int]]
    reward: Callable[[Trial], float]


def tuner_command_line(description: str | None) -> argparse.ArgumentParser:
    parser = command_line(description)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=positive, required=True)
    parser.add_argument("--rate", type=float, default=0.02, help="steps moved for a win's gain")
    parser.add_argument("--seed", type=int, default=1)
    return parser


def tune(problem: Problem, options: argparse.Namespace) -> Weights:
    with workers(options.jobs, interpreted=options.interpreted) as run:
        return spsa(
            problem, options.folder, run, games=options.games, rate=options.rate, seed=options.seed
        )


def spsa(
    problem: Problem, folder: Path, run: Map[float], *, games: int, rate: float, seed: int
) -> Weights:
    """The tuned weights. Each round is saved in `folder`, and a later call goes on from there."""
    settings = {"problem": problem.name, "games": games, "rate": rate, "seed": seed}
    open_run(folder, settings)
    checkpoint, rounds = folder / "checkpoint.json", max(1, games // GAMES_A_ROUND)
    saved = json.loads(checkpoint.read_text()) if checkpoint.exists() else (0, problem.start)
    first_round, values = saved
    for done in range(first_round, rounds):
        random = Random(f"{seed} {done}")
        nudges, trials = [], []
        for _ in range(TRIALS_A_ROUND):
            nudge = {
                name: [random.choice((-1, 1)) * problem.steps[name] for _ in each]
                for name, each in values.items()
            }
            deal = random_deal(random)
            nudges.append(nudge)
            trials += [(_whole(_moved(problem, values, nudge, sign)), deal) for sign in (1, -1)]
        earned = list(run(problem.reward, trials))
        pace = rate * FINAL_RATE ** (done / rounds)
        for nudge, forward, backward in zip(nudges, earned[::2], earned[1::2], strict=True):
            values = _moved(problem, values, nudge, pace * (forward - backward))
        write_whole(checkpoint, json.dumps([done + 1, values]).encode())
        print(f"Round {done + 1:,} of {rounds:,}: mean reward {mean(earned):.3f}", flush=True)
    return _whole(values)


def _moved(problem: Problem, values: _Values, nudge: _Values, amount: float) -> _Values:
    def limited(name: str, value: float) -> float:
        low, high = problem.limits.get(name, (value, value))
        return max(low, min(high, value))

    return {
        name: [
            limited(name, value + amount * step)
            for value, step in zip(each, nudge[name], strict=True)
        ]
        for name, each in values.items()
    }


def _whole(values: _Values) -> Weights:
    return {name: [round(value) for value in each] for name, each in values.items()}
