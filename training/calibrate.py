"""Fit the chance that the coach states to how its play-outs really end.

They start from new deals, from an ordinary player's tables and from tables with nothing hidden.
It rewrites engine/coach/network/calibration.json.
"""

import json
from collections.abc import Iterable, Sequence
from functools import partial
from math import exp
from typing import NamedTuple

from engine.coach.network.calibration import CALIBRATION_FILE, Calibration
from engine.coach.network.model import UNIT
from engine.core.cards import DIFFICULTIES
from training.deals import VALIDATING
from training.games import KINDS, play_outs
from training.player import Player, shipped_player
from training.run_folder import ROOT
from training.workers import command_line, positive, workers

PLAY_OUTS_A_DEAL = 3
PLANS_A_GAME = 40
"""Roughly. A game's tables share one result, so together they weigh about one. Dividing by their
real number would count against wins, which have more."""
STEPS = 200
FAR_OUT = 10 * UNIT
"""On an open table the network's odds can be wild, and a few such would flatten the whole line."""


class Sample(NamedTuple):
    log_odds: float
    won: bool
    weight: float = 1


def fit_line(samples: Sequence[Sample]) -> tuple[float, float]:
    """Logistic regression of wins on log odds, by Newton's method: the slope and the offset."""
    slope, offset = 1.0, 0.0
    for _ in range(STEPS):
        by_slope = by_offset = xx = x1 = ones = 0.0
        for x, won, weight in samples:
            chance = 1 / (1 + exp(-slope * x - offset))
            error, curve = weight * (won - chance), weight * chance * (1 - chance)
            by_slope, by_offset = by_slope + error * x, by_offset + error
            xx, x1, ones = xx + curve * x * x, x1 + curve * x, ones + curve
        determinant = xx * ones - x1 * x1
        step = ones * by_slope - x1 * by_offset, xx * by_offset - x1 * by_slope
        length = max(map(abs, step)) / determinant
        share = 1 / determinant / max(1, 10 * length)  # A full step can overshoot.
        slope, offset = slope + share * step[0], offset + share * step[1]
        if length < 1e-5:
            break
    return slope, offset


def calibration(found: Iterable[Sequence[Sample]]) -> dict[str, int]:
    slope, offset = fit_line([sample for some in found for sample in some])
    return Calibration(round(slope * UNIT), round(offset * UNIT))._asdict()


def samples(player: Player, suits: int, start: tuple[str, int]) -> list[Sample]:
    kind, deal = start
    games = play_outs(player, kind, suits, deal, PLAY_OUTS_A_DEAL)
    weight = 1 / PLANS_A_GAME if kind == "coach" else 1
    return [
        Sample(win / UNIT, game.won, weight)
        for game in games
        for win in game.odds
        if kind != "open" or abs(win) < FAR_OUT
    ]


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--deals", type=positive, default=2400, help="for each difficulty")
    options = parser.parse_args()
    player, fitted = shipped_player(), {}
    deals = VALIDATING[: options.deals]
    in_turn = ((KINDS[deal % len(KINDS)], deal) for deal in deals)
    # An open table gives one sample, and the coach's game gives dozens, so the first needs more.
    by_scale = {
        "any": [(kind, deal) for kind, deal in in_turn if kind != "open"],
        "open": [("open", deal) for deal in deals],
    }
    with workers(options.jobs) as pool:
        for suits in DIFFICULTIES:
            fitted[suits] = {
                scale: calibration(pool.map(partial(samples, player, suits), starts))
                for scale, starts in by_scale.items()
            }
            print(f"{suits}-suit: {fitted[suits]}", flush=True)
    (ROOT / "engine" / CALIBRATION_FILE).write_text(json.dumps(fitted, indent=2) + "\n")


if __name__ == "__main__":
    main()
