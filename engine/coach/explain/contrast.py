"""Why one line is better than another."""

from typing import NamedTuple

from engine.actions import Line
from engine.coach.explain.differences import Difference, Idea, difference
from engine.coach.explain.outcome import Outcome, turning_moves
from engine.coach.explain.purposes import plain_turn, purpose
from engine.coach.observation import Observation, foreseeable
from engine.text import Text, _, sentences


class Contrast(NamedTuple):
    idea: Idea
    reason: Text
    """For a hint: why to play the better line."""
    lesson: Text
    """For a review: why it would have beaten the other."""


def contrast(observation: Observation, better: Line, other: Line) -> Contrast | None:
    """The most telling thing that `better` does and `other` does not, if any can be named.

    Each is judged as far as the first card that it reveals.
    """
    ours, theirs = (
        Outcome(observation.table, foreseeable(observation, line)) for line in (better, other)
    )
    found = difference(observation, ours, theirs)
    if found is None:
        return None
    return Contrast(found.idea, _reason(observation, ours, theirs, found), found.lesson)


def summary(observation: Observation, line: Line) -> Text:
    """What a whole line achieves. It is `foreseeable`, and is not empty."""
    outcome = Outcome(observation.table, line)
    if not outcome.events:
        return _("Deal now")
    what = purpose(observation, outcome, before_deal=outcome.deals)
    return sentences(what, _("Then deal")) if outcome.deals else what


def _choice_of_turn(better: Outcome, other: Outcome) -> Text:
    """Which card to turn, where both lines turn one."""
    ours, theirs = better.turned[0], other.turned[0]
    if theirs in better.turned:
        return plain_turn(better)
    columns = {"column": ours + 1, "other": theirs + 1}
    if any(move.source == theirs for move in turning_moves(better.end)):
        return _("Turn a card in column {column} before column {other}", **columns)
    return _("Turn a card in column {column}, not column {other}", **columns)


def _reason(observation: Observation, better: Outcome, other: Outcome, found: Difference) -> Text:
    if not better.line:
        return found.lesson
    if better.turned and other.turned and found.why:
        if found.stands_alone:
            return found.why
        return sentences(_choice_of_turn(better, other), found.why)
    return summary(observation, better.line)
