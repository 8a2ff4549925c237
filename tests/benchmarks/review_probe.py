"""Timings that `review_speed` takes in Pyodide. Only shipped modules can be imported."""

import gc
import json
from time import perf_counter

from engine.actions import parse_action
from engine.coach.network import default_network
from engine.game import Game, Setup
from engine.reviews import review_of

REPEATS = 4
"""Pyodide has no processor clock, so each slice counts at the least of its times."""


def time_sketch(game):
    """The seconds that each slice takes, with the network not yet loaded."""
    default_network.cache_clear()
    slices, start = [], perf_counter()
    for _ in review_of(game).sketch():
        slices.append(perf_counter() - start)
        start = perf_counter()
    return [*slices, perf_counter() - start]


def time_game(suits, deal, words):
    game = Game(Setup(suits, deal))
    for word in words:
        game.act(parse_action(word))
    repeats = [time_sketch(game) for _ in range(REPEATS)]
    return [min(same) for same in zip(*repeats, strict=True)]


def main(games):
    gc.disable()
    print(json.dumps([time_game(*game) for game in games]))
