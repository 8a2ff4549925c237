"""Cutting a plan into stages, each with a purpose."""

from typing import NamedTuple

from engine.actions import DEAL, Line
from engine.coach.explain.reasons import explain
from engine.coach.observation import Observation
from engine.text import Text, _


class Stage(NamedTuple):
    line: Line
    purpose: Text


def stages_of(observation: Observation, plan: Line) -> tuple[Stage, ...]:
    moves = tuple(action for action in plan if action != DEAL)
    stages = [Stage(moves, explain(observation, plan))] if moves else []
    return (*stages, Stage((DEAL,), _("Deal"))) if DEAL in plan else tuple(stages)
