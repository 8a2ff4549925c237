"""The one rule for leaving a game: none that is under way is replaced without the player's word.

Nothing else records a loss.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.actions import Play
from engine.game import Game, HouseRules, Setup, Slot
from engine.protocol.replies import Answer
from engine.saves.merging import has_work
from engine.session import assistance
from engine.session.exercise import Exercise, Practice, after_leaving_exercise
from engine.session.mode import Choice
from engine.session.play.table import game_of, play_of, table_of
from engine.session.questions import ask
from engine.session.session import Session
from engine.text import Text, _, sentences
from engine.view.titles import summary, title
from engine.view.words import say


class Prompt(NamedTuple):
    """How to ask, if there is a game to lose."""

    title: Text
    yes: Text


def fresh(session: Session, setup: Setup, house_rules: HouseRules | None = None) -> Game:
    """A game with an id of its own, under the house rules now chosen unless others are given."""
    settings = session.profile.settings
    chosen = house_rules or HouseRules(settings["undoPastRuns"], settings["dealOntoEmpty"])
    game = Game(setup._replace(id=f"{session.rng.below(2**64):016x}", house_rules=chosen))
    assistance.inherit(game, session.profile.games_of(setup))
    return game


def replayed(session: Session, setup: Setup, line: Sequence[Play]) -> Game:
    """A new game of the same deal, with `line` played under the rules that it was played by."""
    game = fresh(session, setup, setup.house_rules)
    for play in line:
        game.act(play)
    return game


def show(session: Session, slot: Slot) -> Answer:
    """Put a saved game on the table. The one that was there keeps its slot, unless an exercise."""
    play, game = play_of(session), session.profile.slots.games[slot]
    table = table_of(session)
    session.close_above(table if table.game is game else play)
    if slot not in ("practice", "lesson"):
        play.slot = slot
    elif table.game is not game:
        Practice(session, game).start()
    return {"toTable": True, **say("result", title(game.setup))}


def start(
    session: Session, game: Game, prompt: Prompt, then: Callable[[], Answer | None] = lambda: None
) -> Answer | None:
    """Start `game` on the table. If its slot holds a game under way, that one is lost."""

    def begin() -> Answer:
        play_of(session).put(game)
        return show(session, game.setup.slot) | (then() or {})

    return after_leaving_exercise(session, lambda: vacate(session, game, prompt, begin))


def start_again(session: Session, line: Sequence[Play], prompt: Prompt) -> Answer | None:
    """Give up the game on the table for another of its deal, in which `line` has been played."""
    table, old = table_of(session), game_of(session)
    is_exercise = isinstance(table, Exercise)
    game = replayed(session, old.setup, line) if line or is_exercise else fresh(session, old.setup)
    game.to_beat = old.to_beat if old.setup.recorded else None

    def begin() -> Answer:
        table.put(game)
        return {"toTable": True, **say("result", title(game.setup))}

    if isinstance(table, Exercise) and not table.has_work:
        return begin()
    return vacate(session, game, prompt, begin)


def vacate(session: Session, game: Game, prompt: Prompt, then: Callable[[], Answer]) -> Answer:
    """Go on with `then`, which puts `game` in its slot."""
    profile, table = session.profile, table_of(session)
    old = profile.slots.games.get(game.setup.slot)

    def give_up() -> Answer:
        if old and old.under_way:
            profile.record(old, session.today.now)
        return then()

    # Entering the very same table again loses nothing until a move has been made.
    if not old or not (old.under_way or (has_work(old) and old.setup.start != game.setup.start)):
        return give_up()
    choices = [Choice(prompt.yes, give_up)]
    text = (
        _("The game under way will count as a loss")
        if old.at_stake
        else _("The game under way will end")
    )
    if old is not table.game:
        only_one = _("There is room for one entered table, so that one will end")
        text = sentences(summary(old), only_one if old.setup.slot == "table" else text)
    elif session.background.endgame.finish:
        text = sentences(text, _("You can finish it now, and win"))
        choices.append(Choice(_("Finish"), lambda: table.finish() | {"toTable": True}))
    return ask(session, prompt.title, text, *choices)
