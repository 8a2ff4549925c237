"""Help that marks a game as assisted, which the player agrees to first."""

from collections.abc import Callable

from engine.protocol import Answer
from engine.session.questions import Choice
from engine.session.session import Session
from engine.text import Text, _, sentences


def with_solver(session: Session, deal: tuple[int, int], then: Callable[[], Answer]) -> Answer:
    """What the solver shows of a deal marks every game of it, now and later."""
    profile = session.profile

    def show() -> Answer:
        profile.mark_solved({deal})
        return then()

    games = (g for g in profile.slots.games.values() if (g.setup.suits, g.setup.deal) == deal)
    if all(game.assisted or game.won or game.setup.practice for game in games):
        return show()
    return _ask(session, _("The solver looks at the hidden cards"), show)


def with_coach(session: Session, then: Callable[[], Answer]) -> Answer:
    game = session.game

    def play() -> Answer:
        game.assisted = True
        return then()

    if game.assisted or game.setup.practice:
        return play()
    return _ask(session, _("The coach will make these moves for you"), play)


def _ask(session: Session, why: Text, then: Callable[[], Answer]) -> Answer:
    text = sentences(why, _("A win still counts, but is marked and cannot set a best score"))
    return session.questions.ask(_("Make this game assisted?"), text, Choice(_("Continue"), then))
