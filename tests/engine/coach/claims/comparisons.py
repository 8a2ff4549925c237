"""Checks for the sentences that set one line against a rival."""

from engine import rules
from tests.engine.coach.claims.played import breaks, can_turn, copies, is_card, is_run, links, top
from tests.engine.coach.claims.purposes import in_suit, turns


def both_turn(scene, column, other):
    return column != other and turns(scene, column) and other in scene.rival.turned


def nearer(scene, column, other):
    return both_turn(scene, column, other) and scene.it.hidden(column) < scene.it.hidden(other)


def only_it_turns(scene, column):
    return turns(scene, column) and not scene.rival.turned


def only_it_completes(scene, run):
    ours, theirs = (
        {cards[0].suit for cards in line.completed if is_run(cards, run)}
        for line in (scene.it, scene.rival)
    )
    return ours - theirs


def joins_more(scene, run):
    return scene.it.joins(run) and links(scene.it.end) > links(scene.rival.end)


def keeps_suit(scene, card, onto):
    return in_suit(scene, card, onto) and links(scene.it.end) > links(scene.rival.end)


def more_gaps(scene):
    return scene.it.gaps > scene.rival.gaps


def higher_first(scene, high, low):
    """After the higher card the lower can still move, but not the other way round."""
    upper, lower = scene.it.landings()[0][0], scene.rival.landings()[0][0]

    def can_move(card, position, to):
        return any(
            position.columns[move.source].up[-move.size] == card and move.target == to
            for move in rules.legal_moves(position)
        )

    target = scene.it.moves[0].target
    return (
        is_card(upper, high)
        and is_card(lower, low)
        and upper.rank > lower.rank
        and can_move(lower, scene.it.positions[1], target)
        and not can_move(upper, scene.rival.positions[1], target)
    )


def refills(scene, high, low):
    def put_in_gap(line, name):
        return [card for card, under in line.landings() if under is None and is_card(card, name)]

    ours, theirs = put_in_gap(scene.it, high), put_in_gap(scene.rival, low)
    return ours and theirs and ours[0].rank > theirs[0].rank


def leaves_home(scene, rank):
    def has_home(position):
        return any(not c.up or top(c).rank == rank.rank + 1 for c in position.columns)

    start = scene.it.start
    seen = sum(card.rank == rank.rank for _, up in start.columns for card in up) + len(start.runs)
    return seen < 8 and has_home(scene.it.end) and not has_home(scene.rival.end)


def with_rival(check):
    return lambda scene, **values: scene.rival is not None and check(scene, **values)


_CHECKS = {
    "Turn a card in column {column} before column {other}": lambda s, column, other: (
        both_turn(s, column, other) and other in can_turn(s.it.end)
    ),
    "Turn a card in column {column}, not column {other}": both_turn,
    "Turn a card in column {column}: it is nearer to empty than column {other}": nearer,
    "Column {column} had fewer hidden cards than column {other}: work there first": nearer,
    "The run {run} could have been completed": only_it_completes,
    "A card could have been turned in column {column}": only_it_turns,
    "A card could still be turned in column {column} before the deal": lambda s, column: (
        only_it_turns(s, column) and s.rival.deals
    ),
    "An empty column could have taken column {column} apart and turned a card": lambda s, column: (
        only_it_turns(s, column) and s.it.uses_gap
    ),
    "Your way used up an empty column that could have been kept": lambda s: (
        more_gaps(s) and s.rival.gaps_gained < 0
    ),
    "This way keeps an empty column": more_gaps,
    "This way gains an empty column that yours did not": lambda s: (
        more_gaps(s) and s.it.gaps_gained > 0
    ),
    "This way also empties column {column}": lambda s, column: (
        more_gaps(s) and s.it.empties(column)
    ),
    "Move the higher card first: the {low} blocked the {high}": higher_first,
    "Move the {high} first, and the {low} can follow": higher_first,
    "This way also joins the run {run}": joins_more,
    "An empty column could have helped to join the run {run}": lambda s, run: (
        joins_more(s, run) and s.it.uses_gap
    ),
    "The run {run} could have been joined before the deal": lambda s, run: (
        joins_more(s, run) and s.rival.deals
    ),
    "{card} on {onto} would have stayed in suit": keeps_suit,
    "{card} on {onto} stays in suit": keeps_suit,
    "Your way broke up the run {run}": lambda s, run: (
        copies(s.it.start, run) - copies(s.rival.end, run) and not s.rival.completed
    ),
    "The {high} suits an empty column better than the {low}": refills,
    "This way column {column} can turn a card next": lambda s, column: column in can_turn(s.it.end),
    "This way leaves a home for the next {rank}, and yours left that to luck": leaves_home,
    "That leaves a home for the next {rank}": leaves_home,
    "This way leaves fewer cards out of order": lambda s: breaks(s.it.end) < breaks(s.rival.end),
}
CHECKS = {key: with_rival(check) for key, check in _CHECKS.items()}
