"""The solver sees every card, and proves that a position can be won or that it cannot."""

from engine.solver.questions import (
    NODES_PER_SECOND,
    Verdict,
    improve,
    judge,
    no_useful_moves,
    solve,
)

__all__ = ["NODES_PER_SECOND", "Verdict", "improve", "judge", "no_useful_moves", "solve"]
