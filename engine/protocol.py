"""The messages that cross the bridge. `web/src/bridge/messages.d.ts` is generated from these.

Columns count from 0. Durations are in milliseconds.
"""

from typing import Literal, NotRequired, TypedDict

from engine.game import Slot
from engine.settings import Settings

# Page to engine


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


class ChangeSettings(TypedDict):
    type: Literal["changeSettings"]
    changes: dict[str, object]


class Seek(TypedDict):
    """Show a step of the game under review, or play on from it."""

    type: Literal["seek", "practise"]
    step: int


class Resume(TypedDict):
    """Put another of the saved games on the table."""

    type: Literal["resume"]
    slot: Slot


class Choose(TypedDict):
    """The player's answer to a `Question`."""

    type: Literal["answer"]
    question: int
    choice: int


class Import(TypedDict):
    type: Literal["import"]
    size: int
    base64: str


class Plain(TypedDict):
    type: Literal[
        "restart",
        "finish",
        "hint",
        "playHint",
        "canIWin",
        "lookLonger",
        "guide",
        "watch",
        "step",
        "goBack",
        "review",
        "dismiss",
        "records",
        "resetRecords",
        "export",
        "work",
    ]


Request = Open | Act | NewGame | ChangeSettings | Seek | Resume | Choose | Import | Plain


class Envelope(TypedDict):
    request: Request
    now: int
    game: str
    elapsedMs: int
    """The page keeps the clock: how long the game with the id `game` has been played."""


# Engine to page: words and buttons


class ChipValue(TypedDict):
    """A card, or a run from its first card to its last. Both are faces, as "TS"."""

    first: str
    last: str


class RankValue(TypedDict):
    rank: str


class DayValue(TypedDict):
    day: str


class PercentValue(TypedDict):
    percent: int


class Words(TypedDict):
    """A sentence for the player: its English as the key, and what fills its placeholders."""

    key: str
    plural: NotRequired[str]
    values: NotRequired[dict[str, "Value"]]


Value = int | str | Words | ChipValue | RankValue | DayValue | PercentValue | list["Value"]
Screen = Literal["newGame", "share"]


class Button(TypedDict):
    """It sends a request, or opens a screen."""

    label: Words
    request: Request | None
    screen: Screen | None


class Offer(TypedDict):
    """A line for the strip under the table."""

    kind: Literal["title", "offer", "urgent"]
    """Only an urgent one goes before the page's own offer of an update."""
    text: Words
    buttons: list[Button]


class Ending(TypedDict):
    id: str
    """The same for as long as the player only shuffles cards in one dead end."""
    won: bool
    title: Words
    text: Words
    badge: Words | None
    buttons: list[Button]
    """The last is the usual one."""


# Engine to page: what follows from the save


class CardView(TypedDict):
    id: int
    face: str | None
    joined: bool
    """Whether it continues the run of the card that it lies on."""
    free: bool
    refusal: Words | None
    """What to say if it cannot be lifted, or cannot go where it is put."""


class ColumnView(TypedDict):
    cards: list[CardView]
    label: Words


class Scene(TypedDict):
    """One arrangement of the 104 cards."""

    columns: list[ColumnView]
    stock: list[list[int]]
    runs: list[list[CardView]]
    score: int
    moves: int


class Lift(TypedDict):
    """Cards that can be picked up, and where they can go."""

    column: int
    size: int
    cards: ChipValue
    targets: list[int]
    best: int | None


class GameView(TypedDict):
    id: str
    suits: int
    deal: int
    link: str
    title: Words
    scene: Scene
    lifts: list[Lift]
    status: Literal["playing", "won", "stuck"]
    elapsedMs: int
    canUndo: bool
    canRedo: bool
    canDeal: bool
    assisted: bool
    ending: Ending | None
    offer: Offer


class Standing(TypedDict):
    suits: int
    played: int
    wins: int
    best: int | None


class View(TypedDict):
    game: GameView | None
    settings: Settings
    standings: list[Standing]
    hasSetAside: bool
    backupLimit: int


# Engine to page: what searches have found


class Pointer(TypedDict):
    """A move to point out on the table."""

    source: int
    target: int
    size: int


class Advice(TypedDict):
    text: Words
    spoken: Words
    move: Pointer | None
    deal: bool
    length: int
    """How many actions the plan or line has left."""


class DealingAid(TypedDict):
    kind: Literal["dealing"]
    text: Words


class AdviceAid(TypedDict):
    """The coach's hint, or the solver's guide along a winning line."""

    kind: Literal["hint", "guide"]
    advice: Advice | None
    """None while the coach thinks."""
    watching: bool
    """Whether a guide starts by playing itself."""


class VerdictAid(TypedDict):
    kind: Literal["verdict"]
    outcome: Literal["searching", "winnable", "lost", "undecided"]
    title: Words
    text: Words
    percent: int | None
    """How far a search has got, while one is running."""
    buttons: list[Button]


class ReviewAid(TypedDict):
    kind: Literal["review"]
    scene: Scene
    step: int
    steps: int
    lastWin: int | None
    text: Words
    summary: Words
    next: Advice | None
    canPractise: bool


Aid = DealingAid | AdviceAid | VerdictAid | ReviewAid


class Question(TypedDict):
    id: int
    title: Words
    text: Words
    choices: list[Words]
    """The first is also what closing the question chooses, and the last is the usual one."""


class Findings(TypedDict):
    aid: Aid | None
    question: Question | None
    ending: Ending | None
    offer: Offer | None
    """These two go before the view's."""


# Engine to page: the reply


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
    """Whole, except after a slice of work that changed nothing in it."""
    findings: Findings
    writes: dict[str, str | None]
    busy: bool
    """Whether a search is waiting for `work` requests."""
