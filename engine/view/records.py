"""The Records screen and the calendar of daily deals."""

from typing import Final

from engine.cards import DIFFICULTIES
from engine.protocol.replies import RecordSheet
from engine.saves.profile import Profile

_CHARTED_GAMES: Final = 20


def record_sheets(profile: Profile) -> list[RecordSheet]:
    return [_sheet(profile, suits) for suits in DIFFICULTIES]


def _sheet(profile: Profile, suits: int) -> RecordSheet:
    summary = profile.records.summary(suits)
    results = summary.results
    return {
        "suits": suits,
        "played": len(results),
        "wins": summary.wins,
        "assistedWins": summary.assisted_wins,
        "winPercent": round(100 * summary.wins / len(results)) if results else None,
        "bestScore": summary.best.score if summary.best else None,
        "fewestMoves": summary.fewest_moves,
        "bestTimeMs": summary.best_time_ms,
        "streak": summary.streak,
        "bestStreak": summary.best_streak,
        "recent": [
            {"score": result.score, "won": result.won, "assisted": result.assisted}
            for result in results[-_CHARTED_GAMES:]
        ],
        "daysWon": sorted({result.day for result in results if result.day and result.won}),
    }
