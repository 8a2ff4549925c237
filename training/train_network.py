"""Train the coach's network further on its own games, starting from the shipped one.

python -m training.train_network --games 100000

It rewrites engine/coach/network/default.nnue as it goes, so it can be stopped and started again.
"""

import argparse
import gc
from collections import deque
from multiprocessing import Pool
from random import Random

from engine.coach.network import Network
from training.backprop import Adam, Sample
from training.deals import random_deal
from training.quantize import PATH, to_arrays, to_bytes
from training.selfplay import self_play

GAMES_A_ROUND = 200
SHARE_BY_SUITS = {1: 3, 2: 6, 4: 1}
MEMORY = 50_000
"""Samples are drawn at random from so many, since those of one game are too much alike."""
BATCH = 256
USES = 3


def play(data: bytes, suits: int, deal: int) -> list[Sample]:
    return self_play(Network(data), suits, deal)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--rate", type=float, default=0.0001)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes (default: one a core)")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    random, arrays = Random(options.seed), to_arrays(PATH.read_bytes())
    memory: deque[Sample] = deque(maxlen=MEMORY)
    optimiser = Adam(arrays, options.rate)
    with Pool(options.jobs, initializer=gc.disable) as pool:
        for done in range(0, options.games, GAMES_A_ROUND):
            count, data = min(GAMES_A_ROUND, options.games - done), to_bytes(arrays)
            chosen = random.choices(list(SHARE_BY_SUITS), list(SHARE_BY_SUITS.values()), k=count)
            games = [(data, suits, random_deal(random)) for suits in chosen]
            samples = pool.starmap(play, games)
            memory.extend(sample for game in samples for sample in game)
            for _ in range(USES * sum(map(len, samples)) // BATCH):
                optimiser.learn(random.choices(memory, k=BATCH))
            PATH.write_bytes(to_bytes(arrays))
            won = sum(game[0][1][0] for game in samples)
            print(f"{done + count:,} games: {won:.0f} of the last {count} won", flush=True)


if __name__ == "__main__":
    main()
