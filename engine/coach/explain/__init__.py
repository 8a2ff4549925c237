"""The sentences that say why a hint is worth following."""

from engine.coach.explain.contrast import Contrast, Idea, contrast
from engine.coach.explain.stages import Stage

__all__ = ["Contrast", "Idea", "Stage", "contrast"]
