"""The network again in real numbers, with its gradients, and the optimiser that follows them."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from engine.coach.network.feature_set import Feature, Features

Array = NDArray[np.float64]
Arrays = dict[str, Array]
Sample = tuple[Features, Array]
"""What the network is shown, and the chances of a win and of progress that it should give."""

LAYERS = ("columns_to_table", "table_to_summary", "summary_to_odds")
IMPORTANCE = np.array([1, 2])
"""Of the win and of progress."""


def sigmoid(log_odds: Array) -> Array:
    chance: Array = 1 / (1 + np.exp(-log_odds))
    return chance


def place(arrays: Arrays, feature: Feature) -> tuple[str, tuple[int, ...]]:
    """A feature's tensor, and its index there."""
    name, *counts = feature
    sides = arrays[name].shape[:-1]
    return name, tuple(max(0, min(int(n), side - 1)) for n, side in zip(counts, sides, strict=True))


def forward(arrays: Arrays, features: Features) -> tuple[Array, list[Array], Array]:
    """Each column's vector, then the inputs of each layer, then the odds."""

    def total(some: Sequence[Feature]) -> Array:
        places = (place(arrays, feature) for feature in some)
        vector: Array = np.sum([arrays[name][index] for name, index in places], axis=0)
        return vector

    columns = np.maximum(0, [total(own) for own in features.columns])
    inputs = [columns.sum(0)]
    biases = (total(features.table), arrays["summary_bias"][0], arrays["odds_bias"][0])
    for layer, bias in zip(LAYERS, biases, strict=True):
        output = inputs[-1] @ arrays[layer] + bias
        inputs.append(np.maximum(0, output))
    return columns, inputs[:-1], output


def gradients(arrays: Arrays, samples: Iterable[Sample]) -> Arrays:
    """Of the samples' summed cross-entropy, by every number of every tensor."""
    found = {name: np.zeros_like(array) for name, array in arrays.items()}

    def add_to(features: Sequence[Feature], error: Array) -> None:
        for name, index in (place(arrays, feature) for feature in features):
            found[name][index] += error

    for features, target in samples:
        columns, inputs, odds = forward(arrays, features)
        error = IMPORTANCE * (sigmoid(odds) - target)
        biases: list[list[Feature]] = [features.table, [("summary_bias", 0)], [("odds_bias", 0)]]
        for layer, layer_input, bias in reversed(list(zip(LAYERS, inputs, biases, strict=True))):
            add_to(bias, error)
            found[layer] += np.outer(layer_input, error)
            error = (arrays[layer] @ error) * (layer_input > 0)
        for own, column in zip(features.columns, columns, strict=True):
            add_to(own, error * (column > 0))
    return found


class Adam:
    """Moves `arrays` in place, by steps scaled to each number's usual gradient."""

    def __init__(self, arrays: Arrays, rate: float) -> None:
        self._arrays, self._rate, self._steps = arrays, rate, 0
        self._mean = {name: np.zeros_like(array) for name, array in arrays.items()}
        self._variance = {name: np.zeros_like(array) for name, array in arrays.items()}

    def learn(self, samples: Iterable[Sample]) -> None:
        self._steps += 1
        rate = self._rate * np.sqrt(1 - 0.999**self._steps)
        for name, gradient in gradients(self._arrays, samples).items():
            self._mean[name] = 0.9 * self._mean[name] + 0.1 * gradient
            self._variance[name] = 0.999 * self._variance[name] + 0.001 * gradient**2
            self._arrays[name] -= rate * self._mean[name] / (np.sqrt(self._variance[name]) + 0.02)
