"""The lessons as Learn lists them, and the one on the table."""

from engine.game import Game
from engine.lessons import LESSONS, Lesson, lesson_of, number_of
from engine.protocol.view import LessonView
from engine.saves.profile import Profile
from engine.view.words import words


def lesson_list(profile: Profile) -> list[LessonView]:
    return [_view(profile, lesson) for lesson in LESSONS.values()]


def lesson_on_table(profile: Profile, game: Game) -> LessonView | None:
    lesson = lesson_of(game.setup)
    return _view(profile, lesson) if lesson else None


def _view(profile: Profile, lesson: Lesson) -> LessonView:
    return {
        "id": lesson.id,
        "number": number_of(lesson),
        "title": words(lesson.title),
        "task": words(lesson.task),
        "passed": lesson.id in profile.lessons_passed,
    }
