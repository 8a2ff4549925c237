"""Why one line is better than another."""

from typing import Literal, NamedTuple

from engine.actions import DEAL, Line
from engine.coach.observation import Observation, foreseeable
from engine.text import Text, _

Idea = Literal[
    "turnCards",
    "inSuit",
    "higherFirst",
    "keepGap",
    "nearestEmpty",
    "takeApart",
    "sortSuits",
    "refill",
    "tidyUp",
    "keepHome",
    "completeRun",
]


class Contrast(NamedTuple):
    idea: Idea
    reason: Text
    """For a hint: why to play the better line."""
    lesson: Text
    """For a review: why it would have beaten the other."""


def contrast(observation: Observation, better: Line, other: Line) -> Contrast | None:
    """The most telling thing that `better` does and `other` does not, if any can be named."""
    better, other = foreseeable(observation, better), foreseeable(observation, other)
    if other == (DEAL,) and better[1:] and better[-1] == DEAL:
        return Contrast("tidyUp", _("Tidy up before you deal"), _("Tidy up before you deal"))
    return None
