"""The timeline: any table of the game, free to look at, with its bookmarks and the lines left."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from engine import rules
from engine.actions import Line
from engine.branches import Tree, shared
from engine.core.position import Position
from engine.errors import RefusedError
from engine.game import Game
from engine.protocol.modes import LineView, TimelineView
from engine.protocol.replies import Answer
from engine.protocol.requests import Plain, Request
from engine.search import Search
from engine.session.jumps import go_to, priced
from engine.session.mode import Choice
from engine.session.play.table import table_of, unfinished_game
from engine.session.playback import ShownTable
from engine.session.session import Session
from engine.text import Text, _
from engine.view.words import say, words

_MOST_LEFT: Final = 3


class _Branch(NamedTuple):
    name: Text
    line: Line
    positions: list[Position]
    fork: int
    """How many plays it shares with the game's line."""
    opens_at: int


class Timeline(ShownTable):
    def __init__(self, session: Session, game: Game, opens_at: int | None = None) -> None:
        super().__init__(session, game, game.history)
        self._tree, here = Tree(game.log), len(game.line)
        self._branch = _Branch(_("This line"), tuple(game.line), game.history, here, here)
        self._branches: list[_Branch] = []
        self._marked: list[Line] = []
        self._bookmarks: list[int] = []
        self.step = here if opens_at is None else opens_at
        self.work = self._find_branches()
        self.run_slice()

    def handle(self, request: Request) -> Answer | None:
        if request["type"] == "seek" and "line" in request:
            self._choose(self._branches[request["line"]])
        return {} if request["type"] == "timeline" else super().handle(request)

    def choices(self) -> Iterable[Choice]:
        """From the steps alone, so that a step costs the same in a game of any length."""
        fork, label = min(self.step, self._branch.fork), _("Play from here")
        undos = len(self.game.line) - fork
        if points := undos + self.step - fork:
            within_rules = self.game.can_undo(undos)
            yield Choice(
                priced(label, points) if within_rules else _("Restart, and replay to here"),
                lambda: go_to(self.session, self._branch.line[: self.step]),
            )

    def view(self) -> TimelineView:
        is_now = self.step == self._branch.fork == len(self.game.line)
        title = _("Step {step} of {steps}", step=self.step, steps=self.steps)
        lines = list(map(self._line_view, range(len(self._branches))))
        return {
            "kind": "timeline",
            "id": self.id,
            "scene": {**self.scene(len(self.game.log)), "score": self.game.score},
            "step": self.step,
            "steps": self.steps,
            "graph": {
                "percents": [],
                "deals": self.deals,
                "runs": self.runs,
                "bookmarks": self._bookmarks,
                "mistakes": [],
            },
            "title": words(_("You are here. Looking back is free") if is_now else title),
            "lines": lines if lines[1:] else [],
            "percent": int(100 * self._tree.progress) if self.work else None,
            "buttons": self.buttons(),
        }

    def _find_branches(self) -> Search[None]:
        game, tree = self.game, self._tree
        yield from tree.grow()
        whole = (*game.line, *game.undone)
        self._marked = list(dict.fromkeys(map(tree.line_at, game.bookmarks)))
        branches = [(yield from self._replayed(self._branch.name, whole, len(game.line)))]
        for number, line in enumerate(self._marked, start=1):
            name = _("Bookmark {number}", number=number)
            is_on_it = whole[: len(line)] == line
            on_it = branches[0]._replace(name=name, opens_at=len(line))
            branches.append(
                on_it if is_on_it else (yield from self._replayed(name, line, len(line)))
            )
        for line in (yield from tree.left([whole, *self._marked], _MOST_LEFT)):
            branches.append((yield from self._replayed(_("A line you left"), line, len(line))))
        self._branches = branches
        self._choose(branches[0])

    def _replayed(self, name: Text, line: Line, opens_at: int) -> Search[_Branch]:
        fork = shared(line, self.game.line)
        positions = self.game.history[: fork + 1]
        for play in line[fork:]:
            positions.append(rules.play(positions[-1], play))
            yield 1
        return _Branch(name, line, positions, fork, opens_at)

    def _choose(self, branch: _Branch) -> None:
        self._branch = branch
        self.show(branch.positions)
        self._bookmarks = [len(line) for line in self._marked if branch.line[: len(line)] == line]

    def _line_view(self, number: int) -> LineView:
        branch = self._branches[number]
        start, end = branch.positions[0], branch.positions[branch.opens_at]
        reach = _(
            "Turned {cards} · Runs {runs} · Deals {deals}",
            cards=start.hidden_count - end.hidden_count,
            runs=len(end.runs),
            deals=len(start.stock) - len(end.stock),
        )
        return {
            "name": words(branch.name),
            "reach": words(reach),
            "chosen": branch is self._branch,
            "request": {"type": "seek", "mode": self.id, "line": number, "step": branch.opens_at},
        }


def _playable(session: Session) -> Game:
    game = unfinished_game(session)
    if not table_of(session).can_analyse:
        raise RefusedError(_("There is no timeline here. Undo takes a move back"))
    return game


def _open(session: Session, _request: Plain) -> None:
    if not (game := _playable(session)).log:
        raise RefusedError(_("There is nothing to undo"))
    session.push(Timeline(session, game), over=table_of(session))


def _bookmark(session: Session, _request: Plain) -> Answer:
    _playable(session).set_bookmark()
    return say("notice", _("Bookmark set. The timeline leads back here"))


ROUTES: Final = {"timeline": _open, "bookmark": _bookmark}
