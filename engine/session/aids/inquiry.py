"""The question "Can I still win?", and the guide along the line that answers it."""

from typing import Final, Literal

from engine import solver
from engine.actions import Line
from engine.game import Game
from engine.position import Position
from engine.search import Search
from engine.session.aids.wins import KnownWins
from engine.view.messages import AdviceAid, VerdictAid
from engine.view.scenes import advice
from engine.view.words import Words, counted

_FIRST_LOOK: Final = 4 * solver.NODES_PER_SECOND
_LONGER: Final = 4

_Outcome = Literal["searching", "winnable", "lost", "undecided"]
_WORDING: Final[dict[_Outcome, tuple[str, str]]] = {
    "searching": ("Can I still win?", "Looking for a win…"),
    "winnable": ("Yes", "There is a win from here in {moves}."),
    "lost": ("No", "Every way of playing on has been tried, and none wins."),
    "undecided": ("No win found", "That does not prove that there is none."),
}


class Inquiry:
    def __init__(self, game: Game, wins: KnownWins) -> None:
        self._game, self._wins = game, wins
        onto_empty = game.setup.house_rules.deal_onto_empty
        self._judging: Search[solver.Verdict] | None = solver.judge(
            game.position, deal_onto_empty=onto_empty
        )
        self._spent, self._budget = 0, _FIRST_LOOK
        self._looked_back = False
        self.line: Line = wins.line_from(game.position) or ()
        self._outcome: _Outcome = "winnable" if self.line else "searching"
        self.last_win: int | None = None

    def longer(self) -> "Inquiry":
        """Take up the search where it stopped, with more to spend."""
        if self._outcome == "undecided" and self._judging:
            self._outcome, self._spent, self._budget = "searching", 0, self._budget * _LONGER
        return self

    def search(self) -> Search[None]:
        if self._outcome == "searching":
            yield from self._judge()
        if self._outcome != "winnable" and not self._looked_back:
            self.last_win = yield from self._wins.latest(self._game.history[:-1])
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
            self._wins.add(self._game.position, self.line)

    def view(self, _: Words) -> VerdictAid:
        title, text = _WORDING[self._outcome]
        searching = self._outcome == "searching"
        if self._outcome in ("lost", "undecided"):
            text += " " + self._about_the_past()
        return {
            "kind": "verdict",
            "outcome": self._outcome,
            "title": title,
            "text": text.format(moves=counted(len(self.line), "move")),
            "percent": min(100, 100 * self._spent // self._budget) if searching else None,
            "canLookLonger": self._outcome == "undecided" and self._judging is not None,
            "wayBack": None if searching or self.line else self._way_back(),
        }

    def _about_the_past(self) -> str:
        if not self._looked_back:
            return "Checking earlier positions…"
        if self.last_win is None:
            return "No earlier position has a known win."
        steps = len(self._game.line) - self.last_win
        found = f"The last known win was {counted(steps, 'move')} ago"
        if self._game.can_undo(steps):
            return f"{found}. Each undo costs a point."
        return f"{found}, before a completed run, so going back counts as a restart."

    def _way_back(self) -> str | None:
        if self.last_win is None:
            return None
        return f"Go back {counted(len(self._game.line) - self.last_win, 'move')}"


class Guide:
    """Points along a winning line, one action at a time."""

    def __init__(self, position: Position, line: Line) -> None:
        self._position, self.line = position, line

    def search(self) -> Search[None]:
        yield from ()

    def view(self, words: Words) -> AdviceAid:
        text = f"{counted(len(self.line), 'move')} to the win"
        return {"kind": "guide", "advice": advice(self._position, self.line, text, words)}
