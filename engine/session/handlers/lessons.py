"""Requests that list, start and leave the lessons."""

from engine.errors import RefusedError
from engine.game import HouseRules
from engine.lessons import LESSONS, setup_of
from engine.protocol.replies import Answer
from engine.protocol.requests import Plain, StartLesson
from engine.session import leaving
from engine.session.handlers.new_game import fresh
from engine.session.session import Session
from engine.session.tasks.review import Review
from engine.session.tasks.tutor import Origin
from engine.text import _, sentences
from engine.view.lessons import lesson_list
from engine.view.words import say


def list_lessons(session: Session, _request: Plain) -> Answer:
    return {"lessons": lesson_list(session.profile)}


def start_lesson(session: Session, request: StartLesson) -> Answer:
    lesson = LESSONS.get(request["id"] or next(iter(LESSONS)))
    if not lesson:
        raise RefusedError(_("There is no such lesson"))
    # One lesson after another keeps the way back of the first.
    origin = session.lesson_origin if session.tutor else Origin(session.profile.slots.active)
    review = session.task if isinstance(session.task, Review) else origin.review
    session.lesson_origin = Origin(origin.slot, review)
    leaving.start_lesson(session, fresh(session, setup_of(lesson), HouseRules()))
    return say("result", sentences(lesson.title, lesson.task))


def leave_lesson(session: Session, _request: Plain) -> Answer:
    """Return to the review whose mistake led here."""
    slot, review = session.lesson_origin
    if not review or not review.is_of(review.game):
        raise RefusedError(_("The table has changed since then"))
    session.review, session.lesson_origin = review, Origin()
    session.show(slot if slot in session.profile.slots.games else "lesson")
    session.open(review)
    return {}
