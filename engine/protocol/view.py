"""The table, and all else that is shown with no mode open."""

from typing import Literal, NotRequired, TypedDict

from engine.protocol.words import ChipValue, Ending, Offer, Sentence
from engine.settings import Settings


class CardView(TypedDict):
    id: int
    face: str | None
    seen: NotRequired[str]
    """The face of a face-down card that undo has shown."""
    joined: bool
    """Whether it continues the run of the card that it lies on."""
    free: bool
    refusal: Sentence | None
    """What to say if it cannot be lifted, or cannot go where it is put."""


class ColumnView(TypedDict):
    cards: list[CardView]
    label: Sentence


class Scene(TypedDict):
    """One arrangement of the 104 cards."""

    columns: list[ColumnView]
    stock: list[list[int]]
    runs: list[list[CardView]]
    score: int
    moves: int
    playsAs: int | None
    """If the suits of two real decks are shown, how many they play as."""


class Lift(TypedDict):
    """Cards that can be picked up, and where they can go."""

    column: int
    size: int
    cards: ChipValue
    targets: list[int]
    best: int | None


class RankCount(TypedDict):
    rank: str
    bySuit: list[int]
    total: int


class CardsLeft(TypedDict):
    suits: list[str]
    ranks: list[RankCount]
    total: int


class Asking(TypedDict):
    """A card has turned up, and the player is to say which it is."""

    column: int
    size: int
    """Its place from the end of the column, counted from 1."""
    text: Sentence


class TypedTable(TypedDict):
    left: CardsLeft
    """The cards that have not been named."""
    asking: Asking | None
    canUnname: bool
    """Whether a name has just been given, and can be taken back."""
    givenRuns: int
    """Those completed before it was entered, whose cards cannot be corrected."""


class LessonView(TypedDict):
    id: str
    number: int
    title: Sentence
    passed: bool


class GameView(TypedDict):
    id: str
    suits: int
    deal: int | None
    day: str | None
    link: str
    boast: Sentence | None
    """What goes with the link when a win is shared."""
    title: Sentence
    scene: Scene
    lifts: list[Lift]
    status: Literal["playing", "won", "stuck"]
    elapsedMs: int
    canUndo: bool
    canRedo: bool
    undoesDeal: bool
    redoesDeal: bool
    """A button that is being held stops there."""
    seenDeal: bool
    """Whether undo has shown the next deal."""
    canDeal: bool
    canDiscard: bool
    canAnalyse: bool
    """Whether it can be shared, its cards counted and the solver asked."""
    canReview: bool
    saved: bool
    assisted: bool
    ending: Ending | None
    offer: Offer
    typed: TypedTable | None


class Standing(TypedDict):
    suits: int
    played: int
    wins: int
    best: int | None


class View(TypedDict):
    game: GameView | None
    suits: int
    """The difficulty to suggest."""
    settings: Settings
    standings: list[Standing]
    backupLimit: int
