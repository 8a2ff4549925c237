"""Simultaneous perturbation (SPSA): two games measure the slope along every weight at once.

Each trial nudges all the weights by their steps, in random directions, and plays one deal with
the nudge and with its opposite. The weights then drift towards whichever did better.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

from training.deals import random_deal
from training.weight_table import Anchors

TRIALS_A_ROUND = 16
FINAL_RATE = 0.1
"""The rate falls to this share of its first value, so that the noise settles out."""

LIMITS = {"move": (-1000, -20), "at_turn_share": (0, 100), "priority_dip": (0, 95)}
"""Outside these the search makes no sense: it would wander, or prefer the worse of two tables."""


_Values = Mapping[str, Sequence[float]]


def spsa(
    anchors: _Values,
    steps: Mapping[str, int],
    rewards: Callable[[list[tuple[Anchors, int]]], list[float]],
    *,
    rounds: int,
    rate: float,
    seed: int,
) -> Iterator[tuple[Anchors, float]]:
    """After each round, yield the weights and the mean reward of its games.

    `anchors` has a list of values for each name. `rewards` scores a list of (anchors, deal).
    """
    random = Random(seed)
    for done in range(rounds):
        nudges, games = [], []
        for _ in range(TRIALS_A_ROUND):
            nudge = {
                name: [random.choice((-1, 1)) * steps[name] for _ in values]
                for name, values in anchors.items()
            }
            deal = random_deal(random)
            nudges.append(nudge)
            games += [(_whole(_moved(anchors, nudge, sign)), deal) for sign in (1, -1)]
        earned = rewards(games)
        pace = rate * FINAL_RATE ** (done / rounds)
        for nudge, forward, backward in zip(nudges, earned[::2], earned[1::2], strict=True):
            anchors = _moved(anchors, nudge, pace * (forward - backward))
        yield _whole(anchors), sum(earned) / len(earned)


def _moved(anchors: _Values, nudge: _Values, amount: float) -> _Values:
    return {
        name: [
            _limited(name, value + amount * step)
            for value, step in zip(values, nudge[name], strict=True)
        ]
        for name, values in anchors.items()
    }


def _limited(name: str, value: float) -> float:
    low, high = LIMITS.get(name, (value, value))
    return max(low, min(high, value))


def _whole(anchors: _Values) -> Anchors:
    return {name: [round(value) for value in values] for name, values in anchors.items()}
