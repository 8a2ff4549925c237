"""Tables that are only shown: a line to watch, and what it shares with a review."""

from collections.abc import Sequence
from itertools import pairwise

from engine import rules
from engine.actions import Move, Play
from engine.coach import Stage
from engine.core.position import Column, Position
from engine.errors import RefusedError
from engine.game import Game
from engine.protocol.modes import PlaybackView
from engine.protocol.replies import Answer
from engine.protocol.requests import Request
from engine.protocol.view import Scene
from engine.session.mode import Mode
from engine.session.session import Session
from engine.text import _
from engine.view.narrator import Narrator
from engine.view.scenes import advice, scene
from engine.view.words import words


class ShownTable(Mode):
    """Stands in for the game's table, step by step. No card can be moved meanwhile."""

    def __init__(self, session: Session, game: Game, positions: Sequence[Position]) -> None:
        super().__init__(session)
        self.game, self.step = game, 0
        self.show(positions)

    def show(self, positions: Sequence[Position]) -> None:
        self._positions, self.steps = positions, len(positions) - 1
        self._drawn: tuple[object, Scene] | None = None
        changes = list(enumerate(pairwise(positions), start=1))
        self.deals = [step for step, (old, new) in changes if len(old.stock) != len(new.stock)]
        self.runs = [step for step, (old, new) in changes if len(old.runs) != len(new.runs)]

    @property
    def position(self) -> Position:
        return self._positions[self.step]

    @property
    def narrator(self) -> Narrator:
        return Narrator.of(self.game, self.session.profile.settings).knowing(self.unseen)

    @property
    def unseen(self) -> frozenset[int]:
        """The cards that are not to show their faces."""
        return self.game.unseen

    def handle(self, request: Request) -> Answer | None:
        if request["type"] in ("act", "hint", "finish", "bookmark", "find"):
            raise RefusedError(_("This table is only being shown"))
        if request["type"] != "seek":
            return None
        self.step = max(0, min(request["step"], self.steps))
        return {}

    def scene(self, moves: int) -> Scene:
        # Every slice of a search is answered with a view, so its scene is built only once.
        key = self.step, self.narrator
        if not self._drawn or self._drawn[0] != key:
            self._drawn = key, scene(self.position, moves, self.narrator)
        return self._drawn[1]


class Playback(ShownTable):
    """A hint's plan, a better choice, a win, or the coach's game."""

    def __init__(
        self, session: Session, game: Game, at: int, stages: Sequence[Stage], *, peeks: bool = False
    ) -> None:
        """The line starts at `game.history[at]`. Unless it `peeks`, it reveals no card."""
        self._moves, self._peeks = game.moves_at(at) if at or not peeks else 0, peeks
        self._plays = [
            (play, _("Aim: {aim}", aim=purpose) if line[1:] and not peeks else purpose)
            for line, purpose in stages
            for play in line
        ]
        positions = [game.history[at]]
        for play, _purpose in self._plays:
            if peeks or isinstance(play, Move):
                positions.append(self._after(positions[-1], play))
        super().__init__(session, game, positions)
        self._at = at

    @property
    def unseen(self) -> frozenset[int]:
        return self.game.unseen_at(self._at)

    def view(self) -> PlaybackView:
        ahead = self._plays[self.step : self.step + 1]
        line, purpose = tuple(play for play, _purpose in ahead), (ahead or self._plays)[-1][1]
        return {
            "kind": "playback",
            "id": self.id,
            "scene": self.scene(self._moves + self.step),
            "step": self.step,
            "steps": self.steps,
            "title": words(_("Step {step} of {steps}", step=self.step, steps=self.steps)),
            "advice": advice(self.position, line, purpose, self.narrator, self._positions[0]),
            "autoplay": self._peeks,
        }

    def _after(self, before: Position, play: Play) -> Position:
        after = rules.play(before, play)
        if self._peeks:
            return after
        pairs = zip(before.columns, after.columns, strict=True)
        unturned = (new if new.down == old.down else Column(old.down, ()) for old, new in pairs)
        return after._replace(columns=tuple(unturned))
