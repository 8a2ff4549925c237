"""A second opinion on the search's best options: a small network that learned what wins."""

from engine.coach.outlook.network import Network, shipped_network
from engine.coach.outlook.traits import Traits, describe

__all__ = ["Network", "Traits", "describe", "shipped_network"]
