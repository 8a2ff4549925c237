"""Requests that open, steer and close the aids."""

from engine.errors import RefusedError
from engine.session import starting
from engine.session.aids.hints import Hints
from engine.session.aids.inquiry import Guide, Inquiry
from engine.session.aids.review import Review
from engine.session.session import Session
from engine.view.messages import Answer, Plain, Seek

_SOLVER_PEEKS = "The solver looks at the hidden cards."


def hint(session: Session, _: Plain) -> Answer:
    _require_unfinished(session)
    if not isinstance(session.aid, Hints):
        session.open_aid(Hints(session.game, session.profile))
    elif not session.aid.thinking:
        session.open_aid(session.aid.next())
    return {}


def can_i_win(session: Session, _: Plain) -> Answer:
    _require_unfinished(session)
    session.assist(_SOLVER_PEEKS)
    session.open_aid(Inquiry(session.game, session.wins))
    return {}


def look_longer(session: Session, _: Plain) -> Answer:
    session.open_aid(session.current(Inquiry).longer())
    return {}


def guide(session: Session, _: Plain) -> Answer:
    line = session.current(Inquiry).line
    if not line:
        raise RefusedError("No win is known from here")
    session.open_aid(Guide(session.game.position, line))
    return {}


def review(session: Session, _: Plain) -> Answer:
    session.assist(_SOLVER_PEEKS)
    session.open_aid(Review(session.game, session.wins))
    return {}


def seek(session: Session, request: Seek) -> Answer:
    session.current(Review).seek(request["step"])
    return {}


def dismiss(session: Session, _: Plain) -> Answer:
    session.open_aid(None)
    return {}


def work(session: Session, _: Plain) -> Answer:
    session.work()
    return starting.deal_when_ready(session)


def _require_unfinished(session: Session) -> None:
    if session.game.won:
        raise RefusedError("The game is already won")
