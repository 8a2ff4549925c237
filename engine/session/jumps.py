"""Going from the present table to any other that the game has reached, by the ordinary rules."""

from collections.abc import Iterable

from engine.actions import UNDO, Action, Line
from engine.branches import jump
from engine.game import Game
from engine.protocol.modes import AdviceView
from engine.protocol.replies import Answer
from engine.session.mode import Choice, Mode
from engine.session.play import leaving
from engine.session.play.table import game_of, table_of
from engine.session.session import Session
from engine.text import Text, _, ngettext
from engine.view.scenes import advice


def cost_of(game: Game, line: Line) -> int | None:
    """In points. None if the way there undoes a completed run, which only a restart can."""
    actions = _actions(game, line)
    return len(actions) if game.can_undo(actions.count(UNDO)) else None


def priced(label: Text, points: int) -> Text:
    return ngettext("{action} · {count} point", "{action} · {count} points", points, action=label)


def go_to(session: Session, line: Line) -> Answer | None:
    """Make `line` the game's. All its undos and moves are one request, and so one save."""
    game = game_of(session)
    if cost_of(game, line) is None:
        prompt = leaving.Prompt(_("Go back past a completed run?"), _("Go back"))
        return leaving.start_again(session, line, prompt)
    left = tuple(game.line)
    answer = table_of(session).play(_actions(game, line), show_steps=False)
    if cost_of(game, left):
        session.push(Jumped(session, left))
    return answer


def _actions(game: Game, line: Line) -> list[Action]:
    return jump(game.line, game.undone, line)


class Jumped(Mode):
    """Offers the way back to where the player was, until the next move."""

    def __init__(self, session: Session, left: Line) -> None:
        super().__init__(session)
        self._left = left
        self._label = priced(_("Take back"), cost_of(game_of(session), left) or 0)

    def choices(self) -> Iterable[Choice]:
        yield Choice(self._label, lambda: go_to(self.session, self._left))
        yield Choice(_("Play on"), self.back)

    def view(self) -> AdviceView:
        position, narrator = game_of(self.session).position, table_of(self.session).narrator
        shown = advice(position, (), _("The line that you left is kept"), narrator)
        return {"kind": "guide", "id": self.id, "advice": shown, "buttons": self.buttons()}
