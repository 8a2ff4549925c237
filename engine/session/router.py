"""Routes each request to the function that answers it."""

import json
from collections.abc import Callable
from typing import Any, Final

from engine.errors import RefusedError
from engine.protocol.replies import Answer
from engine.protocol.requests import Envelope
from engine.session import leaving
from engine.session.handlers import (
    analysis,
    history,
    importing,
    lessons,
    links,
    moves,
    new_game,
    profile,
    reviewing,
    tables,
)
from engine.session.reply import reply
from engine.session.session import Session
from engine.view.words import say

Routes = dict[str, Callable[[Session, Any], Answer]]

AID_ROUTES: Final[Routes] = {
    "playHint": moves.play_hint,
    "goBack": moves.go_back,
    "showHint": analysis.show_hint,
    "lookLonger": analysis.look_longer,
    "guide": analysis.guide,
    "watch": analysis.watch,
    "seek": analysis.seek,
    "back": analysis.back,
    "showBetter": reviewing.show_better,
    "practise": reviewing.practise,
    "coachGame": reviewing.coach_game,
    "hiddenCards": reviewing.hidden_cards,
}
"""These steer the aid that was on screen, and are void if another has taken its place."""

ROUTES: Final[Routes] = {
    "open": profile.report_faults,
    "answer": lambda session, request: session.questions.answer(request),
    "changeSettings": profile.change_settings,
    "records": profile.show_records,
    "resetRecords": profile.reset_records,
    "history": history.show_history,
    "reviewPast": history.review_past,
    "playAgain": history.play_again,
    "export": profile.export_backup,
    "import": importing.import_backup,
    "newGame": links.new_game,
    "openLink": links.open_link,
    "daily": new_game.show_daily,
    "restart": new_game.restart,
    "discard": lambda session, _request: leaving.discard(session),
    "resume": new_game.resume,
    "checkDraft": tables.check_draft,
    "enterTable": tables.enter_table,
    "nameCard": tables.name_card,
    "correctCard": tables.correct_card,
    "sharePosition": tables.share_position,
    "lessons": lessons.list_lessons,
    "lesson": lessons.start_lesson,
    "leaveLesson": lessons.leave_lesson,
    "act": moves.act,
    "finish": moves.finish,
    "step": moves.step,
    "hint": analysis.hint,
    "unseen": analysis.unseen,
    "canIWin": analysis.can_i_win,
    "dismiss": analysis.dismiss,
    "work": analysis.work,
    "review": reviewing.review,
    **AID_ROUTES,
}


class Router:
    """One player's conversation with the engine. It knows nothing until it is told to `open`."""

    def __init__(self) -> None:
        self._session = Session({}, seed=0, release="")

    def handle(self, text: str) -> str:
        """Answer an `Envelope` with a `Reply`; see `engine.protocol`.

        Whatever a player typed or stored is checked, and refused in the reply. The envelope is
        our own page's work, so a malformed one is a bug, and raises.
        """
        envelope: Envelope = json.loads(text)
        request = envelope["request"]
        if request["type"] == "open":
            self._session.questions.withdraw()  # Its choices would keep the old session alive.
            self._session = Session(request["entries"], request["seed"], request["release"])
        session = self._session
        session.receive(envelope)
        replaced = envelope.get("aidId", session.task_id) != session.task_id
        void = replaced and request["type"] in AID_ROUTES
        try:
            answer = {} if void else ROUTES[request["type"]](session, request)
        except RefusedError as error:
            answer = say("refusal", error.text, error.columns)
        routine = request["type"] in ("work", "seek")
        return json.dumps(reply(session, answer, routine=routine), separators=(",", ":"))
