"""What a game teaches: for each plan chosen, what the network's odds should have been."""

from math import exp
from typing import NamedTuple

from engine.coach import Observation
from engine.coach.config import make_config
from engine.coach.network import Features, LogOdds, Network, default_network
from engine.coach.network.model import UNIT
from engine.coach.ranking import NetworkRanker, ScoreRanker
from engine.coach.search.candidates import Candidate
from training.deals import require_learnable
from training.games import QUICK, Playthrough, load_network
from training.network.encoding import Encoded, encode

TD_LAMBDA = 0.55
"""The result's share of a target. The rest is the player's next opinion, which is biased but
far less noisy."""


class Player(NamedTuple):
    network: bytes | None
    """None plays by the weights alone."""
    rivals: int = 0
    """How many of the plans that it passed over to record, with its opinion of each."""


class Choice(NamedTuple):
    candidates: Encoded
    """The chosen one first."""
    opinions: list[tuple[float, float]]
    """The log odds of each that are to be copied. Empty unless the player is a teacher."""
    target: tuple[float, float]
    """The chances of a win and of progress, for the chosen one."""


class Lesson(NamedTuple):
    won: bool
    """Or as good as: play stops once every card is turned, since hardly any such game is lost."""
    choices: list[Choice]


class _Recorder(NetworkRanker):
    """Keeps the features that it extracts, which take as long as the search does."""

    def __init__(self, network: Network, observation: Observation) -> None:
        super().__init__(network, observation)
        self._features: dict[int, Features] = {}

    def features(self, candidate: Candidate) -> Features:
        if candidate.reveal.key not in self._features:
            self._features[candidate.reveal.key] = super().features(candidate)
        return self._features[candidate.reveal.key]


def self_play(player: Player, which: tuple[int, int]) -> Lesson:
    """Play (suits, deal)."""
    require_learnable(which[1])
    game, hidden_at_last_deal = Playthrough(*which), 0
    network = load_network(player.network) if player.network else None
    seen: list[tuple[Encoded, list[LogOdds]]] = []
    for observation in game:
        if not (had_hidden := game.position.hidden_count):
            break
        recorder = _Recorder(network or default_network(), observation)
        ranker = recorder if network else ScoreRanker()
        config = make_config(observation, limits=QUICK)._replace(ranker=ranker)
        plans = game.follow(observation, config, player.rivals)
        turned_or_dealt = observation.deals_left or game.position.hidden_count < had_hidden
        if plans and turned_or_dealt:  # The network is asked about no others.
            tables = encode(recorder.features(plan.candidate) for plan in plans)
            seen.append((tables, [plan.rating.odds for plan in plans if plan.rating.odds]))
        if observation.deals_left:
            hidden_at_last_deal = game.position.hidden_count

    won = not game.position.hidden_count
    left = hidden_at_last_deal if won else game.position.hidden_count
    target = float(won), (won + 1 - left / game.start.hidden_count) / 2
    choices = []
    for tables, odds in reversed(seen):
        opinions = [(win / UNIT, progress / UNIT) for win, progress in odds]
        choices.append(Choice(tables, opinions if player.rivals else [], target))
        if opinions:
            target = _blend(target[0], opinions[0][0]), _blend(target[1], opinions[0][1])
    return Lesson(won, choices[::-1])


def _blend(later: float, log_odds: float) -> float:
    return TD_LAMBDA * later + (1 - TD_LAMBDA) / (1 + exp(-log_odds))
