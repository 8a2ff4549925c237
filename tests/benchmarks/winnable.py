"""How often "Can I still win?" is undecided at its first look, on positions from greedy games.

python -m tests.benchmarks.winnable [--games 25] [--nodes 100000]
"""

import argparse
import gc
from collections import Counter
from itertools import accumulate
from random import Random
from time import process_time

from engine import rules
from engine.deals import opening
from engine.search import finish
from engine.solver import NODES_PER_SECOND, judge
from tests.benchmarks.greedy import greedy_game
from tests.benchmarks.solver import FIRST_DEAL

FIRST_LOOK = 4 * NODES_PER_SECOND
POSITIONS_A_GAME = 4


def positions(suits, games):
    """Evenly spaced through each game, from a random start."""
    for deal in range(FIRST_DEAL, FIRST_DEAL + games):
        line = greedy_game(suits, deal, seed=0)
        history = list(accumulate(line, rules.play, initial=opening(suits, deal)))
        start = Random(deal).random()
        for part in range(POSITIONS_A_GAME):
            yield history[int((start + part) / POSITIONS_A_GAME * len(history))]


def measure(suits, games, nodes):
    outcomes, undecided_rows, longest = Counter(), Counter(), 0
    for position in positions(suits, games):
        start = process_time()
        outcome = finish(judge(position, nodes=nodes)).outcome
        longest = max(longest, process_time() - start)
        outcomes[outcome] += 1
        if outcome == "undecided":
            undecided_rows[len(position.stock)] += 1
    print(
        f"{suits}-suit, {outcomes.total()} positions: {outcomes['winnable']} winnable, "
        f"{outcomes['lost']} lost, {outcomes['undecided']} undecided "
        f"(by rows of stock: {dict(sorted(undecided_rows.items()))}); longest {longest:.1f} s",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=25, help="how many at each difficulty")
    parser.add_argument("--nodes", type=int, default=FIRST_LOOK)
    options = parser.parse_args()
    gc.disable()
    for suits in (2, 4):
        measure(suits, options.games, options.nodes)


if __name__ == "__main__":
    main()
