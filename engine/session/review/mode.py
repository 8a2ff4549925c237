"""A game under review: its graph, its mistakes, and the step that is on the table."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Final

from engine.actions import Play
from engine.errors import RefusedError
from engine.game import Game
from engine.lessons import lesson_on
from engine.protocol.modes import Advice, Graph, MistakeView, ReviewView
from engine.protocol.replies import Answer
from engine.protocol.requests import Plain
from engine.reviews import Mistake, known_steps
from engine.search import Search
from engine.session.assistance import with_solver
from engine.session.exercise import Practice, after_leaving_exercise
from engine.session.lessons import Tutor
from engine.session.mode import Choice
from engine.session.play import leaving
from engine.session.play.table import game_of, play_of
from engine.session.playback import Playback, ShownTable
from engine.session.review.second_opinions import CoachGame, HiddenCards, ShortestWin
from engine.session.second_try import Retry
from engine.session.session import Session
from engine.text import Percent, Text, _, ngettext, sentences
from engine.view.scenes import advice
from engine.view.titles import moment, title
from engine.view.words import say, words

_SIZES: Final = {"slip": _("Slip"), "mistake": _("Mistake"), "blunder": _("Blunder")}


class Review(ShownTable):
    def __init__(self, session: Session, game: Game) -> None:
        positions = game.history[: known_steps(game) + 1]
        super().__init__(session, game, positions)
        self.step = 0 if game.won else self.steps  # A won game ends in an empty table.
        self._grades = session.analysis.review(game)
        self._answered: set[int] = set()
        """The mistakes that have been tried again, or whose answer was asked for."""
        self.work = self._grade(self.step)
        if self._grades.is_done:
            self.run_slice()

    @property
    def unseen(self) -> frozenset[int]:
        return self.game.unseen_at(self.step)

    @property
    def _mistake(self) -> Mistake | None:
        return next((each for each in self._grades.mistakes if each.at == self.step), None)

    def choices(self) -> Iterable[Choice]:
        session, game = self.session, self.game
        mistake = self._mistake
        if mistake and mistake.at not in self._answered:
            answered = partial(self._answered.add, mistake.at)
            yield Choice(_("Show answer"), answered)
            yield Choice(
                _("Try again"),
                lambda: Retry(session, game, mistake, answered).start(),
            )
            return
        if mistake:
            if lesson := lesson_on(mistake.idea):
                yield Choice(_("Lesson"), lambda: Tutor(session, lesson).start())
            if mistake.answer[1:]:
                yield Choice(
                    _("Show"),
                    lambda: session.push(Playback(session, game, mistake.at, mistake.stages)),
                )
            mistakes = self._grades.mistakes
            if later := mistakes[mistakes.index(mistake) + 1 :]:
                yield Choice(_("Next mistake"), lambda: self._go_to(later[0]))
                return
        elif not game.position.unknown:
            yield Choice(_("Coach’s game"), lambda: session.push(CoachGame(session, game)))
            yield Choice(_("With hidden cards"), self._peek)
        if not (game.won and self.step == self.steps):
            yield Choice(_("Practise"), self._practise)

    def view(self) -> ReviewView:
        mistake, text = self._mistake, None
        played = answer = self._pointer(self.game.line[self.step : self.step + 1], _("Your move"))
        if mistake and mistake.at in self._answered:
            answer = self._pointer(mistake.answer, mistake.reason)
            text = answer["text"] if answer else None
        elif mistake:
            count = len(mistake.answer)
            answer, text = (
                None,
                words(
                    ngettext(
                        "There was a better way, in {count} move",
                        "There was a better way, in {count} moves",
                        count,
                    )
                ),
            )
        return {
            "kind": "review",
            "id": self.id,
            "scene": self.scene(self.game.moves_at(self.step)),
            "step": self.step,
            "steps": self.steps,
            "graph": self._graph(),
            "verdict": words(self._summary()),
            "title": words(self._title(mistake) if mistake else self._moment()),
            "text": text,
            "advice": answer,
            "mistake": played if mistake else None,
            "percent": int(100 * self._grades.progress) if self.work else None,
            "buttons": self.buttons(),
        }

    def _grade(self, opened_at: int) -> Search[None]:
        """Then go to the worst mistake, unless the player has gone elsewhere."""
        yield from self._grades.grade()
        if self._grades.mistakes and self.step == opened_at:
            self._go_to(self._grades.mistakes[0])

    def _go_to(self, mistake: Mistake) -> None:
        self.step = mistake.at

    def _peek(self) -> Answer | None:
        session, game = self.session, self.game
        opinion = ShortestWin if game.won else HiddenCards
        return with_solver(session, game, lambda: session.push(opinion(session, game)))

    def _practise(self) -> Answer:
        session, step = self.session, self.step
        setup = self.game.setup._replace(practice=True)
        game = leaving.replayed(session, setup, self.game.line[:step])
        note = say("notice", _("Practice: this game stays out of the records"))
        prompt = leaving.Prompt(_("Practise from here?"), _("Practise"))
        return leaving.vacate(
            session, game, prompt, lambda: Practice(session, game, given=step).start() | note
        )

    def _pointer(self, line: Sequence[Play], text: Text) -> Advice | None:
        return advice(self.position, (line[0],), text, self.narrator) if line else None

    def _title(self, mistake: Mistake) -> Text:
        """By number even at the opening, as its button is."""
        here = _("Move {number}", number=self.game.moves_at(mistake.at))
        size = _("Deep mistake") if mistake.is_deep else _SIZES[mistake.size]
        return _("{moment} · {verdict}", moment=here, verdict=size)

    def _moment(self) -> Text:
        """With what has been proved of it."""
        here, chances = moment(self.game, self.step), self._grades.chances
        chance = chances[self.step] if self._grades.is_done else None
        if chance not in (0, 1) or (self.game.won and self.step == self.steps):
            return here
        proved = _("Can be won") if chance else _("Cannot be won")
        return _("{moment} · {verdict}", moment=here, verdict=proved)

    def _summary(self) -> Text:
        summary = _("Looking for mistakes…") if self.work else self._grades.summary()
        return sentences(title(self.game.setup), summary)

    def _graph(self) -> Graph:
        return {
            "percents": [Percent.of(each).percent for each in self._grades.standings],
            "deals": self.deals,
            "runs": self.runs,
            "bookmarks": [],
            "mistakes": list(map(self._mark, self._grades.mistakes)),
        }

    def _mark(self, mistake: Mistake) -> MistakeView:
        move, label = self.game.moves_at(mistake.at), words(self._title(mistake))
        return {"step": mistake.at, "move": move, "size": mistake.size, "label": label}


def open_review(session: Session, game: Game) -> Answer | None:
    """`game` need not be the one on the table."""
    if not known_steps(game):
        raise RefusedError(_("There is nothing to review yet"))

    def show() -> Answer:
        session.push(Review(session, game), over=play_of(session))
        return {"toTable": True}

    return after_leaving_exercise(session, show)


def _review(session: Session, _request: Plain) -> Answer | None:
    return open_review(session, game_of(session))


ROUTES: Final = {"review": _review}
