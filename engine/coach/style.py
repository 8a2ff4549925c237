"""What the coach values in a position, and how hard it looks."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from engine.coach.network import Network, default_network
from engine.coach.sight import Sight
from engine.coach.weights import weights_for

_WIDTHS: Final = {
    1: (160, 140, 100, 50, 20, 16),
    2: (200, 130, 90, 70, 24, 16),
    4: (200, 140, 110, 80, 40, 20),
}
"""The beam's width by suits and deals left. Looking harder pays most late in the game."""
_NEARLY_HOME: Final = {1: 14, 2: 5, 4: 0}
"""With so few hidden cards and deals to come, the tree is at its largest and the risk least."""
_NARROW: Final = 24


class Effort(NamedTuple):
    width: int
    """Nodes kept at each level, of those that have turned no card."""
    width_after_turn: int
    """The same for the rest, which score so much higher that they would fill a shared beam."""
    patience: int
    """Levels without a gain before the beam stops."""
    nodes: int
    """The size of tree at which a search stops, which bounds the time of a hint."""


class Style(NamedTuple):
    weights: Mapping[str, int]
    effort: Effort
    network: Network


def usual_style(sight: Sight) -> Style:
    to_come = sum(column.hidden for column in sight.table) + sight.deals_left
    nearly_home = to_come <= _NEARLY_HOME[sight.suits]
    width = _NARROW if nearly_home else _WIDTHS[sight.suits][sight.deals_left]
    effort = Effort(width, width_after_turn=width // 2, patience=6, nodes=6000)
    return Style(weights_for(sight.suits, sight.deals_left), effort, default_network())
