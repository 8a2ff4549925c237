"""The modes in which cards can be moved: Play, and whatever extends `GameMode`."""

from collections.abc import Sequence
from typing import ClassVar, Final

from engine import rules
from engine.actions import DEAL, Action, Move, parse_action
from engine.carry import carry
from engine.coach.explain.passed_up import survey
from engine.coach.observation import foreseeable, observe
from engine.errors import RefusedError
from engine.game import Game, Slot
from engine.protocol.replies import Answer
from engine.protocol.requests import Request
from engine.protocol.view import GameView, Scene
from engine.search import finish
from engine.session.mode import Choice, Mode
from engine.session.questions import ask
from engine.session.session import Session
from engine.text import _
from engine.view.narrator import Narrator
from engine.view.offers import PROMPTED_MOVES
from engine.view.scenes import scene
from engine.view.table import game_view
from engine.view.words import say

_OWN_SLOTS: Final[tuple[Slot, ...]] = ("main", "daily", "table")
_NUDGE_MOVES: Final = 3


class GameMode(Mode):
    is_saved: ClassVar[bool] = True
    can_analyse: ClassVar[bool] = True
    """Whether the solver may be asked about it, and stacks carried."""

    @property
    def game(self) -> Game | None:
        raise NotImplementedError

    @property
    def narrator(self) -> Narrator:
        return Narrator.of(game_of(self.session), self.session.profile.settings)

    @property
    def carries_stacks(self) -> bool:
        return self.can_analyse and self.session.profile.settings["carryStacks"]

    def game_view(self) -> GameView | None:
        profile, endgame = self.session.profile, self.session.background.endgame
        if not self.game:
            return None
        return game_view(
            profile,
            self.game,
            self.narrator,
            self.session.today,
            carry_stacks=self.carries_stacks,
            futile=endgame.futile,
            can_finish=bool(endgame.finish),
        )

    def handle(self, request: Request) -> Answer | None:
        if request["type"] == "act":
            action = parse_action(request["action"])
            position = game_of(self.session).position
            moves = isinstance(action, Move) and self.carries_stacks and carry(position, action)
            return self.play(moves or [action])
        return self.finish() if request["type"] == "finish" else None

    def finish(self) -> Answer:
        if not (line := self.session.background.endgame.short_finish()):
            raise RefusedError(_("No finish has been found from here"))
        return self.play(line)

    def play(self, actions: Sequence[Action], *, show_steps: bool = True) -> Answer:
        """Take one action, or several that are known to be legal.

        They stop at a card that turns up unknown, since it must be named first.
        """
        game, narrator = game_of(self.session), self.narrator
        game.require_room(len(actions))
        was_assisted, start = game.assisted, len(game.log)
        steps: list[Scene] = []
        for number, action in enumerate(actions):
            if number and show_steps:
                steps.append(scene(game.position, len(game.log), narrator))
            before = game.position
            game.act(action)
            if len(game.position.runs) > len(before.runs):
                # Show the whole run on the table before it flies away.
                steps.append(scene(rules.place(before, game.line[-1]), len(game.log), narrator))
            if game.unnamed:
                break
        taken = game.log[start:]
        closing = [mode for mode in self.session.above(self) if not mode.follow(taken)]
        if closing:
            self.session.close(closing[0])
        self.moved()
        if game.assisted and not was_assisted and game.at_stake:
            answer = say("notice", _("That took a house rule, so this game is now assisted"))
        else:
            answer = say("result", narrator.last_actions(game, len(taken)))
        return {**answer, "steps": steps}

    def moved(self) -> None:
        """The position has changed."""

    def put(self, game: Game) -> None:
        """Hold `game` in place of the present one. `leaving` says when that needs a yes."""
        self.session.close_above(self)
        self.session.profile.slots.games[game.setup.slot] = game


class Play(GameMode):
    """One of the saved games: the main one, the daily deal or an entered table."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.slot = session.profile.slots.active

    @property
    def game(self) -> Game | None:
        games = self.session.profile.slots.games
        slots = (slot for slot in (self.slot, *_OWN_SLOTS) if slot in _OWN_SLOTS)
        return next((games[slot] for slot in slots if slot in games), None)

    def handle(self, request: Request) -> Answer | None:
        if request == {"type": "act", "action": DEAL} and self._misses_a_turn():
            deal = Choice(_("Deal"), lambda: self.play([DEAL]))
            return ask(self.session, _("Deal now?"), _("You can still turn a card"), deal)
        return super().handle(request)

    def _misses_a_turn(self) -> bool:
        """Only if the player has asked to be told, and the deal would be allowed."""
        game = self.game
        if not (game and self.session.profile.settings["nudge"]) or game.unnamed:
            return False
        observation = observe(game.setup.suits, game.history, ())
        if not foreseeable(observation, [DEAL]):
            return False
        gains = finish(survey(observation, observation.table)).gains
        return any(gain.kind == "turn" and len(gain.line) <= _NUDGE_MOVES for gain in gains)

    def moved(self) -> None:
        profile, log = self.session.profile, self.game.log if self.game else []
        if profile.settings["prompts"] and len(log) >= PROMPTED_MOVES and DEAL in log:
            profile.end_prompts()


def table_of(session: Session) -> GameMode:
    """The mode whose cards are in the player's hands."""
    table = session.nearest(GameMode)
    assert table
    return table


def play_of(session: Session) -> Play:
    play = session.modes[0]
    assert isinstance(play, Play)
    return play


def game_of(session: Session) -> Game:
    if (game := table_of(session).game) is None:
        raise RefusedError(_("Start a game first"))
    return game


def unfinished_game(session: Session) -> Game:
    if (game := game_of(session)).won:
        raise RefusedError(_("The game is already won"))
    return game
