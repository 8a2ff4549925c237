"""A sentence for each goal of a plan, which is reached by the next move or after `moves`.

The next move has a sentence of its own, since many languages use the singular beyond 1.
"""

from engine.text import Chip, Rank, Text, _, ngettext


def completes(run: Chip | None, moves: int) -> Text:
    if run is None:
        if moves == 1:
            return _("Completes a run")
        return ngettext(
            "Completes a run in {count} move", "Completes a run in {count} moves", moves
        )
    if moves == 1:
        return _("Completes the run {run}", run=run)
    return ngettext(
        "Completes the run {run} in {count} move",
        "Completes the run {run} in {count} moves",
        moves,
        run=run,
    )


def turns_one(moves: int) -> Text:
    if moves == 1:
        return _("Turns a hidden card")
    return ngettext(
        "Turns a hidden card in {count} move", "Turns a hidden card in {count} moves", moves
    )


def turns_two(moves: int) -> Text:
    if moves == 1:
        return _("Turns two hidden cards")
    return ngettext(
        "Turns two hidden cards in {count} move", "Turns two hidden cards in {count} moves", moves
    )


def joins_run(run: Chip, moves: int) -> Text:
    if moves == 1:
        return _("Joins the run {run}", run=run)
    return ngettext(
        "Joins the run {run} in {count} move",
        "Joins the run {run} in {count} moves",
        moves,
        run=run,
    )


def joins_ranks(high: Rank, low: Rank, moves: int) -> Text:
    if moves == 1:
        return _("Joins the cards from {high} to {low}", high=high, low=low)
    return ngettext(
        "Joins the cards from {high} to {low} in {count} move",
        "Joins the cards from {high} to {low} in {count} moves",
        moves,
        high=high,
        low=low,
    )


def empties(column: int, moves: int) -> Text:
    if moves == 1:
        return _("Empties column {column}", column=column)
    return ngettext(
        "Empties column {column} in {count} move",
        "Empties column {column} in {count} moves",
        moves,
        column=column,
    )
