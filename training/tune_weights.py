"""Retune one difficulty's weights, starting from the shipped ones.

python -m training.tune_weights --suits 4 --games 200000

It rewrites engine/coach/evaluation/weights.py as it goes, so it can be stopped and resumed.
"""

import argparse
import gc
from multiprocessing import Pool
from pathlib import Path
from statistics import mean

from engine.cards import DIFFICULTIES
from engine.coach.evaluation import weights
from training.reward import reward
from training.spsa import TRIALS_A_ROUND, spsa
from training.weight_table import Anchors, shipped_anchors, shipped_steps, with_anchors

GAMES_A_ROUND = 2 * TRIALS_A_ROUND
ROUNDS_A_REPORT = 25


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--suits", type=int, choices=DIFFICULTIES, required=True)
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--rate", type=float, default=0.02, help="steps moved for a win's gain")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes (default: one a core)")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    suits, rounds = options.suits, max(1, options.games // GAMES_A_ROUND)
    path = Path(weights.__file__)
    with Pool(options.jobs, initializer=gc.disable) as pool:

        def rewards(games: list[tuple[Anchors, int]]) -> list[float]:
            return pool.starmap(reward, [(anchors, suits, deal) for anchors, deal in games])

        progress = spsa(
            shipped_anchors(suits),
            shipped_steps(),
            rewards,
            rounds=rounds,
            rate=options.rate,
            seed=options.seed,
        )
        recent = []
        for done, (anchors, earned) in enumerate(progress, start=1):
            recent.append(earned)
            if len(recent) == ROUNDS_A_REPORT or done == rounds:
                path.write_text(with_anchors(path.read_text(), suits, anchors))
                print(f"{done * GAMES_A_ROUND:,} games: mean reward {mean(recent):.3f}", flush=True)
                recent.clear()


if __name__ == "__main__":
    main()
