"""The coach's hint for one position, and its alternatives."""

from collections.abc import Iterable, Sequence
from typing import Final

from engine import coach
from engine.actions import DEAL, Action
from engine.errors import RefusedError
from engine.hinting import hint_for, observation_of
from engine.protocol.modes import AdviceView
from engine.protocol.replies import Answer
from engine.protocol.requests import Plain, Request
from engine.rules import NAME_FIRST
from engine.search import Search
from engine.session.assistance import with_help
from engine.session.mode import Choice, Mode
from engine.session.play.table import table_of, unfinished_game
from engine.session.playback import Playback
from engine.session.session import Session
from engine.text import _, ngettext
from engine.view.scenes import advice


class Hints(Mode):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._table, self._game = table_of(session), unfinished_game(session)
        self._found: list[coach.Suggestion] = []
        self._shown = 0
        self.work = self._find_first()

    def handle(self, request: Request) -> Answer | None:
        if request["type"] != "hint":
            return None
        if not self.work:
            self._shown += 1
            self.work = self._find_another() if self._shown == len(self._found) else None
        return {}

    def follow(self, actions: Sequence[Action]) -> bool:
        """The game remembers what is left of whichever hint the player took up."""
        hints = [*self._found[self._shown :][:1], *self._found]  # Two may start alike.
        plans = (hint.remember for hint in hints if hint.remember[: len(actions)] == tuple(actions))
        self._game.plan = next(plans, ())[len(actions) :] or self._game.plan
        return False

    def choices(self) -> Iterable[Choice]:
        if self.work:
            return
        hint = self._found[self._shown]
        if len(hint.plan) > 1:
            yield Choice(_("Show"), self._show)
        if hint.plan == (DEAL,):
            yield Choice(_("Deal"), lambda: self._table.play([DEAL]))
        elif hint.plan:
            count = len(hint.stages[0].line)
            label = ngettext("Play it · {count} move", "Play it · {count} moves", count)
            yield Choice(label, self._ask_to_play)

    def view(self) -> AdviceView:
        hint = None if self.work else self._found[self._shown]
        shown = hint and advice(self._game.position, hint.plan, hint.reason, self._table.narrator)
        return {"kind": "hint", "id": self.id, "advice": shown, "buttons": self.buttons()}

    def _find_first(self) -> Search[None]:
        self._found = [(yield from hint_for(self._game))]
        self._game.plan = self._found[0].remember

    def _find_another(self) -> Search[None]:
        """The coach's next best plan is no match for a proved win."""
        if self._found[0].chance != 1 and (
            another := (yield from coach.suggest_another(observation_of(self._game), self._found))
        ):
            self._found.append(another)
        else:
            self._shown = 0

    def _show(self) -> None:
        game, stages = self._game, self._found[self._shown].stages
        self.session.push(Playback(self.session, game, len(game.line), stages))

    def _ask_to_play(self) -> Answer | None:
        game, why = self._game, _("The coach will make these moves for you")
        games = [game] if game.setup.recorded and not game.assisted else []
        return with_help(self.session, games, why, self._play)

    def _play(self) -> Answer:
        """Play the stage that the hint describes, and go on to the next."""
        answer = self._table.play(self._found[self._shown].stages[0].line)
        if self._game.plan and self.session.modes[-1] is self._table and not self._game.unnamed:
            open_hints(self.session)
        return answer


def open_hints(session: Session, _request: Plain | None = None) -> None:
    if unfinished_game(session).unnamed:
        raise RefusedError(NAME_FIRST)
    session.push(Hints(session), over=table_of(session))


ROUTES: Final = {"hint": open_hints}
