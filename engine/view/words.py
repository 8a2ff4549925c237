"""Cards, columns and moves in words, for messages and screen readers."""

from engine.actions import Move, Play
from engine.cards import RANKS, SUIT_NAMES, Card, Cards, continues_run, rank_name
from engine.position import RUNS_TO_WIN, Column, Position


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


class Words:
    """Names cards as they are shown: by their printed suits, or by the suits they play as."""

    def __init__(self, *, printed: bool) -> None:
        self._printed = printed

    def face(self, card: Card) -> str:
        return RANKS[card.rank - 1] + self._suit(card)

    def run(self, cards: Cards) -> str:
        """As "9 to 7 of spades", or "9 to 7" if the suits differ."""
        ranks = rank_name(cards[0].rank)
        if len(cards) > 1:
            ranks += f" to {rank_name(cards[-1].rank)}"
        suits = {self._suit(card) for card in cards}
        return f"{ranks} of {SUIT_NAMES[suits.pop()]}" if len(suits) == 1 else ranks

    def column(self, index: int, column: Column) -> str:
        """As "Column 3, 4 hidden, run 9 to 7 of spades"."""
        parts = [f"Column {index + 1}"]
        if column.down:
            parts.append(f"{len(column.down)} hidden")
        up, start = column.up, 0
        for end in range(1, len(up) + 1):
            if end == len(up) or not continues_run(up[end - 1], up[end]):
                parts.append(("run " if end - start > 1 else "") + self.run(up[start:end]))
                start = end
        return ", ".join(parts if up else [*parts, "empty"])

    def play(self, position: Position, play: Play) -> str:
        """As "9 of spades from column 3 to column 7"."""
        if not isinstance(play, Move):
            return "Deal"
        cards = position.columns[play.source].up[-play.size :]
        return f"{self.run(cards)} from column {play.source + 1} to column {play.target + 1}"

    def outcome(self, before: Position, play: Play, after: Position) -> str:
        """What a move or a deal did."""
        if isinstance(play, Move):
            parts = [f"Moved {self.play(before, play)}"]
        else:
            dealt = ", ".join(self.run((card,)) for card in before.stock[0])
            parts = [f"Dealt {dealt}", f"{counted(len(after.stock), 'deal')} left"]
        if len(after.runs) > len(before.runs):
            parts.append(f"Run complete: {len(after.runs)} of {RUNS_TO_WIN}")
        for old, new in zip(before.columns, after.columns, strict=True):
            if len(new.down) < len(old.down):
                parts.append(f"Turned up {self.run(new.up[-1:])}")
        return ". ".join(parts)

    def _suit(self, card: Card) -> str:
        return card.printed if self._printed else card.suit
