"""Judges the coach's sentences by `engine.rules`, sharing no code with what wrote them."""

from engine import rules
from engine.actions import DEAL
from tests.engine.coach.claims import comparisons, deals, purposes
from tests.engine.coach.claims.played import Played, Scene

CHECKS = purposes.CHECKS | deals.CHECKS | comparisons.CHECKS
"""For each sentence's key, whether it is true of a `Scene`, given the sentence's values."""


def parts(text):
    """The sentences of a text."""
    if text.key == "{sentence}. {next}":
        return [part for value in text.values.values() for part in parts(value)]
    return [text]


def holds(text, scene):
    return all(CHECKS[part.key](scene, **part.values) for part in parts(text))


def false_claims(position, suggestion):
    """Those sentences of a suggestion that are not true."""
    plan, stages = Played(position, suggestion.plan), suggestion.stages
    first = Played(position, stages[0].line if stages else ())
    moves = (Played(position, [move]) for move in rules.legal_moves(position))
    rivals = [move for move in moves if move.turned and move.line != plan.line]
    scenes = [Scene(first, plan, rival) for rival in (None, *rivals)]
    false = [] if any(holds(suggestion.reason, scene) for scene in scenes) else [suggestion.reason]
    for line, purpose in stages:
        if not holds(purpose, Scene(stage := Played(position, line), stage)):
            false.append(purpose)
        position = rules.play_line(position, [move for move in line if move != DEAL])
    return false
