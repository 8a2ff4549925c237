"""The coach: hints from what a player can see, each with its reason. See docs/coach.md."""

from engine.coach.advice import Hint, advise, alternatives, play_out
from engine.coach.glance import best_target
from engine.coach.sight import Sight, observe

__all__ = ["Hint", "Sight", "advise", "alternatives", "best_target", "observe", "play_out"]
