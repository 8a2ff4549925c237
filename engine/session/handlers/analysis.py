"""Requests that open, steer and close what the coach and the solver work out."""

from collections.abc import Callable

from engine.errors import RefusedError
from engine.protocol import Answer, Plain, Seek
from engine.session.assisting import with_solver
from engine.session.handlers.new_game import deal_when_ready
from engine.session.session import Session, Task
from engine.session.tasks.hints import Hints
from engine.session.tasks.review import Review
from engine.session.tasks.winnability import Guide, Winnability
from engine.text import _


def hint(session: Session, _request: Plain) -> Answer:
    _require_unfinished(session)
    if not isinstance(session.task, Hints):
        session.open(Hints(session.game, session.profile))
    elif not session.task.thinking:
        session.open(session.task.next())
    return {}


def can_i_win(session: Session, _request: Plain) -> Answer:
    _require_unfinished(session)
    return _open_with_solver(session, lambda: Winnability(session.game, session.wins))


def look_longer(session: Session, _request: Plain) -> Answer:
    session.open(session.current(Winnability).longer())
    return {}


def guide(session: Session, request: Plain) -> Answer:
    line = session.current(Winnability).line
    if not line:
        raise RefusedError(_("No win is known from here"))
    session.open(Guide(session.game.position, line, watching=request["type"] == "watch"))
    return {}


def review(session: Session, _request: Plain) -> Answer:
    return _open_with_solver(session, lambda: Review(session.game, session.wins))


def seek(session: Session, request: Seek) -> Answer:
    session.current(Review).seek(request["step"])
    return {}


def dismiss(session: Session, _request: Plain) -> Answer:
    session.open(None)
    return {}


def work(session: Session, _request: Plain) -> Answer:
    session.scheduler.work()
    return deal_when_ready(session)


def _open_with_solver(session: Session, make: Callable[[], Task]) -> Answer:
    def show() -> Answer:
        session.open(make())
        return {}

    setup = session.game.setup
    return with_solver(session, (setup.suits, setup.deal), show)


def _require_unfinished(session: Session) -> None:
    if session.game.won:
        raise RefusedError(_("The game is already won"))
