"""The reply that carries it all."""

from typing import Literal, TypedDict

from engine.protocol.findings import Findings
from engine.protocol.view import Scene, View
from engine.protocol.words import Words

Tone = Literal["result", "refusal", "notice", "warning"]
"""A result is only read out; a notice passes; a warning waits to be seen."""


class Message(TypedDict):
    tone: Tone
    text: Words
    columns: list[int]


class RecentGame(TypedDict):
    score: int
    won: bool
    assisted: bool


class RecordSheet(TypedDict):
    suits: int
    played: int
    wins: int
    assistedWins: int
    winPercent: int | None
    bestScore: int | None
    fewestMoves: int | None
    bestTimeMs: int | None
    streak: int
    bestStreak: int
    recent: list[RecentGame]
    daysWon: list[str]


class Answer(TypedDict, total=False):
    """The part of a reply that depends on what was asked."""

    steps: list[Scene]
    """Scenes to pass through on the way to the view's."""
    message: Message
    records: list[RecordSheet]
    backup: str


class Reply(Answer):
    view: View | None
    findings: Findings | None
    """Each is whole, or None after a slice of work or a seek that changed nothing in it."""
    writes: dict[str, str | None]
    busy: bool
    """Whether a search is waiting for `work` requests."""
