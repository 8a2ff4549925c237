"""Requests that put another game on the table."""

from collections.abc import Callable, Sequence

from engine.actions import Play
from engine.daily import daily_deal
from engine.errors import RefusedError
from engine.game import Game, HouseRules, Setup
from engine.links import read_day, read_deal
from engine.protocol.replies import Answer
from engine.protocol.requests import NewGame, Plain, Resume
from engine.session import leaving
from engine.session.leaving import Prompt
from engine.session.session import Session
from engine.session.tasks.deal_pool import Dealing
from engine.text import _
from engine.view.titles import title
from engine.view.words import say


def new_game(session: Session, request: NewGame) -> Answer:
    suits, kind, which = request["suits"], request["kind"], request["which"]
    pool = session.deal_pool
    if kind == "proven":
        session.open(Dealing(pool, suits))
        return deal_when_ready(session)
    if kind == "fair":
        number = pool.next_fair(suits)
        return _offer(session, Setup(suits, number), lambda: pool.use_fair(suits, number))
    if kind == "daily":
        return _open_deal(session, Setup(suits, daily_deal(suits, *read_day(which)), day=which))
    return _open_deal(session, Setup(*read_deal(which, suits)))


def deal_when_ready(session: Session) -> Answer:
    """Offer the game that the player is waiting for, if its deal has been found."""
    task, pool = session.task, session.deal_pool
    if not isinstance(task, Dealing) or not (number := pool.ready(task.suits)):
        return {}
    return _offer(session, Setup(task.suits, number), lambda: pool.use(task.suits))


def _offer(session: Session, setup: Setup, use_up: Callable[[], None]) -> Answer:
    """Start a deal from the pool, which keeps it if the player says no."""
    session.open(None)
    game = fresh(session, setup)

    def begun() -> Answer:
        use_up()
        session.watch_position()
        return _announce(game)

    return leaving.replace(session, game, Prompt(_("Start a new game?"), _("New Game")), begun)


def restart(session: Session, _request: Plain) -> Answer:
    game = replayed(session, session.game, ())
    prompt = Prompt(_("Restart this deal?"), _("Restart"))
    return leaving.replace(session, game, prompt, lambda: _announce(game))


def resume(session: Session, request: Resume) -> Answer:
    if request["slot"] not in session.profile.slots.games:
        raise RefusedError(_("The table has changed since then"))
    session.show(request["slot"])
    return _announce(session.game)


def fresh(session: Session, setup: Setup, house_rules: HouseRules | None = None) -> Game:
    """A game with an id of its own, under the house rules now chosen unless others are given."""
    settings = session.profile.settings
    chosen = house_rules or HouseRules(settings["undoPastRuns"], settings["dealOntoEmpty"])
    game = Game(setup._replace(id=f"{session.dice.below(2**64):016x}", house_rules=chosen))
    # Dealing the same cards again does not wash out what was learnt about them.
    game.assisted = any(old.assisted for old in _games_of(session, setup))
    return game


def replayed(session: Session, old: Game, line: Sequence[Play], *, practice: bool = False) -> Game:
    """A new game of the same deal, with `line` played under the rules that it was played by."""
    setup = old.setup._replace(practice=practice or old.setup.practice)
    game = fresh(session, setup, setup.house_rules if line else None)
    for play in line:
        game.act(play)
    return game


def _open_deal(session: Session, setup: Setup) -> Answer:
    """Resume this deal if it is being played, and otherwise start it."""
    for old in _games_of(session, setup):
        if not old.won and setup.day in (None, old.setup.day):
            session.show(old.setup.slot)
            return {}
    game = fresh(session, setup)
    prompt = Prompt(_("Play {game}?", game=title(setup)), _("Play"))
    return leaving.replace(session, game, prompt, lambda: _announce(game))


def _games_of(session: Session, setup: Setup) -> list[Game]:
    games = (game for game in session.profile.slots.games.values() if not game.setup.practice)
    return [g for g in games if (g.setup.suits, g.setup.deal) == (setup.suits, setup.deal)]


def _announce(game: Game) -> Answer:
    return say("result", title(game.setup))
