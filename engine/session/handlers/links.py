"""Requests that may hold a link, which is to a deal or to a table."""

from engine.protocol.replies import Answer
from engine.protocol.requests import NewGame, OpenLink
from engine.session.handlers import new_game as deals
from engine.session.handlers import tables
from engine.session.session import Session


def open_link(session: Session, request: OpenLink) -> Answer:
    if tables.is_link(request["link"]):
        return tables.open_table_link(session, request["link"])
    return deals.open_link(session, request)


def new_game(session: Session, request: NewGame) -> Answer:
    if tables.is_link(request["which"]):
        return tables.open_table_link(session, request["which"])
    return deals.new_game(session, request)
