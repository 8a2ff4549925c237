"""Requests about what is kept: settings, records and the backup."""

from binascii import a2b_base64

from engine.game import Game
from engine.saves import backup
from engine.saves.fields import Fields
from engine.saves.formats import read_settings
from engine.session.session import Session, say
from engine.view.messages import Answer, ChangeSettings, Import, Open, Plain
from engine.view.sheets import record_sheets
from engine.view.words import counted


def report_faults(session: Session, _: Open) -> Answer:
    faults = session.profile.faults
    if not faults:
        return {}
    kept = "It has been set aside unchanged, and Export backup includes it. The rest is intact."
    return say("warning", f"Some saved data could not be opened. {faults[0]}. {kept}")


def change_settings(session: Session, request: ChangeSettings) -> Answer:
    profile = session.profile
    profile.change_settings(read_settings(Fields(request["changes"], "Settings"), profile.settings))
    return {}


def show_records(session: Session, _: Plain) -> Answer:
    return {"records": record_sheets(session.profile)}


def reset_records(session: Session, request: Plain) -> Answer:
    session.confirm(
        "Reset the records?",
        "Every result, best and daily win is erased, for all three difficulties.",
        "Reset",
    )
    session.profile.reset_records()
    return show_records(session, request)


def export_backup(session: Session, _: Plain) -> Answer:
    return {"backup": backup.write_backup(session.profile)}


def import_backup(session: Session, request: Import) -> Answer:
    backup.check_size(request["size"])
    game, results, settings = backup.read_backup(a2b_base64(request["base64"]))
    profile, mine = session.profile, session.profile.game
    ended = {result.id for result in results}
    if game and not _takes_the_table(session, game):
        game = None
    if game and mine and mine.at_stake and mine.setup.id not in {game.setup.id, *ended}:
        session.confirm(
            "Switch to the backup's game?",
            "The backup has a game of its own. The one under way here will count as a loss.",
            "Import",
        )
    added = profile.add_results(results)
    profile.change_settings(settings)
    if game and mine and mine.setup.id == game.setup.id:
        game.assisted |= mine.assisted
    if game:
        session.start(game)
    taken = "game and settings" if game else "settings"
    news = counted(added, "new result") if added else "no new results"
    return say("notice", f"Backup imported: its {taken}, with {news}")


def _takes_the_table(session: Session, theirs: Game) -> bool:
    """Whether a backup's game should replace ours. One that has ended here never comes back."""
    mine = session.profile.game
    if mine is None:
        return theirs.setup.id not in session.profile.records
    if mine.setup.id == theirs.setup.id:
        return not mine.won and (theirs.won or len(theirs.log) > len(mine.log))
    if theirs.setup.id in session.profile.records:
        return False
    return theirs.at_stake or not mine.under_way
