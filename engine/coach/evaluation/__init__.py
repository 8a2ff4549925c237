"""Scoring a table: the interface that the search calls, and the tuned weights behind it."""

from engine.coach.evaluation.evaluator import Evaluator
from engine.coach.evaluation.weighted import WeightedEvaluator
from engine.coach.evaluation.weights import weights_for

__all__ = ["Evaluator", "WeightedEvaluator", "weights_for"]
