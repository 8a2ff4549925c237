"""Finds the next deals ahead of time, so that New Game does not wait."""

from typing import Final, Literal

from engine import coach, rules, solver
from engine.cards import DIFFICULTIES
from engine.deals import LAST_DEAL, opening
from engine.errors import RefusedError
from engine.game import Game
from engine.protocol.findings import DealingAid
from engine.saves.store import Store
from engine.search import Dice, Search
from engine.text import _
from engine.view.narrator import Narrator
from engine.view.words import words

Kind = Literal["proven", "fair"]
"""The solver wins a proven deal. The coach wins a fair one, with no undo and no peeking."""

_KINDS: Final[tuple[Kind, ...]] = ("proven", "fair")
_KEY: Final = "upcoming"
_SETTLED_IN_MS: Final = 20_000
_NODES_A_PROOF: Final = 3 * solver.NODES_PER_SECOND


class DealPool:
    def __init__(self, store: Store, dice: Dice, release: str) -> None:
        self._store, self._dice, self._release = store, dice, release
        self._ready: dict[str, int] = {}
        try:
            self._load()
        except RefusedError:
            self._ready = {}  # Nothing of the player's is lost: they are simply found again.

    def ready(self, kind: Kind, suits: int) -> int | None:
        return self._ready.get(f"{kind}{suits}")

    def use(self, kind: Kind, suits: int) -> None:
        del self._ready[f"{kind}{suits}"]
        self._save()

    def missing(self, game: Game | None) -> list[tuple[Kind, int]]:
        """The deals worth finding ahead of time that are not ready."""
        wanted: list[tuple[Kind, int]] = [("proven", suits) for suits in DIFFICULTIES]
        # A fair deal costs far more battery: find only the likely one, and not for a mere glance.
        if game and game.elapsed_ms >= _SETTLED_IN_MS:
            wanted.append(("fair", game.setup.suits))
        return [(kind, suits) for kind, suits in wanted if f"{kind}{suits}" not in self._ready]

    def find_all(self, wanted: list[tuple[Kind, int]]) -> Search[None]:
        for kind, suits in wanted:
            yield from self.find(kind, suits)

    def find(self, kind: Kind, suits: int) -> Search[None]:
        while f"{kind}{suits}" not in self._ready:
            number = 1 + self._dice.below(LAST_DEAL)
            position = opening(suits, number)
            if kind == "fair":
                line = yield from coach.play_out(suits, position)
            else:
                line = (yield from solver.solve(position, nodes=_NODES_A_PROOF)) or ()
            if rules.is_won(rules.play_line(position, line)):
                self._ready[f"{kind}{suits}"] = number
                self._save()

    def _load(self) -> None:
        fields = self._store.read(_KEY, _("The saved game"))
        # Another release's coach may play differently, and lose a deal that this one wins.
        if fields.text("release") == self._release:
            names = (f"{kind}{suits}" for kind in _KINDS for suits in DIFFICULTIES)
            self._ready = {n: fields.whole(n, 1, LAST_DEAL) for n in names if fields.has(n)}

    def _save(self) -> None:
        self._store.write(_KEY, {"release": self._release, **self._ready})


class Dealing:
    """The player is waiting for a deal that was not ready."""

    def __init__(self, pool: DealPool, kind: Kind, suits: int) -> None:
        self._pool = pool
        self.kind: Kind = kind
        self.suits = suits

    def search(self) -> Search[None]:
        return self._pool.find(self.kind, self.suits)

    def view(self, _narrator: Narrator) -> DealingAid:
        text = (
            _("Finding a deal that the coach can win…")
            if self.kind == "fair"
            else _("Finding a deal that can be won…")
        )
        return {"kind": "dealing", "text": words(text)}
