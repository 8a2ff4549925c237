"""Requests that put another game on the table."""

from engine.actions import Line
from engine.cards import DIFFICULTIES
from engine.daily import daily_deal
from engine.game import Game, HouseRules, Setup
from engine.links import read_day, read_deal
from engine.session.aids.dealer import Dealing
from engine.session.aids.review import Review
from engine.session.session import Session, say
from engine.view.messages import Answer, NewGame, Plain, Seek


def new_game(session: Session, request: NewGame) -> Answer:
    suits, kind, day = request["suits"], request["kind"], None
    if kind == "proven" or kind == "fair":
        # The New Game dialog has already said what is at stake.
        session.open_aid(Dealing(session.dealer, kind, suits))
        return deal_when_ready(session)
    if kind == "daily":
        day = request["which"]
        number = daily_deal(suits, *read_day(day))
    else:
        suits, number = read_deal(request["which"], suits)
    old = session.profile.game
    same_deal = old is not None and (old.setup.suits, old.setup.deal) == (suits, number)
    if (
        old
        and same_deal
        and not old.won
        and not old.setup.practice
        and day in (None, old.setup.day)
    ):
        return {}
    _confirm_leaving(session, f"Play {DIFFICULTIES[suits]} deal {number}?", "Play")
    # Dealing the same cards again does not wash out what was learnt about them.
    assisted = bool(old and same_deal and old.assisted)
    return _begin(session, Setup(suits, number, day=day), assisted=assisted)


def deal_when_ready(session: Session) -> Answer:
    """Start the game that the player is waiting for, if its deal has been found."""
    aid = session.aid
    if isinstance(aid, Dealing) and (number := session.dealer.take(aid.kind, aid.suits)):
        return _begin(session, Setup(aid.suits, number))
    return {}


def restart(session: Session, _: Plain) -> Answer:
    _confirm_leaving(session, "Restart this deal?", "Restart")
    return replay(session, ())


def replay(session: Session, line: Line, *, practice: bool = False) -> Answer:
    """Start the present deal afresh, and play `line` under the rules that it was played by."""
    old = session.game
    setup = old.setup._replace(practice=practice or old.setup.practice)
    return _begin(session, setup, assisted=old.assisted, line=line)


def practise(session: Session, request: Seek) -> Answer:
    line = session.current(Review).line_to(request["step"])
    _confirm_leaving(session, "Practise from here?", "Practise")
    replay(session, line, practice=True)
    return say("notice", "Practice: this game stays out of the records")


def _confirm_leaving(session: Session, title: str, yes: str) -> None:
    game = session.profile.game
    if game and game.under_way:
        fate = "will count as a loss" if game.at_stake else "will end"
        session.confirm(title, f"The game under way {fate}.", yes)


def _begin(session: Session, setup: Setup, *, assisted: bool = False, line: Line = ()) -> Answer:
    settings = session.profile.settings
    chosen = HouseRules(settings["undoPastRuns"], settings["dealOntoEmpty"])
    game_id = f"{session.dice.below(2**64):016x}"
    game = Game(setup._replace(id=game_id, house_rules=setup.house_rules if line else chosen))
    game.assisted |= assisted
    for play in line:
        game.act(play)
    session.start(game)
    return say("result", f"{DIFFICULTIES[setup.suits]} game, deal {setup.deal}")
