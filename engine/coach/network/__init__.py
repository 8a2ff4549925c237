"""A small network that has learned which tables go on to win."""

from engine.coach.network.calibration import CERTAIN, logistic, win_chance
from engine.coach.network.feature_set import Features
from engine.coach.network.features import extract_features
from engine.coach.network.file_format import NetworkFileError
from engine.coach.network.model import UNIT, LogOdds, Network, default_network

__all__ = [
    "CERTAIN",
    "UNIT",
    "Features",
    "LogOdds",
    "Network",
    "NetworkFileError",
    "default_network",
    "extract_features",
    "logistic",
    "win_chance",
]
