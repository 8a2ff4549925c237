"""The coach's hint for one position, and its alternatives."""

from collections.abc import Sequence

from engine import coach
from engine.actions import Action, Line
from engine.game import Game
from engine.protocol import AdviceAid
from engine.saves.profile import Profile
from engine.search import Search
from engine.text import _
from engine.view.narrator import Narrator
from engine.view.scenes import advice


class Hints:
    def __init__(self, game: Game, profile: Profile) -> None:
        self._game, self._profile = game, profile
        self._found: list[coach.Hint] = []
        self._shown = 0

    @property
    def thinking(self) -> bool:
        return self._shown == len(self._found)

    @property
    def plan(self) -> Line:
        return () if self.thinking else self._found[self._shown].plan

    def next(self) -> "Hints":
        self._shown += 1
        return self

    def plan_after(self, actions: Sequence[Action]) -> Line:
        """What is left of whichever hint the player took up with `actions`."""
        taken = len(actions)
        plans = (hint.plan for hint in self._found if hint.plan[:taken] == tuple(actions))
        return next(plans, ())[taken:]

    def search(self) -> Search[None]:
        if not self.thinking:
            return
        game, name_suits = self._game, not self._profile.settings["twoDecks"]
        sight = coach.observe(
            game.setup.suits,
            game.history,
            game.plan,
            name_suits=name_suits,
            deal_onto_empty=game.setup.house_rules.deal_onto_empty,
        )
        if not self._found:
            self._found.append((yield from coach.advise(sight)))
            game.plan = self._found[0].plan
            self._profile.slots.save(game)
        elif alternative := (yield from coach.alternatives(sight, self._found)):
            self._found.append(alternative)
        else:
            self._shown = 0

    def view(self, narrator: Narrator) -> AdviceAid:
        if self.thinking:
            return {"kind": "hint", "advice": None, "watching": False}
        hint = self._found[self._shown]
        reason = (
            _("Or: {reason}", reason=hint.reason) if self._shown else _("{text}", text=hint.reason)
        )
        return {
            "kind": "hint",
            "advice": advice(self._game.position, hint.plan, reason, narrator),
            "watching": False,
        }
