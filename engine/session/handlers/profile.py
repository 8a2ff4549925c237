"""Requests about what is kept: the settings, the records, and exporting them."""

from engine.protocol.replies import Answer
from engine.protocol.requests import ChangeSettings, Open, Plain
from engine.saves.backup import write_backup
from engine.saves.fields import Fields
from engine.saves.formats import read_settings
from engine.session.questions import Choice
from engine.session.session import Session
from engine.text import Text, _
from engine.view.records import record_sheets
from engine.view.words import say


def report_faults(session: Session, _request: Open) -> Answer:
    faults = session.profile.store.faults
    return set_aside_warning(faults[0]) if faults else {}


def set_aside_warning(reason: Text) -> Answer:
    text = _(
        "Some saved data could not be opened. {reason}. It has been set aside unchanged, "
        "and Export backup includes it. The rest is intact",
        reason=reason,
    )
    return say("warning", text)


def change_settings(session: Session, request: ChangeSettings) -> Answer:
    changes = Fields(request["changes"], _("Settings"))
    session.change_settings(read_settings(changes, session.profile.settings))
    return {}


def show_records(session: Session, _request: Plain) -> Answer:
    return {"records": record_sheets(session.profile)}


def reset_records(session: Session, request: Plain) -> Answer:
    def reset() -> Answer:
        session.profile.reset_records()
        return show_records(session, request)

    text = _("The history and every result, best and daily win are erased, for all difficulties")
    return session.questions.ask(_("Reset the records?"), text, Choice(_("Reset"), reset))


def export_backup(session: Session, _request: Plain) -> Answer:
    return {"backup": write_backup(session.profile)}
