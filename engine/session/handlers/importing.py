"""Merging a backup in. The records and settings come at once; then each game has its turn."""

from binascii import a2b_base64

from engine.game import Game
from engine.protocol.replies import Answer
from engine.protocol.requests import Import
from engine.saves.backup import check_size, read_backup
from engine.saves.profile import Profile
from engine.session import leaving
from engine.session.questions import Choice
from engine.session.session import Session
from engine.text import Text, _, ngettext, sentences
from engine.view.titles import title
from engine.view.words import say


def import_backup(session: Session, request: Import) -> Answer:
    check_size(request["size"])
    backup, profile = read_backup(a2b_base64(request["base64"])), session.profile
    games = [game for game in backup.games if _is_news(profile, game)]
    added = profile.add_results(backup.results)
    faults = profile.history.merge(backup.history, backup.results)
    prompts = backup.settings["prompts"] and profile.settings["prompts"]  # Once seen is enough.
    session.change_settings({**backup.settings, "prompts": prompts})
    profile.mark_solved(backup.solved)
    profile.pass_lessons(backup.lessons_passed)
    if added:
        report = ngettext(
            "Backup imported, with {count} new result",
            "Backup imported, with {count} new results",
            added,
        )
    else:
        report = _("Backup imported, with no new results")
    if faults:
        loss = _("Some moves were left out of the history. {reason}", reason=faults[0])
        report = sentences(report, loss)
    return say("notice", report) | _adopt_each(session, games, [], report)


def _is_news(profile: Profile, theirs: Game) -> bool:
    """Not so for a game that has got as far here, whether it is still being played or has ended."""
    mine = profile.slots.games.get(theirs.setup.slot)
    if mine and mine.setup.id == theirs.setup.id:
        return not mine.won and not leaving.continues(mine, theirs)
    ended = profile.records.get(theirs.setup.id)
    return not ended or (not ended.won and ended.moves < len(theirs.log))


def _adopt_each(session: Session, waiting: list[Game], taken: list[Game], report: Text) -> Answer:
    if not waiting:
        return _show(session, taken[0], report) if taken else say("notice", report)
    game, *rest = waiting
    return leaving.adopt(
        session,
        game,
        lambda took: _adopt_each(session, rest, [*taken, game] if took else taken, report),
    )


def _show(session: Session, game: Game, report: Text) -> Answer:
    def show() -> Answer:
        session.show(game.setup.slot)
        return say("notice", sentences(report, _("Its game is on the table")))

    shown = session.profile.game
    if not shown or shown is game or not shown.under_way:
        return show()
    return session.questions.ask(
        _("Open the backup’s game?"),
        _("It is {theirs}. Both games are kept, whichever you play now", theirs=title(game.setup)),
        Choice(_("Open"), show),
        decline=Choice(_("Stay here"), lambda: say("notice", report)),
    )
