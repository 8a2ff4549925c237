"""The answer to "Can I still win?" while a typed table has cards that are not known."""

from collections.abc import Iterable, Iterator
from typing import Final

from engine import coach, solver
from engine.hinting import observation_of
from engine.search import Search
from engine.session.hints import open_hints
from engine.session.mode import Choice, Dialog
from engine.session.play.table import table_of, unfinished_game
from engine.session.session import Session
from engine.solver.sampling import SAMPLES, samples
from engine.tables import Table
from engine.text import Text, _, ngettext, sentences

_LONGER: Final = 4
_MOST_LOOKS: Final = 3


class Sampling(Dialog):
    def __init__(self, session: Session, nodes: int) -> None:
        """All the samples together get `nodes`, at the first look."""
        super().__init__(session)
        self._table, self._game = table_of(session), unfinished_game(session)
        self._nodes, self._looks = nodes // SAMPLES, 1
        self._outcomes: dict[int, str] = {}
        self._at = 0
        self._plan: Text | None = None
        self._is_dead_end = self._game.status == "stuck"
        self.work = None if self._is_dead_end else self._search()

    @property
    def title(self) -> Text:
        if self._is_dead_end:
            return _("Not from here")
        return _("Can I still win?") if self.work else _("A sampled answer")

    @property
    def text(self) -> Text:
        return sentences(*self._findings())

    @property
    def progress(self) -> float:
        return self._at / SAMPLES

    def choices(self) -> Iterable[Choice]:
        if self._count("undecided") and not self.work and self._looks < _MOST_LOOKS:
            yield Choice(_("Look longer"), self._look_longer)
        if self._plan:
            yield Choice(_("Hint"), lambda: open_hints(self.session))
        yield Choice(_("Play on"), self.back)

    def _count(self, outcome: str) -> int:
        return list(self._outcomes.values()).count(outcome)

    def _search(self) -> Search[None]:
        game = self._game
        self._is_dead_end = yield from solver.no_useful_moves(game.position, nodes=self._nodes)
        if self._is_dead_end:
            return
        for self._at, position in enumerate(samples(Table(game.setup.suits, game.position))):
            if self._outcomes.get(self._at, "undecided") == "undecided":
                verdict = yield from solver.judge(position, nodes=self._nodes)
                self._outcomes[self._at] = verdict.outcome
        if not (self._plan or game.unnamed):
            hint = yield from coach.suggest(observation_of(game))
            self._plan = (
                self._table.narrator.retell(hint.reason, game.position) if hint.plan else None
            )

    def _look_longer(self) -> None:
        self._nodes, self._looks, self._at = self._nodes * _LONGER, self._looks + 1, 0
        self.work = self._search()

    def _findings(self) -> Iterator[Text]:
        if self._is_dead_end:
            yield _("No card can be turned and no run completed, whatever is hidden")
            return
        if not self._outcomes:
            yield _("Looking for a win…")
            return
        yield ngettext(
            "Won in {won} of {count} way that the hidden cards could lie",
            "Won in {won} of {count} ways that the hidden cards could lie",
            len(self._outcomes),
            won=self._count("winnable"),
        )
        if undecided := self._count("undecided"):
            yield _("Not decided: {number}", number=undecided)
        yield _("This is a random sample, and the solver saw every card in each")
        if self._plan:
            yield _("The coach’s plan: {plan}", plan=self._plan)
