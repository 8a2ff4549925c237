"""Sentences as they cross the bridge."""

from engine.cards import RANKS, SUIT_NAMES, rank_name
from engine.protocol import Answer, Tone, Words
from engine.text import Chip, Text, Value


def words(text: Text) -> Words:
    return str(Text(text.key, text.plural, {n: _spoken(v) for n, v in text.values.items()}))


def say(tone: Tone, text: Text, columns: tuple[int, ...] = ()) -> Answer:
    return {"message": {"tone": tone, "text": words(text), "columns": list(columns)}}


def _spoken(value: Value) -> Value:
    if isinstance(value, Chip):
        ranks = " to ".join(rank_name(RANKS.index(face[0]) + 1) for face in dict.fromkeys(value))
        suit = value.first[1]
        return f"{ranks} of {SUIT_NAMES[suit]}" if suit == value.last[1] else ranks
    if isinstance(value, list):
        return [*map(_spoken, value)]
    return words(value) if isinstance(value, Text) else value
