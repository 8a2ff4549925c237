"""The solver sees every card, and proves that a position can be won or that it cannot.

>>> from engine.deals import opening
>>> from engine.search import finish
>>> finish(judge(opening(suits=4, number=7))).outcome
'winnable'
"""

from engine.solver.hindsight import Hindsight
from engine.solver.improve import improve
from engine.solver.pacing import NODES_PER_SECOND
from engine.solver.verdict import Verdict, judge, no_useful_moves, solve

__all__ = [
    "NODES_PER_SECOND",
    "Hindsight",
    "Verdict",
    "improve",
    "judge",
    "no_useful_moves",
    "solve",
]
