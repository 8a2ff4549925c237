"""All that a player keeps: the games, the records and the settings, each change written through."""

from collections.abc import Iterable, Set

from engine.game import Game, Setup
from engine.saves import formats
from engine.saves.history import History
from engine.saves.records import Records, Result, result_of
from engine.saves.results import ResultPages
from engine.saves.slots import Slots
from engine.saves.store import Store
from engine.saves.training import Training
from engine.settings import DEFAULTS, Settings
from engine.text import _


class Profile:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.settings = store.load(["settings"], self._read_settings) or DEFAULTS
        self.slots = Slots(store)
        self.results = ResultPages(store)
        self.history = History(store, self.records)
        self.solved = store.load(["solved"], self._read_solved) or set()
        """The suits and number of each deal of which the solver has shown anything."""
        self.lessons_passed = store.load(["lessons"], self._read_lessons) or set()
        self.training = Training(store)

    @property
    def game(self) -> Game | None:
        """The one on the table."""
        return self.slots.games.get(self.slots.active)

    @property
    def records(self) -> Records:
        return self.results.records

    def games_of(self, setup: Setup) -> list[Game]:
        """The saved games of a deal that count in the records."""
        games = (game for game in self.slots.games.values() if game.setup.recorded)
        return [g for g in games if (g.setup.suits, g.setup.deal) == (setup.suits, setup.deal)]

    def change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.store.write("settings", dict(settings))

    def end_prompts(self) -> None:
        """The player is past needing a first game's tips."""
        self.change_settings({**self.settings, "prompts": False})

    def record(self, game: Game, now: int) -> None:
        """Count a game that has just been won or given up."""
        if game.setup.recorded and self.add_results([result_of(game, now)]):
            self.history.put(game)
            self.history.trim()

    def add_results(self, results: Iterable[Result]) -> int:
        """Say how many were new or better. The moves of an ending that is bettered go with it."""
        changed = self.results.add(results)
        self.history.forget(changed)
        return len(changed)

    def reset_records(self) -> None:
        self.results.reset()
        self.training.forget_games()
        self.history.trim()

    def mark_solved(self, deals: Set[tuple[int, int]]) -> None:
        if not deals <= self.solved:
            self.solved |= deals
            self.store.write("solved", {"deals": formats.write_deals(self.solved)})

    def pass_lessons(self, ids: Set[str]) -> None:
        """Ids that only a newer release knows are kept for it."""
        if not ids <= self.lessons_passed:
            self.lessons_passed |= ids
            self.store.write("lessons", {"passed": sorted(self.lessons_passed)})

    def _read_lessons(self) -> set[str]:
        return set(self.store.read("lessons", _("A page of the records")).texts("passed"))

    def _read_settings(self) -> Settings:
        return formats.read_settings(self.store.read("settings", _("The settings file")))

    def _read_solved(self) -> set[tuple[int, int]]:
        return formats.read_deals(self.store.read("solved", _("A page of the records")), "deals")
