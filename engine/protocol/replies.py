"""The reply that carries it all."""

from typing import Literal, TypedDict

from engine.coach import Idea
from engine.protocol.modes import ModeView
from engine.protocol.requests import TappedTable
from engine.protocol.view import CardsLeft, LessonView, Scene, View
from engine.protocol.words import Sentence

Tone = Literal["result", "refusal", "notice", "warning"]
"""A result is only read out; a notice passes; a warning waits to be seen."""


class Message(TypedDict):
    tone: Tone
    text: Sentence
    columns: list[int]


class SharedWin(TypedDict):
    link: str
    boast: Sentence


class PastGame(TypedDict):
    id: str
    title: Sentence
    won: bool
    assisted: bool
    score: int
    moves: int
    elapsedMs: int
    endedAt: int
    canReview: bool
    share: SharedWin | None


class Bar(TypedDict):
    """One step of a trend: a mean over the games `first` to `last`, counted from 1."""

    first: int
    last: int
    mean: int


class RecordSheet(TypedDict):
    suits: int
    played: int
    wins: int
    assistedWins: int
    winsWithoutUndo: int | None
    uncountedWins: int
    """Those of format 1, which may or may not have used undo."""
    winPercent: int | None
    bestScore: int | None
    fewestMoves: int | None
    bestTimeMs: int | None
    streak: int
    bestStreak: int
    winTrend: list[Bar]
    gamesToTrend: int
    accuracyTrend: list[Bar]


class DailyDeal(TypedDict):
    suits: int
    day: str


class DailySheet(TypedDict):
    streak: int
    wonToday: list[int]
    """The difficulties at which today's deal has been won."""
    won: dict[str, list[int]]
    """The same for every day that has a win."""
    trophies: list[str]
    """The months, as 2027-01, of which every day has been won."""
    underWay: DailyDeal | None


class HabitView(TypedDict):
    idea: Idea
    name: Sentence
    text: Sentence
    """Its count and its trend."""


class LearnSheet(TypedDict):
    five: Sentence
    """How today's five stand."""
    rating: int | None
    """None before the first puzzle."""
    habits: list[HabitView]
    noHabits: Sentence | None
    offersNudge: bool
    lessons: list[LessonView]


class UnseenSheet(CardsLeft):
    deals: list[list[str]]
    """The faces of the deals that undo has shown, the next first."""


class DraftCheck(TypedDict):
    left: CardsLeft
    excess: Sentence | None
    """Why no more cards could make it a table."""
    ready: bool
    deals: int
    rest: Sentence
    """The deals left and the completed runs, whether given or worked out."""


class TextFault(TypedDict):
    text: Sentence
    line: int | None
    word: str
    """In lower case, or empty if the whole line is to blame."""


class Reading(TypedDict):
    """What a text comes to. Nothing is played until the player has seen it."""

    table: TappedTable | None
    doubt: Sentence | None
    """What the player must confirm or add, since it would be a guess."""
    faults: list[TextFault]


class SharedPosition(TypedDict):
    link: str
    text: str


class Answer(TypedDict, total=False):
    """The part of a reply that depends on what was asked."""

    toTable: bool
    """Something has been put on the table, so the screens that cover it should close."""
    steps: list[Scene]
    """Scenes to pass through on the way to the view's."""
    message: Message
    records: list[RecordSheet]
    history: list[PastGame]
    daily: DailySheet
    par: Sentence
    unseen: UnseenSheet
    draft: DraftCheck
    reading: Reading
    position: SharedPosition
    learn: LearnSheet
    backup: str


Outcome = Literal["done", "refused", "asking", "pending"]


class Reply(Answer):
    outcome: Outcome
    view: View | None
    modes: list[ModeView] | None
    """Those in sight, the lowest first: at most one panel, and then any dialogs.

    This and the view are each whole, or None if they are as in the last reply that had them.
    """
    writes: dict[str, str | None]
    busy: bool
    """Whether a search is waiting for `work` requests."""
