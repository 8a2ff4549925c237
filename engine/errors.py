"""The one way the engine says no."""

from engine.text import Text, Value


class RefusedError(ValueError):
    """An action or an input was turned down, and nothing changed.

    The message is written for the player. `columns` are the ones to blame, if any.
    """

    def __init__(self, message: str, columns: tuple[int, ...] = ()) -> None:
        super().__init__(message)
        values: dict[str, Value] = {"text": message}
        self.text = message if isinstance(message, Text) else Text("{text}", None, values)
        self.columns = columns


def quoted(text: str, limit: int = 30) -> str:
    """Outside text, made short and printable enough to stand in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return f'"{shown}..."' if len(text) > limit else f'"{shown}"'
