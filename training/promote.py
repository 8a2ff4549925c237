"""Match a candidate network against the shipped one, and ship it only if it wins.

Both play the same deals, which no training uses. The candidate wins if the whole 95% interval of
its gain is above zero, and no difficulty's is wholly below.

After a change to the features or the search, the shipped network no longer plays as it was
released. Give --against the log that `training.calibrate` wrote before the change.
"""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from engine.cards import DIFFICULTIES
from training.deals import VALIDATING
from training.games import DEFAULT_LOG, SHIPPED_NETWORK, Game, GameLog, network_file, read_games
from training.intervals import paired_interval
from training.run_folder import write_whole
from training.workers import command_line, positive, workers

Pairs = Sequence[tuple[bool, bool]]
"""For each deal, whether the candidate won it and whether the shipped network did."""


def interval(pairs: Pairs) -> tuple[float, float]:
    return paired_interval(pairs.count((True, False)), pairs.count((False, True)), len(pairs))


def pooled(match: Mapping[int, Pairs]) -> Pairs:
    return [pair for pairs in match.values() for pair in pairs]


def candidate_wins(match: Mapping[int, Pairs]) -> bool:
    return interval(pooled(match))[0] > 0 and all(interval(p)[1] > 0 for p in match.values())


def describe(pairs: Pairs) -> str:
    (new, old), (low, high) = map(sum, zip(*pairs, strict=True)), interval(pairs)
    gain = f"{(new - old) / len(pairs):+.1%} ({low:+.1%} to {high:+.1%})"
    return f"{new:,} wins against {old:,} in {len(pairs):,} deals, {gain}"


def released_games(path: Path, deals: Sequence[tuple[int, int]]) -> list[Game]:
    logged = read_games(path.read_bytes()) if path.is_file() else []
    games = {(game.suits, game.deal): game for game in logged}
    if len({game.coach for game in logged}) > 1:
        sys.exit(f"error: {path} has the games of more than one coach")
    if missing := [which for which in deals if which not in games]:
        sys.exit(f"error: {path} lacks {len(missing):,} of the match's {len(deals):,} games")
    return [games[which] for which in deals]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = command_line(__doc__)
    parser.add_argument("candidate", type=network_file)
    parser.add_argument("--deals", type=positive, default=2000, help="for each difficulty")
    parser.add_argument("--log", type=Path, default=DEFAULT_LOG)
    parser.add_argument("--against", type=Path, metavar="LOG", help="of the released coach")
    options = parser.parse_args(arguments)
    deals = [(suits, deal) for deal in VALIDATING[: options.deals] for suits in DIFFICULTIES]
    with workers(options.jobs, interpreted=options.interpreted) as run:
        if options.against:
            old = released_games(options.against, deals)
        else:
            old = GameLog(options.log).play(deals, run)
        new = GameLog(options.log, options.candidate).play(deals, run)
    match = {
        suits: [(a.won, b.won) for a, b in zip(new, old, strict=True) if a.suits == suits]
        for suits in DIFFICULTIES
    }
    for suits, pairs in match.items():
        print(f"{suits}-suit: {describe(pairs)}")
    print(f"All: {describe(pooled(match))}")
    if not candidate_wins(match):
        sys.exit("Not promoted: the match does not show that the candidate is stronger.")
    write_whole(SHIPPED_NETWORK, options.candidate)
    print("Promoted. Now follow “After a change” in docs/training.md.")


if __name__ == "__main__":
    main()
