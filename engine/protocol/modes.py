"""What each mode shows. Its `id` goes with every request that is meant for it."""

from typing import Literal, TypedDict

from engine.protocol.requests import Request
from engine.protocol.view import Scene
from engine.protocol.words import Button, Sentence


class Pointer(TypedDict):
    """A move to point out on the table."""

    source: int
    target: int
    size: int


class Advice(TypedDict):
    text: Sentence
    spoken: Sentence
    cards: list[int]
    columns: list[int]
    """What the text names: cards by their ids, and columns."""
    move: Pointer | None
    deal: bool


class AdviceView(TypedDict):
    """The coach's hint, or a guide: along a winning line, to a card, or back from a jump."""

    kind: Literal["hint", "guide"]
    id: int
    advice: Advice | None
    """None while the coach thinks."""
    buttons: list[Button]


class DialogView(TypedDict):
    """A question to the player, the answer to one about the game, or the wait for a deal."""

    kind: Literal["question", "verdict", "dealing"]
    id: int
    title: Sentence
    text: Sentence
    searching: bool
    percent: int | None
    """How far the search has got, if that can be told."""
    buttons: list[Button]


class PlaybackView(TypedDict):
    """A line that is shown on the table, and not played."""

    kind: Literal["playback"]
    id: int
    scene: Scene
    step: int
    steps: int
    title: Sentence
    advice: Advice
    """The next action, and what it is for."""
    autoplay: bool


class MistakeView(TypedDict):
    step: int
    move: int
    """As the header counted."""
    size: Literal["slip", "mistake", "blunder"]
    label: Sentence


class Graph(TypedDict):
    percents: list[int]
    """How well the game stands at each step. Empty until it has been worked out."""
    deals: list[int]
    runs: list[int]
    """The steps that a deal, or the completing of a run, leads to."""
    bookmarks: list[int]
    mistakes: list[MistakeView]


class ReviewView(TypedDict):
    kind: Literal["review"]
    id: int
    scene: Scene
    step: int
    steps: int
    graph: Graph
    verdict: Sentence
    """On the whole game."""
    title: Sentence
    text: Sentence | None
    """At a mistake: that there was a better way or, once that may be told, what it was."""
    advice: Advice | None
    """What was played from here, or at a mistake the answer."""
    mistake: Advice | None
    """What was played, if it was a mistake."""
    percent: int | None
    """How far the grading has got, until it ends."""
    buttons: list[Button]


class LineView(TypedDict):
    name: Sentence
    reach: Sentence
    """How far it got."""
    chosen: bool
    request: Request


class TimelineView(TypedDict):
    kind: Literal["timeline"]
    id: int
    scene: Scene
    step: int
    steps: int
    graph: Graph
    title: Sentence
    lines: list[LineView]
    """The present line, bookmarks, and lines that were left. Empty if there is only the first."""
    percent: int | None
    """How far the search for those has got, until it ends."""
    buttons: list[Button]


ExerciseState = Literal["playing", "thinking", "passed", "failed"]


class ExerciseView(TypedDict):
    kind: Literal["exercise"]
    id: int
    state: ExerciseState
    heading: Sentence | None
    goal: Sentence | None
    text: Sentence
    advice: Advice | None
    buttons: list[Button]
    """The first leaves it."""


ModeView = ExerciseView | AdviceView | DialogView | PlaybackView | ReviewView | TimelineView
