"""All that a player keeps: the game, the records and the settings, each change written through.

Actions and results are stored in pages, so that a write costs the same however many there are.
"""

from collections.abc import Callable, Iterable
from typing import Final

from engine.actions import format_actions
from engine.errors import RefusedError
from engine.game import Game
from engine.records import Records, Result, result_of
from engine.saves import formats
from engine.saves.store import Store
from engine.settings import DEFAULTS, Settings

_ACTIONS_A_PAGE: Final = 200
_RESULTS_A_PAGE: Final = 100


class Profile:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.game: Game | None = None
        self.records = Records()
        self.settings = DEFAULTS
        self.faults: list[str] = []
        """Why anything had to be set aside while loading."""
        self._saved_actions = 0
        self._load(["settings"], self._load_settings)
        self._load(["game", *store.keys("log")], self._load_game)
        self._load_records()

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.store.write("settings", dict(settings))

    def start(self, game: Game, now: int) -> None:
        """Put `game` on the table. A different game that was under way counts as a loss."""
        old = self.game
        if old and old.at_stake and old.setup.id != game.setup.id:
            self.add_results([result_of(old, now)])
        self.game, self._saved_actions = game, 0
        self.store.delete(self.store.keys("log"))
        self.save_game(now)

    def save_game(self, now: int) -> None:
        """Write what has changed. A win joins the records in the same batch of writes."""
        game = self.game
        if game is None:
            return
        if game.won and self._saved_actions < len(game.log) and not game.setup.practice:
            self.add_results([result_of(game, now)])
        self.save_header()
        first_page = self._saved_actions // _ACTIONS_A_PAGE
        for start in range(first_page * _ACTIONS_A_PAGE, len(game.log), _ACTIONS_A_PAGE):
            actions = game.log[start : start + _ACTIONS_A_PAGE]
            self.store.write_text(f"log/{start // _ACTIONS_A_PAGE}", format_actions(actions))
        self._saved_actions = len(game.log)

    def save_header(self) -> None:
        """Write a change to the game that is not an action, such as its plan."""
        if self.game:
            self.store.write("game", formats.write_game(self.game))

    def add_results(self, results: Iterable[Result]) -> int:
        """Record results, and say how many were new."""
        changed = self.records.add(results)
        self._write_results(changed)
        return len(changed)

    def reset_records(self) -> None:
        self.records = Records()
        self.store.delete(self.store.keys("results"))

    def _write_results(self, places: Iterable[int]) -> None:
        for page in sorted({place // _RESULTS_A_PAGE for place in places}):
            results = self.records.results[page * _RESULTS_A_PAGE : (page + 1) * _RESULTS_A_PAGE]
            self.store.write(f"results/{page}", {"results": [*map(formats.write_result, results)]})

    def _load(self, keys: list[str], load: Callable[[str], None]) -> None:
        """Load one part from its first key. If it is damaged, only that part is set aside."""
        if not any(key in self.store.entries for key in keys):
            return
        try:
            load(keys[0])
        except RefusedError as error:
            self.store.set_aside(keys, str(error))
            self.faults.append(str(error))

    def _load_settings(self, key: str) -> None:
        self.settings = formats.read_settings(self.store.read(key, "The settings file"))

    def _load_game(self, key: str) -> None:
        pages = [self.store.entries[page] for page in self.store.keys("log")]
        self.game = formats.read_game(self.store.read(key, "The saved game"), pages)
        self._saved_actions = len(self.game.log)

    def _load_records(self) -> None:
        in_place = True

        def load_page(key: str) -> None:
            nonlocal in_place
            results = formats.read_results(self.store.read(key, "A page of the records"))
            in_place &= key == f"results/{len(self.records.results) / _RESULTS_A_PAGE:g}"
            in_place &= len(self.records.add(results)) == len(results) <= _RESULTS_A_PAGE

        for key in self.store.keys("results"):
            self._load([key], load_page)
        if not in_place:  # A lost page has shifted the rest, which later writes would overwrite.
            self.store.delete(self.store.keys("results"))
            self._write_results(range(len(self.records.results)))
