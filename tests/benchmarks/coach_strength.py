"""How often following every hint wins. The coach is repeatable, so any machine counts the same.

python -m tests.benchmarks.coach_strength --log strength.log

A run resumes from its log, so start a new log after changing the coach.
"""

import argparse
import gc
from math import sqrt
from pathlib import Path
from statistics import mean
from time import process_time
from typing import NamedTuple

from engine import coach, rules
from engine.cards import DIFFICULTIES
from engine.deals import opening
from engine.search import finish

Z_95 = 1.96


class Result(NamedTuple):
    suits: int
    deal: int
    won: int
    actions: int
    milliseconds: int


def play(suits, deal):
    position, start = opening(suits, deal), process_time()
    line = finish(coach.play_out(suits, position))
    milliseconds = round(1000 * (process_time() - start))
    won = rules.is_won(rules.play_line(position, line))
    return Result(suits, deal, int(won), len(line), milliseconds)


def results(games, path):
    """A result for each game, from the log if it is there."""
    lines = path.read_text().splitlines() if path.exists() else []
    logged = (Result(*map(int, line.split())) for line in lines)
    known = {(result.suits, result.deal): result for result in logged}
    with path.open("a") as log:
        for game in games:
            if game not in known:
                known[game] = play(*game)
                print(*known[game], file=log, flush=True)
    return [known[game] for game in games]


def wilson_interval(wins, games):
    """A 95% confidence interval that still holds when nearly every game is won."""
    centre = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return (centre - spread) / (games + Z_95**2), (centre + spread) / (games + Z_95**2)


def describe(games):
    wins = [game.actions for game in games if game.won]
    low, high = wilson_interval(len(wins), len(games))
    return (
        f"{len(wins)} of {len(games)} won, {len(wins) / len(games):.1%} ({low:.1%} to {high:.1%}); "
        f"{mean(wins or [0]):.0f} actions a win; "
        f"{mean(game.milliseconds for game in games) / 1000:.2f} s a game"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--log", type=Path, required=True)
    parser.add_argument("--deals", type=int, default=1000, help="play deals 1 to this")
    parser.add_argument("--suits", type=int, nargs="+", choices=DIFFICULTIES, default=DIFFICULTIES)
    options = parser.parse_args()
    gc.disable()  # The coach makes no cycles, so collecting would only take time.
    games = [(suits, deal) for deal in range(1, options.deals + 1) for suits in options.suits]
    played = results(games, options.log)
    for suits in options.suits:
        print(f"{suits}-suit: {describe([game for game in played if game.suits == suits])}")


if __name__ == "__main__":
    main()
