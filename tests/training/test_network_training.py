"""The trainer of the coach's network."""

from functools import cache

import numpy as np
import pytest

from engine.coach.network import Network, default_network
from engine.coach.network.model import UNIT
from training.backprop import IMPORTANCE, Adam, forward, gradients, sigmoid
from training.quantize import PATH, to_arrays, to_bytes
from training.selfplay import self_play

DATA = PATH.read_bytes()


@cache
def game():
    """From the last choice to the first."""
    return self_play(default_network(), suits=1, deal=1)


def cross_entropy(arrays, samples):
    chances = np.array([sigmoid(forward(arrays, features)[-1]) for features, _ in samples])
    targets = np.array([target for _, target in samples])
    return -(IMPORTANCE * (targets * np.log(chances) + (1 - targets) * np.log(1 - chances))).sum()


def test_whole_numbers_give_the_odds_that_real_ones_do():
    arrays = to_arrays(DATA)
    for features, _ in game():
        exact = forward(arrays, features)[-1]
        assert np.array(default_network().forward(features)) / UNIT == pytest.approx(
            exact, abs=0.02
        )


def test_the_odds_rise_as_a_game_is_won():
    (last, result), (first, _) = game()[0], game()[-1]
    assert result[0] == 1
    assert default_network().forward(last).win > default_network().forward(first).win > 0


def test_every_tensor_is_used_and_is_stored_without_loss():
    arrays = to_arrays(DATA)
    assert all(slope.any() for slope in gradients(arrays, game()).values())
    assert to_bytes(arrays) == DATA


def test_the_gradients_are_those_of_the_loss():
    arrays, random, samples = to_arrays(DATA), np.random.default_rng(1), game()[-3:]
    for array in arrays.values():
        array += random.normal(0, 1e-3, array.shape)  # Off the kinks, where sums are exactly 0.
    loss = cross_entropy(arrays, samples)
    for name, slope in gradients(arrays, samples).items():
        nudge = random.normal(0, 1e-8, slope.shape)
        change = cross_entropy(arrays | {name: arrays[name] + nudge}, samples) - loss
        assert change == pytest.approx((slope * nudge).sum(), rel=0.01), name


def test_training_changes_the_opinion_of_the_network_that_would_be_shipped():
    arrays, (features, _) = to_arrays(DATA), game()[-1]
    optimiser = Adam(arrays, rate=0.01)
    for _ in range(40):
        optimiser.learn([(features, np.array([0, 0]))])
    assert Network(to_bytes(arrays)).forward(features).win < 0
