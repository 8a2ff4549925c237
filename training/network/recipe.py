"""Generations of playing and learning. Each step is seeded and saved, so a run that is killed and
resumed ends with the same network as one that is not.
"""

import io
import pickle
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch

from training.deals import random_deal
from training.games import QUICK
from training.network.learning import learn, mean_losses
from training.network.model import Model
from training.network.quantize import to_bytes
from training.network.selfplay import Lesson, Player, self_play
from training.run_folder import write_whole
from training.workers import Map

SUITS = (1, 2, 2, 4, 4)
"""The difficulties in turn. Easy is so seldom lost that it teaches least."""
GAMES_A_FILE = 25
HOLD_OUT_EVERY = 9
RIVALS = QUICK.candidates - 1


class Settings(NamedTuple):
    seed: int
    games: int
    epochs: int
    rate: float
    width: int
    summary_width: int


class Run:
    def __init__(self, folder: Path, settings: Settings, run: Map[Lesson]) -> None:
        self._folder, self._settings, self._map = folder, settings, run
        torch.set_num_threads(1)  # Sums then keep their order, whatever the number of cores.
        torch.manual_seed(settings.seed)
        self.model = Model(settings.width, settings.summary_width)
        self._optimiser = torch.optim.AdamW(self.model.parameters(), weight_decay=0.02, fused=True)
        self._epochs_done = 0
        self._checkpoint = folder / "checkpoint.pt"
        if self._checkpoint.exists():
            self._epochs_done, model, optimiser = torch.load(self._checkpoint)
            self.model.load_state_dict(model)
            self._optimiser.load_state_dict(optimiser)

    def train(self, teacher: bytes | None, generations: int) -> Path:
        """The last generation's file. The teacher plays the first, or else the weights alone do."""
        player = Player(teacher, RIVALS if teacher else 0)
        for generation in range(1, generations + 1):
            path = self._folder / f"generation-{generation}.nnue"
            if not path.exists():
                self._learn(generation, self._play(generation, player))
                write_whole(path, to_bytes(self.model))
            player = Player(path.read_bytes())
        return path

    def _play(self, generation: int, player: Player) -> list[Lesson]:
        random = Random(f"{self._settings.seed} deals {generation}")
        games = [(SUITS[n % len(SUITS)], random_deal(random)) for n in range(self._settings.games)]
        paths = {
            start: self._folder / f"games-{generation}-{start}.pickle"
            for start in range(0, len(games), GAMES_A_FILE)
        }
        missing = {
            path: games[start : start + GAMES_A_FILE]
            for start, path in paths.items()
            if not path.exists()
        }
        to_play = [game for some in missing.values() for game in some]
        played = iter(self._map(partial(self_play, player), to_play))
        for path, some in missing.items():
            write_whole(path, pickle.dumps([next(played) for _ in some]))
        lessons = [lesson for path in paths.values() for lesson in pickle.loads(path.read_bytes())]
        won = sum(lesson.won for lesson in lessons)
        print(
            f"Generation {generation}: {won:,} of {len(lessons):,} games turned every card",
            flush=True,
        )
        return lessons

    def _learn(self, generation: int, lessons: list[Lesson]) -> None:
        # Whole games are held out, since the choices of one game are much alike.
        held_out = [choice for lesson in lessons[::HOLD_OUT_EVERY] for choice in lesson.choices]
        kept = [c for n, lesson in enumerate(lessons) if n % HOLD_OUT_EVERY for c in lesson.choices]
        epochs = self._settings.epochs
        while self._epochs_done < generation * epochs:
            epoch = self._epochs_done % epochs
            for group in self._optimiser.param_groups:
                group["lr"] = self._settings.rate * (1 - epoch / epochs)
            random = Random(f"{self._settings.seed} order {self._epochs_done}")
            learn(self.model, self._optimiser, random.sample(kept, len(kept)))
            self._epochs_done += 1
            self._save()
            outcome, distance = mean_losses(self.model, held_out)
            teacher = f", distance from the teacher {distance:.4f}" if distance else ""
            print(f"  epoch {epoch + 1}: held-out loss {outcome:.4f}{teacher}", flush=True)

    def _save(self) -> None:
        file = io.BytesIO()
        torch.save((self._epochs_done, self.model.state_dict(), self._optimiser.state_dict()), file)
        write_whole(self._checkpoint, file.getvalue())
