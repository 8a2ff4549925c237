"""What the player has asked to be worked out or shown. One task is open at a time."""

from typing import Protocol

from engine.protocol.findings import Aid
from engine.protocol.view import Scene
from engine.search import Search
from engine.view.narrator import Narrator


class Task(Protocol):
    def search(self) -> Search[None]:
        """Called each time that the task is opened, so it goes on from where it stopped."""

    def view(self, narrator: Narrator) -> Aid: ...


class ShownTable:
    """Stands in for the game's table, step by step. No card can be moved meanwhile."""

    def __init__(self, steps: int, step: int = 0) -> None:
        self.steps, self.step = steps, step
        self._scene: Scene | None = None

    def seek(self, step: int) -> None:
        self.step, self._scene = max(0, min(step, self.steps)), None

    def scene(self, narrator: Narrator) -> Scene:
        # Every slice of a search is answered with a view, so its scene is built only once.
        self._scene = self._scene or self._draw(narrator)
        return self._scene

    def _draw(self, narrator: Narrator) -> Scene:
        raise NotImplementedError
