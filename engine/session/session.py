"""What the engine remembers between requests: the profile, and the searches under way."""

from collections.abc import Mapping
from typing import Final, Literal, Protocol, TypeVar

from engine.errors import RefusedError
from engine.game import Game
from engine.saves.formats import LONGEST_TIME
from engine.saves.profile import Profile
from engine.saves.store import Store
from engine.search import Dice, Search
from engine.session.aids.dealer import Dealer
from engine.session.aids.endgame import Endgame
from engine.session.aids.wins import KnownWins
from engine.solver import NODES_PER_SECOND
from engine.view import messages
from engine.view.messages import Answer, Envelope, Question, Reply
from engine.view.table import view, words_for
from engine.view.words import Words

_Task = Literal["aid", "endgame", "dealer"]
_MOST_URGENT_FIRST: tuple[_Task, ...] = ("aid", "endgame", "dealer")
_NODES_A_SLICE: Final = NODES_PER_SECOND // 400
"""A search may pause more often than is worth a trip across the bridge."""


class Aid(Protocol):
    """Something that the player asked to be worked out. One is open at a time."""

    def search(self) -> Search[None]: ...

    def view(self, words: Words) -> messages.Aid: ...


A = TypeVar("A", bound=Aid)


class UnconfirmedError(Exception):
    """The request needs a yes first. The page asks, and sends it again."""

    def __init__(self, question: Question) -> None:
        super().__init__(question["title"])
        self.question = question


def say(
    tone: Literal["result", "refusal", "notice", "warning"],
    text: str,
    columns: tuple[int, ...] = (),
) -> Answer:
    return {"message": {"tone": tone, "text": text, "columns": list(columns)}}


class Session:
    def __init__(self, entries: Mapping[str, object], seed: int, release: str) -> None:
        self.profile = Profile(Store(entries))
        self.dice = Dice(seed)
        self.dealer = Dealer(self.profile.store, self.dice, release)
        self.wins = KnownWins()
        self.endgame = Endgame()
        self.aid: Aid | None = None
        self.now = 0
        self._confirmed = False
        self._searches: dict[_Task, Search[None]] = {}
        self.watch_position()

    @property
    def game(self) -> Game:
        if self.profile.game is None:
            raise RefusedError("Start a game first")
        return self.profile.game

    @property
    def words(self) -> Words:
        return words_for(self.profile)

    def receive(self, envelope: Envelope) -> None:
        self.now, self._confirmed = envelope["now"], envelope["confirmed"]
        game = self.profile.game
        if game and game.setup.id == envelope["game"] and game.under_way:
            game.elapsed_ms = min(max(game.elapsed_ms, envelope["elapsedMs"]), LONGEST_TIME)

    def confirm(self, title: str, text: str, yes: str) -> None:
        """Stop here and ask, unless the player has already said yes."""
        if not self._confirmed:
            raise UnconfirmedError({"title": title, "text": text, "yes": yes})

    def assist(self, why: str) -> None:
        """Mark the game as assisted, asking the first time."""
        game = self.game
        if game.assisted or game.won or game.setup.practice:
            return
        consequence = "A win still counts, but is marked and cannot set a best."
        self.confirm("Make this game assisted?", f"{why} {consequence}", "Continue")
        game.assisted = True
        self.profile.save_header()

    def start(self, game: Game) -> None:
        self.profile.start(game, self.now)
        self.wins = KnownWins()
        self._searches.clear()
        self.watch_position()

    def watch_position(self, *, still_futile: bool = False) -> None:
        """Drop what was being worked out for the last position, and look at the present one."""
        self.open_aid(None)
        self.endgame = Endgame(futile=still_futile)
        self._searches.pop("endgame", None)
        game = self.profile.game
        if game and not game.position.stock and game.status == "playing" and not still_futile:
            self._searches["endgame"] = self.endgame.search(game.position)
        if "dealer" not in self._searches and (wanted := self.dealer.missing(game)):
            self._searches["dealer"] = self.dealer.find_all(wanted)

    def open_aid(self, aid: Aid | None) -> None:
        """Show `aid`, and give it the time that it needs."""
        self.aid = aid
        self._searches.pop("aid", None)
        if aid:
            self._searches["aid"] = aid.search()

    def current(self, kind: type[A]) -> A:
        if not isinstance(self.aid, kind):
            raise RefusedError("The table has changed since then")
        return self.aid

    def work(self) -> None:
        """Run one short slice of the most urgent search."""
        task = next((task for task in _MOST_URGENT_FIRST if task in self._searches), None)
        if task is None:
            return
        spent = 0
        for nodes in self._searches[task]:
            spent += max(1, nodes)
            if spent >= _NODES_A_SLICE:
                return
        del self._searches[task]

    def reply(self, answer: Answer, *, routine: bool) -> Reply:
        store = self.profile.store
        return {
            **answer,
            "view": view(self.profile) if store.changed or not routine else None,
            "findings": {
                "aid": self.aid.view(self.words) if self.aid else None,
                "canFinish": bool(self.endgame.finish),
                "noUsefulMoves": self.endgame.futile,
            },
            "writes": store.take_writes(),
            "busy": bool(self._searches),
        }
