"""The page's key-value store as the engine sees it: entries in, a batch of writes out."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from engine.errors import RefusedError
from engine.saves.fields import Fields, parse_json
from engine.saves.formats import FORMAT, Json, check_format
from engine.text import Text, _

T = TypeVar("T")
Writes = dict[str, str | None]
"""New text for each key that changed, or None to delete it."""


class Store:
    def __init__(self, entries: Mapping[str, object]) -> None:
        self.entries = {
            key: value if isinstance(value, str) else json.dumps(value)
            for key, value in entries.items()
        }
        self.faults: list[Text] = []
        """Why anything had to be set aside while loading."""
        self._writes: Writes = {}

    def keys(self, folder: str) -> list[str]:
        """The keys `folder/0`, `folder/1` and so on, in numerical order."""
        keys = (key for key in self.entries if key.startswith(f"{folder}/"))
        return sorted(keys, key=lambda key: (len(key), key))

    def read(self, key: str, what: Text) -> Fields:
        if key not in self.entries:
            raise RefusedError(_("{part} is missing", part=what))
        fields = Fields(parse_json(self.entries[key], what), what)
        check_format(fields)
        return fields

    def write(self, key: str, value: Json) -> None:
        self.write_text(key, json.dumps({"format": FORMAT, **value}, separators=(",", ":")))

    def write_text(self, key: str, text: str) -> None:
        if self.entries.get(key) != text:
            self.entries[key] = self._writes[key] = text

    def delete(self, keys: Iterable[str]) -> None:
        for key in keys:
            if self.entries.pop(key, None) is not None:
                self._writes[key] = None

    def load(self, keys: list[str], reader: Callable[[], T]) -> T | None:
        """Read the part that these keys hold. If it is damaged, only that part is set aside."""
        if not any(key in self.entries for key in keys):
            return None
        try:
            return reader()
        except RefusedError as error:
            self._set_aside(keys, error.text)
            self.faults.append(error.text)
            return None

    def _set_aside(self, keys: Iterable[str], reason: str) -> None:
        """Move unreadable entries, unchanged, to where nothing overwrites them."""
        kept = {key: self.entries[key] for key in keys if key in self.entries}
        number = 0
        while f"aside/{number}" in self.entries:
            number += 1
        self.write(f"aside/{number}", {"reason": reason, "entries": kept})
        self.delete(kept)

    @property
    def changed(self) -> bool:
        return bool(self._writes)

    def take_writes(self) -> Writes:
        writes, self._writes = self._writes, {}
        return writes
