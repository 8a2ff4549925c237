"""The sentences that say why a hint is worth following."""

from engine.coach.explain.contrast import Contrast, contrast, summary
from engine.coach.explain.differences import Idea
from engine.coach.explain.stages import Stage

__all__ = ["Contrast", "Idea", "Stage", "contrast", "summary"]
