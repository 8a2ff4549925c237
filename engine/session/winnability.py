"""The question "Can I still win?", and the way back if not."""

from collections.abc import Iterable, Iterator
from typing import Final, Literal

from engine import coach, solver
from engine.actions import Line
from engine.hinting import observation_of
from engine.protocol.replies import Answer
from engine.protocol.requests import Plain
from engine.search import Budget, Search
from engine.session.assistance import with_solver
from engine.session.guide import Guide
from engine.session.hints import open_hints
from engine.session.mode import Choice, Dialog
from engine.session.play.table import table_of, unfinished_game
from engine.session.playback import Playback
from engine.session.sampling import Sampling
from engine.session.session import Session
from engine.session.timeline import Timeline
from engine.text import Percent, Text, _, ngettext, sentences
from engine.view.titles import moment

_FIRST_LOOK: Final = 4 * solver.NODES_PER_SECOND
_LONGER: Final = 4

_Outcome = Literal["searching", "winnable", "lost", "undecided"]
_TITLES: Final[dict[_Outcome, Text]] = {
    "searching": _("Can I still win?"),
    "winnable": _("Yes"),
    "lost": _("Not from here"),
    "undecided": _("No win found"),
}


class Winnability(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._table, self._game = table_of(session), unfinished_game(session)
        self._line: Line = session.analysis.wins.get(self._game.position, ())
        self._outcome: _Outcome = "winnable" if self._line else "searching"
        self._judging: Search[solver.Verdict] | None = solver.judge(self._game.position)
        self._nodes, self._budget = _FIRST_LOOK, Budget(_FIRST_LOOK)
        self._best_try: coach.Suggestion | None = None
        self._past = session.analysis.hindsight(self._game.history[:-1])
        self.work = None if self._line else self._search()

    @property
    def title(self) -> Text:
        return _TITLES[self._outcome]

    @property
    def text(self) -> Text:
        return sentences(*self._findings())

    @property
    def progress(self) -> float:
        searching = self._outcome == "searching"
        return 1 - max(0, self._budget.left) / self._nodes if searching else self._past.progress

    def choices(self) -> Iterable[Choice]:
        session, game = self.session, self._game
        if self._outcome == "searching":
            yield from super().choices()
            return
        if self._line:
            guide, win = Guide(session, self._line), [coach.Stage(self._line, _("A win from here"))]
            yield Choice(_("Next step"), lambda: session.push(guide, over=self._table))
            yield Choice(
                _("Watch the win"),
                lambda: session.push(Playback(session, game, len(game.line), win, peeks=True)),
            )
        elif self._outcome == "undecided" and self._judging:
            yield Choice(_("Look longer"), self._look_longer)
        if self._offers_a_try:
            yield Choice(_("Best try"), lambda: open_hints(session))
        if self._past.last_win is not None and not self._line:
            yield Choice(_("Go back"), self._go_back)
        yield Choice(_("Play on"), self.back)

    @property
    def _offers_a_try(self) -> bool:
        return self._outcome == "undecided" and bool(self._best_try and self._best_try.plan)

    def _search(self) -> Search[None]:
        game = self._game
        verdict = (yield from self._budget.spend(self._judging)) if self._judging else None
        self._outcome, self._line = verdict or ("undecided", ())
        if verdict:
            self._judging = None
            self.session.analysis.add_win(game.position, self._line)
        if self._outcome == "undecided" and not self._best_try:
            self._best_try = yield from coach.suggest(observation_of(game))
        if not self._line and self._past.progress < 1:
            yield from self._past.search()

    def _look_longer(self) -> None:
        """Take up the search where it stopped, with more to spend."""
        self._nodes *= _LONGER
        self._outcome, self._budget, self.work = "searching", Budget(self._nodes), self._search()

    def _go_back(self) -> None:
        """The timeline shows that table, and what it costs to return there."""
        self.session.push(Timeline(self.session, self._game, self._past.last_win), over=self._table)

    def _findings(self) -> Iterator[Text]:
        if self._outcome == "searching":
            yield _("Looking for a win…")
        elif self._line:
            yield ngettext(
                "There is a win from here in {count} move",
                "There is a win from here in {count} moves",
                len(self._line),
            )
        elif self._outcome == "lost":
            yield _("Every way of playing on has been ruled out")
            yield from self._about_the_past()
        else:
            yield _("That does not prove that there is none")
            if self._offers_a_try and self._best_try and self._best_try.chance is not None:
                chance = Percent.of(self._best_try.chance)
                yield _("By the cards in view, the coach’s chance is about {chance}", chance=chance)
            yield from self._about_the_past()

    def _about_the_past(self) -> Iterator[Text]:
        if (last_win := self._past.last_win) is None:
            yield _("Looking for a win…") if self.work else _("No earlier position has a known win")
            return
        yield _("Last known win: {moment}", moment=moment(self._game, last_win))
        if self.work:
            yield _("A later one may still be found")
        if self._game.setup.recorded:
            yield _("A win from there counts as assisted")
        steps = len(self._game.line) - last_win
        if self._game.can_undo(steps):
            yield ngettext("Going back takes {count} undo", "Going back takes {count} undos", steps)
        else:
            yield _("That is before a completed run, so going back counts as a restart")


def _can_i_win(session: Session, _request: Plain) -> Answer | None:
    table, game = table_of(session), unfinished_game(session)
    if game.position.unknown:
        session.push(Sampling(session, _FIRST_LOOK), over=table)
        return None
    return with_solver(session, game, lambda: session.push(Winnability(session), over=table))


ROUTES: Final = {"canIWin": _can_i_win}
