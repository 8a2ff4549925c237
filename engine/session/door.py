"""Routes each request to the function that answers it."""

import json
from collections.abc import Callable
from typing import Any, Final

from engine.errors import RefusedError
from engine.session import advising, keeping, playing, starting
from engine.session.session import Session, UnconfirmedError, say
from engine.view.messages import Answer, Envelope

ROUTES: Final[dict[str, Callable[[Session, Any], Answer]]] = {
    "open": keeping.report_faults,
    "changeSettings": keeping.change_settings,
    "records": keeping.show_records,
    "resetRecords": keeping.reset_records,
    "export": keeping.export_backup,
    "import": keeping.import_backup,
    "newGame": starting.new_game,
    "restart": starting.restart,
    "practise": starting.practise,
    "act": playing.act,
    "finish": playing.finish,
    "playHint": playing.play_hint,
    "step": playing.step,
    "goBack": playing.go_back,
    "hint": advising.hint,
    "canIWin": advising.can_i_win,
    "lookLonger": advising.look_longer,
    "guide": advising.guide,
    "review": advising.review,
    "seek": advising.seek,
    "dismiss": advising.dismiss,
    "work": advising.work,
}


class Door:
    """One player's conversation with the engine. It knows nothing until it is told to `open`."""

    def __init__(self) -> None:
        self._session = Session({}, seed=0, release="")

    def handle(self, text: str) -> str:
        """Answer an `Envelope` with a `Reply`; see `engine.view.messages`.

        Whatever a player typed or stored is checked, and refused in the reply. The envelope is
        our own page's work, so a malformed one is a bug, and raises.
        """
        envelope: Envelope = json.loads(text)
        request = envelope["request"]
        if request["type"] == "open":
            self._session = Session(request["entries"], request["seed"], request["release"])
        session = self._session
        session.receive(envelope)
        answer: Answer
        try:
            answer = ROUTES[request["type"]](session, request)
        except RefusedError as error:
            answer = say("refusal", str(error), error.columns)
        except UnconfirmedError as error:
            answer = {"question": error.question}
        reply = session.reply(answer, routine=request["type"] == "work")
        return json.dumps(reply, separators=(",", ":"))
