"""Requests that put another game on the table."""

from collections.abc import Callable
from typing import Final

from engine.errors import RefusedError, quoted
from engine.game import Setup
from engine.protocol.modes import DialogView
from engine.protocol.replies import Answer
from engine.protocol.requests import NewGame, OpenLink, Plain, Resume
from engine.puzzles import is_puzzle_link
from engine.saves.records import Result, result_of
from engine.search import Search
from engine.session import tables
from engine.session.exercise import after_leaving_exercise
from engine.session.mode import Choice, Dialog
from engine.session.play import leaving
from engine.session.play.leaving import Prompt, fresh
from engine.session.play.table import game_of, play_of
from engine.session.questions import ask
from engine.session.session import Session
from engine.session.trainer import open_puzzle
from engine.sharing.links import Link, daily_setup, read_link
from engine.tables import is_table_link
from engine.text import _, sentences
from engine.view.sharing import compared
from engine.view.table import DEFAULT_SUITS
from engine.view.titles import title
from engine.view.today import daily_sheet
from engine.view.words import say


class Dealing(Dialog):
    """The player is waiting for a proven deal that was not ready."""

    title = _("New Game")
    text = _("Finding a deal that can be won…")

    def __init__(self, session: Session, suits: int) -> None:
        super().__init__(session)
        self.work = self._find(suits)

    def view(self) -> DialogView:
        return {**super().view(), "kind": "dealing"}

    def _find(self, suits: int) -> Search[Answer | None]:
        yield from self.session.background.deals.find(suits)
        return deal(self.session, suits)


def deal(session: Session, suits: int) -> Answer | None:
    """Start a deal that the solver has won."""
    pool = session.background.deals
    _stop_waiting(session)
    if number := pool.ready(suits):
        return _offer(session, Setup(suits, number), lambda: pool.use(suits))
    session.push(Dealing(session, suits))
    return None


def _new_game(session: Session, request: NewGame) -> Answer | None:
    suits, kind, which = request["suits"], request["kind"], request["which"]
    _stop_waiting(session)
    if kind == "proven":
        return deal(session, suits)
    if kind == "fair":
        pool = session.background.deals
        number = pool.next_fair(suits)
        setup = Setup(suits, number, fair=True)
        return _offer(session, setup, lambda: pool.use_fair(suits, number))
    if is_puzzle_link(which) or is_table_link(which):
        return _open_link(session, {"type": "openLink", "link": which})
    link = Link(daily_setup(suits, which)) if kind == "daily" else read_link(which, suits)
    return _open_deal(session, link)


def _open_link(session: Session, request: OpenLink) -> Answer | None:
    """A daily link that names no difficulty has that of the last daily deal, or of the table."""
    profile, text = session.profile, request["link"]
    _stop_waiting(session)
    if is_puzzle_link(text):
        return open_puzzle(session, text)
    if is_table_link(text):
        return tables.open_link(session, text)
    link = read_link(text, DEFAULT_SUITS, session.today.date)
    if link.setup.day:
        if last := profile.slots.games.get("daily") or play_of(session).game:
            link = read_link(text, last.setup.suits, session.today.date)
        profile.end_prompts()
    return _open_deal(session, link)


def _restart(session: Session, _request: Plain) -> Answer | None:
    prompt = Prompt(_("Restart this deal?"), _("Restart"))
    return leaving.start_again(session, (), prompt)


def _resume(session: Session, request: Resume) -> Answer | None:
    if request["slot"] not in session.profile.slots.games:
        raise RefusedError(_("The table has changed since then"))
    return after_leaving_exercise(session, lambda: leaving.show(session, request["slot"]))


def _daily(session: Session, _request: Plain) -> Answer:
    return {"daily": daily_sheet(session.profile, session.today)}


def _stop_waiting(session: Session) -> None:
    if waiting := session.nearest(Dealing):
        session.close(waiting)


def _offer(session: Session, setup: Setup, use_up: Callable[[], None]) -> Answer | None:
    """Start a deal from the pool, which keeps it if the player says no."""
    prompt = Prompt(_("Start a new game?"), _("New Game"))
    return leaving.start(session, fresh(session, setup), prompt, use_up)


def _open_deal(session: Session, link: Link) -> Answer | None:
    """Resume this deal if it is being played, and otherwise start it, after saying if it is won."""
    setup = link.setup

    def opened() -> Answer:
        if link.to_beat is not None:
            game_of(session).to_beat = link.to_beat
        if link.bad_score is None:
            return {}
        text = _(
            "No win scores {text}, so the link’s score is left out", text=quoted(link.bad_score)
        )
        return say("notice", text)

    def play() -> Answer | None:
        prompt = Prompt(_("Play {game}?", game=title(setup)), _("Play"))
        return leaving.start(session, fresh(session, setup), prompt, opened)

    games = session.profile.games_of(setup)
    if old := next((g for g in games if not g.won and setup.day in (None, g.setup.day)), None):
        slot = old.setup.slot
        return after_leaving_exercise(session, lambda: leaving.show(session, slot) | opened())
    win = _best_win(session, setup) if setup.day or link.to_beat is not None else None
    if not win:
        return play()
    text = _("You have already won this deal, with a score of {score}", score=str(win.score))
    if link.to_beat is not None:
        text = sentences(text, compared(win, link.to_beat))
    return ask(session, title(setup), text, Choice(_("Play again"), play))


def _best_win(session: Session, setup: Setup) -> Result | None:
    """A win on the table outlasts a reset of the records."""
    on_table = [result_of(game, session.today.now) for game in session.profile.games_of(setup)]
    results = [*session.profile.records.results, *on_table]
    wins = [r for r in results if r.won and (r.suits, r.deal) == (setup.suits, setup.deal)]
    return max(wins, key=lambda win: win.merit, default=None)


ROUTES: Final = {
    "newGame": _new_game,
    "openLink": _open_link,
    "restart": _restart,
    "resume": _resume,
    "daily": _daily,
}
