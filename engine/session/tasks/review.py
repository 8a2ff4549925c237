"""Stepping back through a game, to see where it could still be won."""

from typing import Final

from engine import solver
from engine.actions import Line
from engine.game import Game, score_of
from engine.position import RUNS_TO_WIN
from engine.protocol import ReviewAid, Scene
from engine.search import Search
from engine.session.tasks.known_wins import KnownWins
from engine.text import Text, _
from engine.view.narrator import Narrator
from engine.view.scenes import advice, scene
from engine.view.words import words

_NODES_TO_IMPROVE: Final = 10 * solver.NODES_PER_SECOND


class Review:
    def __init__(self, game: Game, wins: KnownWins) -> None:
        self._game, self._wins = game, wins
        self._steps = len(game.line)
        self._step = 0 if game.won else self._steps  # A won game ends in an empty table.
        self._searching = True
        self._last_win: int | None = None
        self._best_score: int | None = None
        self._scene: Scene | None = None
        self._steered = False

    def seek(self, step: int) -> None:
        self._show(step)
        self._steered = True

    def line_to(self, step: int) -> Line:
        return tuple(self._game.line[: max(0, step)])

    def search(self) -> Search[None]:
        start, onto_empty = self._game.history[0], self._game.setup.house_rules.deal_onto_empty
        if not self._game.won:
            self._last_win = yield from self._wins.latest(self._game.history, onto_empty)
            if self._last_win is not None and not self._steered:
                self._show(self._last_win)
        elif line := (yield from self._wins.find(start, onto_empty)):
            self._note_score(line)
            yield from solver.improve(
                start, line, self._note_score, nodes=_NODES_TO_IMPROVE, deal_onto_empty=onto_empty
            )
        self._searching = False

    def view(self, narrator: Narrator) -> ReviewAid:
        position, rest = self._game.history[self._step], self._game.line[self._step :][:1]
        # Every slice of the search is answered with this view, so the scene is built only once.
        self._scene = self._scene or scene(position, self._step, narrator)
        text = (
            _("Move {step} of {steps}", step=self._step, steps=self._steps)
            if self._step
            else _("The opening")
        )
        if self._step == self._last_win and rest:
            text = _("The last known win")
        return {
            "kind": "review",
            "scene": self._scene,
            "step": self._step,
            "steps": self._steps,
            "lastWin": self._last_win,
            "text": words(text),
            "summary": words(self._summary()),
            "next": advice(position, tuple(rest), text, narrator) if rest else None,
            "canPractise": not (self._game.won and self._step == self._steps),
        }

    def _show(self, step: int) -> None:
        self._step, self._scene = max(0, min(step, self._steps)), None

    def _note_score(self, line: Line) -> None:
        self._best_score = score_of(len(line), RUNS_TO_WIN)

    def _summary(self) -> Text:
        if self._game.won:
            return _(
                "You {score} · solver's best {best}",
                score=str(self._game.score),
                best=str(self._best_score or "…"),
            )
        if self._searching:
            return _("Looking for the last known win…")
        if self._last_win is None:
            return _("No win was found at any point")
        if self._last_win == self._steps:
            return _("This game can still be won")
        return (
            _("Winnable up to move {step}", step=self._last_win)
            if self._last_win
            else _("Winnable as dealt")
        )
