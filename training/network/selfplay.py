"""What a game teaches: for each plan chosen, what the network's odds should have been."""

from array import array
from itertools import accumulate
from math import exp, prod
from typing import NamedTuple

from engine.coach.card_counts import count_cards
from engine.coach.config import make_config
from engine.coach.network import Features, LogOdds, extract_features
from engine.coach.network.feature_set import FEATURE_SHAPES, feature_index
from engine.coach.network.model import UNIT
from engine.coach.ranking import ScoreRanker
from training.deals import require_learnable
from training.games import QUICK, Playthrough, load_network

TD_LAMBDA = 0.55
"""The result's share of a target. The rest is the player's next opinion, which is biased but
far less noisy."""

*_STARTS, FEATURE_COUNT = accumulate(map(prod, FEATURE_SHAPES.values()), initial=0)
FIRST_ROW = dict(zip(FEATURE_SHAPES, _STARTS, strict=True))
"""The trainer keeps every feature's vectors in one table."""
SLOTS = 33
"""The most features that a column, or the whole table, can have."""
NO_FEATURE = -1


class Player(NamedTuple):
    network: bytes | None
    """None plays by the weights alone."""
    rivals: int = 0
    """How many of the plans that it passed over to record, with its opinion of each."""


class Choice(NamedTuple):
    candidates: list[bytes]
    """Each as `encode` gives it, the chosen one first."""
    opinions: list[tuple[float, float]]
    """The log odds of each that are to be copied. Empty unless the player is a teacher."""
    target: tuple[float, float]
    """The chances of a win and of progress, for the chosen one."""


class Lesson(NamedTuple):
    won: bool
    choices: list[Choice]


def encode(features: Features) -> bytes:
    """`SLOTS` 16-bit row numbers for each column, and then for the whole table."""
    rows = array("h")
    for group in (*features.columns, features.table):
        rows.extend(FIRST_ROW[feature[0]] + feature_index(feature) for feature in group)
        rows.extend([NO_FEATURE] * (SLOTS - len(group)))
    return rows.tobytes()


def self_play(player: Player, which: tuple[int, int]) -> Lesson:
    """Play (suits, deal)."""
    require_learnable(which[1])
    game, hidden_at_last_deal = Playthrough(*which), 0
    network = load_network(player.network) if player.network else None
    seen: list[tuple[list[bytes], list[LogOdds]]] = []
    for observation in game:
        config = make_config(observation, network=network, limits=QUICK)
        if network is None:
            config = config._replace(ranker=ScoreRanker())
        had_hidden = game.position.hidden_count
        plans = game.follow(observation, config, player.rivals)
        turned_or_dealt = observation.deals_left or game.position.hidden_count < had_hidden
        if plans and had_hidden and turned_or_dealt:  # The network is asked about no others.
            counts = count_cards(observation)
            tables = [encode(extract_features(observation, counts, *p.candidate)) for p in plans]
            seen.append((tables, [plan.rating.odds for plan in plans if plan.rating.odds]))
        if observation.deals_left:
            hidden_at_last_deal = game.position.hidden_count

    left = hidden_at_last_deal if game.won else game.position.hidden_count
    target = float(game.won), (game.won + 1 - left / game.start.hidden_count) / 2
    choices = []
    for tables, odds in reversed(seen):
        opinions = [(win / UNIT, progress / UNIT) for win, progress in odds]
        choices.append(Choice(tables, opinions if player.rivals else [], target))
        if opinions:
            target = _blend(target[0], opinions[0][0]), _blend(target[1], opinions[0][1])
    return Lesson(game.won, choices[::-1])


def _blend(later: float, log_odds: float) -> float:
    return TD_LAMBDA * later + (1 - TD_LAMBDA) / (1 + exp(-log_odds))
