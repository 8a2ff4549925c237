"""Requests about typed tables: entering one, naming its cards, and sharing it."""

from functools import partial
from typing import Final

from engine.core.cards import Card
from engine.core.position import Position
from engine.errors import RefusedError
from engine.game import Game, Setup
from engine.protocol.replies import Answer
from engine.protocol.requests import CheckDraft, CorrectCard, EnterTable, NameCard, Plain, ReadTable
from engine.session.exercise import after_leaving_exercise
from engine.session.mode import Choice
from engine.session.play import leaving
from engine.session.play.table import game_of, play_of, table_of
from engine.session.questions import ask
from engine.session.session import Session
from engine.tables import (
    Table,
    read_table_link,
    table_link,
    visible,
    write_table,
)
from engine.tables.deck import remaining
from engine.text import Chip, Text, _, ngettext
from engine.view import drafts, keypad
from engine.view.titles import summary
from engine.view.words import say


def _read_table(_session: Session, request: ReadTable) -> Answer:
    return {"reading": drafts.reading_of(request["text"], request["english"])}


def _check_draft(_session: Session, request: CheckDraft) -> Answer:
    return {"draft": drafts.check(request["draft"])}


def _enter_table(session: Session, request: EnterTable) -> Answer | None:
    return _start(session, drafts.table_of(request["table"]))


def open_link(session: Session, link: str) -> Answer | None:
    """Resume the table if it is the one being played, whatever has been named since."""
    table, profile = read_table_link(link), session.profile
    profile.end_prompts()
    old = profile.slots.games.get("table")
    if not old or old.won or table != Table(old.setup.suits, visible(old.history[0])):
        return _start(session, table)
    return after_leaving_exercise(session, lambda: leaving.show(session, "table"))


def _start(session: Session, table: Table) -> Answer | None:
    game = leaving.fresh(session, Setup(table.suits, table.position))
    prompt = leaving.Prompt(_("Play this table instead?"), _("Play"))
    return leaving.start(session, game, prompt)


def _name_card(session: Session, request: NameCard) -> Answer:
    game, new = game_of(session), keypad.card_of(request["face"])
    if not (game.unnamed and table_of(session).can_analyse):
        raise RefusedError(_("The table has changed since then"))
    if not _left(game, new):
        raise RefusedError(
            _("No {card} is left. If an earlier card is wrong, correct it", card=_chip(new))
        )
    named = game.with_card(game.unnamed[0].id, new.rank, new.suit)
    named.just_named = (*game.just_named, game.unnamed[0].id)
    return _amend(session, named, say("result", _("Turned up {card}", card=_chip(new))))


def _unname_card(session: Session, _request: Plain) -> None:
    if (game := game_of(session)).just_named:
        table_of(session).put(game.without_last_name())


def _correct_card(session: Session, request: CorrectCard) -> Answer:
    """If every card of the new face has been placed, the player says which changes places."""
    game, new = game_of(session), keypad.card_of(request["face"])
    old = next((card for card in game.position.cards if card.id == request["card"]), None)
    if not (old and old.known and game.setup.start) or not table_of(session).can_analyse:
        raise RefusedError(_("That card cannot be changed"))
    chips = {"old": _chip(old), "new": _chip(new)}

    def correct(swap_with: int | None = None) -> Answer:
        corrected = game.with_card(old.id, new.rank, new.suit, swap_with)
        return _amend(session, corrected, say("notice", _("{old} is now {new}", **chips)))

    places = _places(game.position, new)
    if _left(game, new) or not places or str(old) == str(new):
        return correct()
    return ask(
        session,
        _("Swap two cards?"),
        _("No {new} is left. Which one is really {old}?", **chips),
        *(Choice(place, partial(correct, card.id)) for place, card in places),
    )


def _share_position(session: Session, _request: Plain) -> Answer:
    game = game_of(session)
    if game.won:
        return {}
    table = Table(game.setup.suits, visible(game.position))
    return {"position": {"link": table_link(table), "text": write_table(table)}}


def _discard(session: Session, _request: Plain) -> Answer:
    """Until an entered table is given up, the other games offer a way back to it."""
    game, play = game_of(session), play_of(session)
    if game.setup.slot != "table":
        raise RefusedError(_("The table has changed since then"))

    def remove() -> None:
        session.close_above(play)
        del session.profile.slots.games["table"]

    choice = Choice(_("Discard this game"), remove)
    return ask(session, _("Discard this game?"), summary(game), choice)


def _amend(session: Session, game: Game, done: Answer) -> Answer:
    """Put `game` in place of the one on the table, which it is but for a card's name."""

    def take() -> Answer:
        table_of(session).put(game)
        return done

    if not (dropped := len(game_of(session).log) - len(game.log)):
        return take()
    text = ngettext(
        "A move depended on the old card, so your last {count} move will be dropped",
        "A move depended on the old card, so your last {count} moves will be dropped",
        dropped,
    )
    return ask(session, _("Change the card?"), text, Choice(_("Change it"), take))


def _left(game: Game, card: Card) -> int:
    return remaining(Table(game.setup.suits, game.position)).get(str(card), 0)


def _places(position: Position, like: Card) -> list[tuple[Text, Card]]:
    """Where the cards of one face lie."""
    in_columns = [
        (_("Column {number}, card {depth}", number=number, depth=depth), card)
        for number, (down, up) in enumerate(position.columns, start=1)
        for depth, card in enumerate(down + up, start=1)
    ]
    in_stock = [
        (_("Stock: deal {deal}, card {depth}", deal=deal, depth=depth), card)
        for deal, row in enumerate(position.stock, start=1)
        for depth, card in enumerate(row, start=1)
    ]
    return [(place, card) for place, card in in_columns + in_stock if str(card) == str(like)]


def _chip(card: Card) -> Chip:
    return Chip(str(card), str(card))


ROUTES: Final = {
    "readTable": _read_table,
    "checkDraft": _check_draft,
    "enterTable": _enter_table,
    "nameCard": _name_card,
    "unnameCard": _unname_card,
    "correctCard": _correct_card,
    "sharePosition": _share_position,
    "discard": _discard,
}
