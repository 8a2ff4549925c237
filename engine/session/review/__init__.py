"""Review: a game's graph, its mistakes to try again, and second opinions on it."""

from engine.session.review.mode import ROUTES, Review, open_review

__all__ = ["ROUTES", "Review", "open_review"]
