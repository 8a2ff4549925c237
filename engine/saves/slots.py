"""The saved games, one to a slot, and which of them is on the table."""

from functools import partial
from typing import Final, get_args

from engine.actions import format_actions
from engine.game import Game, Slot
from engine.saves import formats
from engine.saves.store import Store
from engine.text import _

SLOTS: Final[tuple[Slot, ...]] = get_args(Slot)

_PAGE: Final = 200
"""Actions are stored in pages, so that a write costs the same however long the game is."""


class Slots:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.games: dict[Slot, Game] = {}
        self._saved_actions: dict[Slot, int] = {}
        self.active = store.load(["active"], self._read_active) or "main"
        found = {slot: store.load(self._keys(slot), partial(self._read, slot)) for slot in SLOTS}
        for slot, game in found.items():
            if game and game.setup.slot == slot:
                self.games[slot], self._saved_actions[slot] = game, len(game.log)
            elif game and not found[game.setup.slot]:  # Format 1 had one slot for every kind.
                store.delete(self._keys(slot))
                self.put(game)
                self.show(game.setup.slot)
        if self.active not in self.games:
            self.active = self._first_in_use()

    def put(self, game: Game) -> None:
        """Store a game in place of any other in its slot. `session.leaving` decides if it may."""
        slot = game.setup.slot
        self.games[slot], self._saved_actions[slot] = game, 0
        self._store.delete(self._keys(slot)[1:])
        self.save(game)

    def remove(self, slot: Slot) -> None:
        """Forget a slot's game, and turn to another. `session.leaving` decides if it may."""
        del self.games[slot]
        self._store.delete(self._keys(slot))
        self.show(self._first_in_use())

    def show(self, slot: Slot) -> None:
        if slot != self.active or "active" in self._store.entries:
            self._store.write("active", {"slot": slot})
        self.active = slot

    def save(self, game: Game) -> None:
        """Write what has changed."""
        slot = game.setup.slot
        folder = _folder(slot)
        self._store.write(f"{folder}game", formats.write_game(game))
        if self._saved_actions[slot] < len(game.log):
            for start in range(self._saved_actions[slot] // _PAGE * _PAGE, len(game.log), _PAGE):
                page = format_actions(game.log[start : start + _PAGE])
                self._store.write_text(f"{folder}log/{start // _PAGE}", page)
            self._saved_actions[slot] = len(game.log)

    def _first_in_use(self) -> Slot:
        return next((slot for slot in SLOTS if slot in self.games), "main")

    def _keys(self, slot: Slot) -> list[str]:
        return [f"{_folder(slot)}game", *self._store.keys(f"{_folder(slot)}log")]

    def _read(self, slot: Slot) -> Game:
        header, *pages = self._keys(slot)
        fields = self._store.read(header, _("The saved game"))
        return formats.read_game(fields, [self._store.entries[page] for page in pages])

    def _read_active(self) -> Slot:
        return self._store.read("active", _("The saved game")).choice("slot", SLOTS)


def _folder(slot: Slot) -> str:
    return "" if slot == "main" else f"{slot}/"
