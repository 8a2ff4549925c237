"""Puts together what the page is told after each request."""

from engine.protocol import Answer, Reply
from engine.session.session import Session
from engine.view.table import view


def reply(session: Session, answer: Answer, *, routine: bool) -> Reply:
    store = session.profile.store
    return {
        **answer,
        "view": view(session.profile) if store.changed or not routine else None,
        "findings": {
            "aid": session.task.view(session.narrator) if session.task else None,
            "question": session.questions.open,
            "canFinish": bool(session.endgame.finish),
            "noUsefulMoves": session.endgame.futile,
        },
        "writes": store.take_writes(),
        "busy": session.scheduler.busy,
    }
