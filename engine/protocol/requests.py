"""What the page asks of the engine."""

from typing import Literal, NotRequired, TypedDict

from engine.coach import Idea
from engine.game import Slot


class Open(TypedDict):
    """Load what was stored. It comes first, and again whenever the store changed under us."""

    type: Literal["open"]
    entries: dict[str, object]
    seed: int
    release: str


class Act(TypedDict):
    type: Literal["act"]
    action: str


class NewGame(TypedDict):
    type: Literal["newGame"]
    suits: int
    kind: Literal["proven", "fair", "daily", "number"]
    which: str
    """The date of a daily deal, or the number or link as it was typed."""


class OpenLink(TypedDict):
    type: Literal["openLink"]
    link: str


class ChangeSettings(TypedDict):
    type: Literal["changeSettings"]
    changes: dict[str, object]


class Back(TypedDict):
    """Close a mode. Like the two below, it is void if that mode has gone."""

    type: Literal["back"]
    mode: int


class Press(TypedDict):
    type: Literal["press"]
    mode: int
    button: str
    repeats: bool


class Seek(TypedDict):
    """Go to a step of the table that is being shown."""

    type: Literal["seek"]
    mode: int
    step: int
    line: NotRequired[int]
    """Another of the timeline's lines, to be shown first."""


class Find(TypedDict):
    """Point out the seen copies of a card, as "9S", or of a rank, as "9"."""

    type: Literal["find"]
    face: str


class Resume(TypedDict):
    """Put another of the saved games on the table."""

    type: Literal["resume"]
    slot: Slot


class Past(TypedDict):
    """Open a game of the history."""

    type: Literal["reviewPast", "playAgain"]
    id: str


class StartLesson(TypedDict):
    type: Literal["lesson"]
    id: str | None
    """None for the first."""


class Train(TypedDict):
    """Start on puzzles, of one idea or of any, or look at an example of a habit."""

    type: Literal["puzzles", "example"]
    idea: Idea | None


class Import(TypedDict):
    type: Literal["import"]
    size: int
    base64: str


class DraftColumn(TypedDict):
    hidden: int
    cards: list[str]
    """Faces, or ? for a card that has no name yet."""
    down: NotRequired[list[str]]
    """The faces of the hidden cards, if a text gave any."""


class TappedTable(TypedDict):
    """A table as far as it has been tapped in, or as it was read from a text."""

    suits: int
    columns: list[DraftColumn]
    deals: int | None
    """None to have it worked out from the count."""
    runs: dict[str, int]
    """How many have been completed, by suit."""
    rows: NotRequired[list[list[str]]]
    """The faces of the next deals, if a text gave any."""


class ReadTable(TypedDict):
    type: Literal["readTable"]
    text: str
    english: dict[str, str]
    """The game's own words in the player's language, with what each means."""


class CheckDraft(TypedDict):
    type: Literal["checkDraft"]
    draft: TappedTable


class EnterTable(TypedDict):
    type: Literal["enterTable"]
    table: TappedTable


class NameCard(TypedDict):
    """Say which card has turned up."""

    type: Literal["nameCard"]
    face: str


class CorrectCard(TypedDict):
    type: Literal["correctCard"]
    card: int
    face: str


class Plain(TypedDict):
    type: Literal[
        "restart",
        "discard",
        "unnameCard",
        "finish",
        "hint",
        "canIWin",
        "review",
        "timeline",
        "bookmark",
        "unseen",
        "sharePosition",
        "records",
        "history",
        "resetRecords",
        "learn",
        "five",
        "daily",
        "par",
        "export",
        "work",
    ]


Request = (
    Open
    | Act
    | NewGame
    | OpenLink
    | ChangeSettings
    | Seek
    | Find
    | Resume
    | Past
    | StartLesson
    | Train
    | Back
    | Press
    | Import
    | ReadTable
    | CheckDraft
    | EnterTable
    | NameCard
    | CorrectCard
    | Plain
)


class Envelope(TypedDict):
    request: Request
    now: int
    today: str
    """The player's date, as 2027-01-31."""
    game: str
    elapsedMs: int
    """The page keeps the clock: how long the game with the id `game` has been played."""
