"""The path of every request: route it, commit what it changed, and reply."""

import json
from collections.abc import Callable
from typing import Any, Final

from engine.errors import RefusedError
from engine.protocol.modes import ModeView
from engine.protocol.replies import Answer, Outcome, Reply
from engine.protocol.requests import Envelope, Request
from engine.protocol.view import View
from engine.saves.formats import LONGEST_TIME
from engine.session import (
    hints,
    importing,
    lessons,
    records,
    review,
    tables,
    timeline,
    trainer,
    unseen,
    winnability,
)
from engine.session.commit import commit
from engine.session.mode import Mode
from engine.session.play import new_game
from engine.session.play.table import Play, table_of
from engine.session.questions import Question
from engine.session.session import Session
from engine.view.table import view
from engine.view.today import Today
from engine.view.words import say

_FEATURES: Final = (
    new_game,
    hints,
    winnability,
    review,
    timeline,
    unseen,
    lessons,
    trainer,
    tables,
    records,
    importing,
)

ROUTES: Final[dict[str, Callable[[Session, Any], Answer | None]]] = {
    name: route for feature in _FEATURES for name, route in feature.ROUTES.items()
}
"""The requests that no mode on the stack answers."""


class Router:
    """One player's conversation with the engine, which begins with `open`."""

    _session: Session
    _sent: tuple[object, list[ModeView] | None]
    """What the last view was made from, and the last modes."""

    def handle(self, text: str) -> str:
        """Answer an `Envelope` with a `Reply`; see `engine.protocol`.

        Whatever a player typed or stored is checked, and refused in the reply. The envelope is
        our own page's work, so a malformed one is a bug, and raises.
        """
        envelope: Envelope = json.loads(text)
        request = envelope["request"]
        if request["type"] == "open":
            self._session = Session(request["entries"], request["seed"], request["release"])
            self._session.push(Play(self._session))
            self._sent = None, None
        session = self._session
        _keep_time(session, envelope)
        top = session.modes[-1]
        try:
            answer, outcome = _route(session, request) or {}, _outcome(session, top)
        except RefusedError as error:
            answer, outcome = say("refusal", error.text, error.columns), "refused"
        commit(session)
        return json.dumps(self._reply(answer, outcome), separators=(",", ":"))

    def _reply(self, answer: Answer, outcome: Outcome) -> Reply:
        """Most requests leave the table alone, and then its view is neither made nor drawn."""
        session, (old_basis, old_modes) = self._session, self._sent
        store = session.profile.store
        basis, modes = self._sent = _basis_of_view(session), _in_sight(session)
        return {
            **answer,
            "outcome": outcome,
            "view": self._view() if store.changed or basis != old_basis else None,
            "modes": modes if modes != old_modes else None,
            "writes": store.take_writes(),
            "busy": any(each.work for each in (*session.modes, *session.background.searchers)),
        }

    def _view(self) -> View:
        return view(self._session.profile, table_of(self._session).game_view())


def _route(session: Session, request: Request) -> Answer | None:
    modes = session.modes
    if request["type"] == "work":
        searchers = (*reversed(modes), *session.background.searchers)
        return next((searcher.run_slice() for searcher in searchers if searcher.work), None)
    if request["type"] == "back":
        return next((mode.back() for mode in modes if mode.id == request["mode"]), None)
    if request["type"] == "seek":
        return next((mode.handle(request) for mode in modes if mode.id == request["mode"]), None)
    if request["type"] == "press":
        offered = modes[-1].choices() if modes[-1].id == request["mode"] else ()
        return next((each.then() for each in offered if each.label == request["button"]), None)
    for mode in reversed(modes[modes.index(table_of(session)) :]):
        if (answer := mode.handle(request)) is not None:
            return answer
    return ROUTES[request["type"]](session, request)


def _outcome(session: Session, before: Mode) -> Outcome:
    top = session.modes[-1]
    if top is not before and isinstance(top, Question | new_game.Dealing):
        return "asking" if isinstance(top, Question) else "pending"
    return "done"


def _basis_of_view(session: Session) -> object:
    """All that the view depends on, besides what is stored."""
    game, endgame = table_of(session).game, session.background.endgame
    return game, game and len(game.log), endgame.futile, bool(endgame.finish), session.today.date


def _in_sight(session: Session) -> list[ModeView]:
    modes = session.modes
    lowest = max(index for index, mode in enumerate(modes) if not mode.is_dialog)
    return [shown for mode in modes[lowest:] if (shown := mode.view())]


def _keep_time(session: Session, envelope: Envelope) -> None:
    session.today = Today(envelope["today"], envelope["now"])
    game = table_of(session).game
    if game and game.setup.id == envelope["game"] and game.under_way:
        game.elapsed_ms = min(max(game.elapsed_ms, envelope["elapsedMs"]), LONGEST_TIME)
