"""The coach: hints from what a player can see, each with its reason. See docs/coach.md."""

from engine.coach.advice import Hint, advise, alternatives, play_out
from engine.coach.move_score import best_target
from engine.coach.observation import Observation, observe

Sight = Observation
"""Its name in the first release."""

__all__ = [
    "Hint",
    "Observation",
    "Sight",
    "advise",
    "alternatives",
    "best_target",
    "observe",
    "play_out",
]
