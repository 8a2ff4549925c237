"""A second opinion on the search's best options: a small network that learned what wins."""

from engine.coach.outlook.network import UNIT, Network, Odds, chance_of, shipped_network
from engine.coach.outlook.traits import Traits, describe

__all__ = ["UNIT", "Network", "Odds", "Traits", "chance_of", "describe", "shipped_network"]
