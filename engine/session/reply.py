"""Puts together what the page is told after each request."""

from engine.protocol.findings import Findings
from engine.protocol.replies import Answer, Reply
from engine.session.session import Session
from engine.view import endings, offers
from engine.view.table import view


def reply(session: Session, answer: Answer, *, routine: bool) -> Reply:
    store = session.profile.store
    findings, known = _findings(session), session.findings
    session.findings = findings
    return {
        **answer,
        "view": view(session.profile) if store.changed or not routine else None,
        "findings": None if routine and findings == known else findings,
        "writes": store.take_writes(),
        "busy": session.scheduler.busy,
    }


def _findings(session: Session) -> Findings:
    ending = endings.futile(session.profile, session.game) if session.endgame.futile else None
    offer = offers.finish_offer() if session.endgame.finish else None
    if session.retry and session.retry.game is session.profile.game:
        offer = session.retry.offer
    return {
        "aid": session.task.view(session.narrator) if session.task else None,
        "aidId": session.task_id,
        "question": session.questions.open,
        "ending": ending,
        "offer": offers.way_out(session.profile, session.game, ending) if ending else offer,
    }
