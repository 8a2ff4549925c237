"""Reviewing a game by what the player could see: chances, mistakes and luck. See docs/review.md."""

from engine.coach.review.game_review import GameReview
from engine.coach.review.mistakes import Mistake

__all__ = ["GameReview", "Mistake"]
