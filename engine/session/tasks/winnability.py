"""The question "Can I still win?", and the guide along the line that answers it."""

from collections.abc import Iterator
from typing import Final, Literal

from engine import solver
from engine.actions import Line
from engine.game import Game
from engine.position import Position
from engine.protocol import AdviceAid, Button, VerdictAid
from engine.search import Search
from engine.session.tasks.known_wins import KnownWins
from engine.text import Text, _, ngettext, sentences
from engine.view.narrator import Narrator
from engine.view.scenes import advice
from engine.view.words import sends, words

_FIRST_LOOK: Final = 4 * solver.NODES_PER_SECOND
_LONGER: Final = 4

_Outcome = Literal["searching", "winnable", "lost", "undecided"]
_TITLES: Final[dict[_Outcome, Text]] = {
    "searching": _("Can I still win?"),
    "winnable": _("Yes"),
    "lost": _("No"),
    "undecided": _("No win found"),
}


class Winnability:
    def __init__(self, game: Game, wins: KnownWins) -> None:
        self._game, self._wins = game, wins
        self._onto_empty = onto_empty = game.setup.house_rules.deal_onto_empty
        self._judging: Search[solver.Verdict] | None = solver.judge(
            game.position, deal_onto_empty=onto_empty
        )
        self._spent, self._budget = 0, _FIRST_LOOK
        self._looked_back = False
        self.line: Line = wins.line_from(game.position, onto_empty) or ()
        self._outcome: _Outcome = "winnable" if self.line else "searching"
        self.last_win: int | None = None

    def longer(self) -> "Winnability":
        """Take up the search where it stopped, with more to spend."""
        if self._outcome == "undecided" and self._judging:
            self._outcome, self._spent, self._budget = "searching", 0, self._budget * _LONGER
        return self

    def search(self) -> Search[None]:
        if self._outcome == "searching":
            yield from self._judge()
        if self._outcome != "winnable" and not self._looked_back:
            self.last_win = yield from self._wins.latest(self._game.history[:-1], self._onto_empty)
            self._looked_back = True

    def _judge(self) -> Search[None]:
        try:
            while self._judging and self._spent < self._budget:
                nodes = next(self._judging)
                self._spent += nodes
                yield nodes
            self._outcome = "undecided"
        except StopIteration as stop:
            self._outcome, self.line = stop.value
            self._judging = None
            self._wins.add(self._game.position, self._onto_empty, self.line)

    def view(self, _narrator: Narrator) -> VerdictAid:
        searching = self._outcome == "searching"
        return {
            "kind": "verdict",
            "outcome": self._outcome,
            "title": words(_TITLES[self._outcome]),
            "text": words(self._text()),
            "percent": min(100, 100 * self._spent // self._budget) if searching else None,
            "buttons": [] if searching else list(self._buttons()),
        }

    def _text(self) -> Text:
        if self._outcome == "searching":
            return _("Looking for a win…")
        if self._outcome == "winnable":
            return ngettext(
                "There is a win from here in {count} move",
                "There is a win from here in {count} moves",
                len(self.line),
            )
        if self._outcome == "lost":
            return sentences(
                _("Every way of playing on has been tried, and none wins"), self._about_the_past()
            )
        return sentences(_("That does not prove that there is none"), self._about_the_past())

    def _about_the_past(self) -> Text:
        if not self._looked_back:
            return _("Checking earlier positions…")
        if self.last_win is None:
            return _("No earlier position has a known win")
        steps = len(self._game.line) - self.last_win
        found = ngettext(
            "The last known win was {count} move ago",
            "The last known win was {count} moves ago",
            steps,
        )
        if self._game.can_undo(steps):
            return sentences(found, _("Each undo costs a point"))
        return sentences(
            found, _("That is before a completed run, so going back counts as a restart")
        )

    def _buttons(self) -> Iterator[Button]:
        if self.line:
            yield sends(_("Next step"), {"type": "guide"})
            yield sends(_("Watch the win"), {"type": "watch"})
        if self._outcome == "undecided" and self._judging:
            yield sends(_("Look longer"), {"type": "lookLonger"})
        yield sends(_("Play on"), {"type": "dismiss"})
        if self.last_win is not None and not self.line:
            steps = len(self._game.line) - self.last_win
            yield sends(
                ngettext("Go back {count} move", "Go back {count} moves", steps), {"type": "goBack"}
            )


class Guide:
    """Points along a winning line, one action at a time."""

    def __init__(self, position: Position, line: Line, *, watching: bool = False) -> None:
        self._position, self.line, self._watching = position, line, watching

    def search(self) -> Search[None]:
        yield from ()

    def view(self, narrator: Narrator) -> AdviceAid:
        text = ngettext("{count} move to the win", "{count} moves to the win", len(self.line))
        return {
            "kind": "guide",
            "advice": advice(self._position, self.line, text, narrator),
            "watching": self._watching,
        }
