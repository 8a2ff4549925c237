"""The network again in real numbers, with its slopes, and the optimiser that follows them."""

import numpy as np

LAYERS = ("columns_to_table", "table_to_summary", "summary_to_odds")
IMPORTANCE = np.array([1, 2])
"""Of the win and of progress."""


def chance(log_odds):
    return 1 / (1 + np.exp(-log_odds))


def place(arrays, feature):
    """A feature's table, and its index there."""
    name, *counts = feature
    sides = arrays[name].shape[:-1]
    return name, tuple(max(0, min(int(n), side - 1)) for n, side in zip(counts, sides, strict=True))


def forward(arrays, features):
    """Each column's vector, then the inputs of each layer, then the odds."""

    def total(some):
        return sum(
            arrays[name][index] for name, index in (place(arrays, feature) for feature in some)
        )

    columns = np.maximum(0, [total(own) for own in features.columns])
    inputs = [columns.sum(0)]
    biases = (total(features.table), arrays["summary_bias"][0], arrays["odds_bias"][0])
    for layer, bias in zip(LAYERS, biases, strict=True):
        output = inputs[-1] @ arrays[layer] + bias
        inputs.append(np.maximum(0, output))
    return columns, inputs[:-1], output


def slopes(arrays, lessons):
    """Of the lessons' summed cross-entropy, by every number of every table."""
    found = {name: np.zeros_like(array) for name, array in arrays.items()}

    def blame(features, error):
        for name, index in (place(arrays, feature) for feature in features):
            found[name][index] += error

    for features, target in lessons:
        columns, inputs, odds = forward(arrays, features)
        error = IMPORTANCE * (chance(odds) - target)
        biases = (features.table, [("summary_bias", 0)], [("odds_bias", 0)])
        for layer, layer_input, bias in reversed(list(zip(LAYERS, inputs, biases, strict=True))):
            blame(bias, error)
            found[layer] += np.outer(layer_input, error)
            error = (arrays[layer] @ error) * (layer_input > 0)
        for own, column in zip(features.columns, columns, strict=True):
            blame(own, error * (column > 0))
    return found


class Adam:
    """Moves `arrays` in place, by steps scaled to each number's usual slope."""

    def __init__(self, arrays, rate):
        self._arrays, self._rate, self._steps = arrays, rate, 0
        self._drift = dict.fromkeys(arrays, 0)
        self._noise = dict.fromkeys(arrays, 0)

    def learn(self, lessons):
        self._steps += 1
        rate = self._rate * np.sqrt(1 - 0.999**self._steps)
        for name, slope in slopes(self._arrays, lessons).items():
            self._drift[name] = 0.9 * self._drift[name] + 0.1 * slope
            self._noise[name] = 0.999 * self._noise[name] + 0.001 * slope**2
            self._arrays[name] -= rate * self._drift[name] / (np.sqrt(self._noise[name]) + 0.02)
