"""The names that the first release made public, called as a program of that time calls them.

Add to this file, but change nothing in it: a renamed thing keeps its old name as an alias.
"""

import importlib
import json

import pytest

from engine import __main__ as command
from engine import (
    actions,
    cards,
    carry,
    coach,
    daily,
    deals,
    errors,
    game,
    links,
    position,
    records,
    rules,
    search,
    session,
    settings,
    solver,
)

RELEASED = {
    "__main__": "NO_WIN BAD_INPUT main state",
    "actions": "Move DEAL UNDO REDO Play Action Line split_actions parse_action format_actions",
    "cards": "ACE KING RANKS SUITS DIFFICULTIES SUIT_NAMES Card Cards continues_run rank_name",
    "carry": "stack_height can_carry carry",
    "coach": "Hint Sight advise alternatives best_target observe play_out",
    "daily": "daily_deal",
    "deals": "LAST_DEAL DEAL_RANGE opening",
    "errors": "RefusedError quoted",
    "game": "STARTING_SCORE RUN_BONUS MAX_ACTIONS HouseRules Setup score_of Game",
    "links": "deal_link read_deal read_day",
    "position": "COLUMN_COUNT RUNS_TO_WIN Column Position",
    "records": "Result result_of Summary Records",
    "rules": "Status play play_line place accepts legal_moves gaps_blocking_deal is_won status "
    "why_not_lift why_not_land",
    "search": "Search finish Dice",
    "session": "Door handle",
    "settings": "Settings DEFAULTS CHOICES",
    "solver": "NODES_PER_SECOND Verdict improve judge no_useful_moves solve",
}
START = deals.opening(suits=2, number=1)
MOVE = actions.Move(source=1, target=2, size=1)


@pytest.mark.parametrize("module", RELEASED)
def test_every_name_imports(module):
    assert set(RELEASED[module].split()) <= set(dir(importlib.import_module(f"engine.{module}")))


def test_cards_and_positions():
    nine, eight = cards.Card(rank=9, suit="S", printed="C", id=0), cards.Card(8, "S", "S", 1)
    assert (str(nine), cards.continues_run(upper=nine, lower=eight)) == ("9S", True)
    assert cards.rank_name(rank=cards.KING) == "King"
    assert (cards.DIFFICULTIES[4], cards.SUIT_NAMES["H"]) == ("Hard", "hearts")
    column = position.Column(down=(), up=(nine, eight))
    assert (column.size, column.run_length, carry.stack_height(column=column)) == (2, 2, 2)
    assert position.Position(columns=START.columns, stock=START.stock, runs=()) == START
    assert (START.hidden_count, START.empty_columns) == (44, ())


def test_actions_and_rules():
    line = [actions.parse_action(word=word) for word in actions.split_actions(text="2-3, deal")]
    assert actions.format_actions(actions=line) == "2-3 deal"
    moved = rules.play(position=START, action=MOVE, deal_onto_empty=False)
    assert rules.play_line(position=START, line=line) == rules.play(moved, actions.DEAL)
    assert not rules.place(position=START, action=MOVE, deal_onto_empty=False).columns[1].up
    assert MOVE in rules.legal_moves(position=START)
    assert rules.accepts(column=START.columns[2], card=START.columns[1].up[0])
    assert rules.gaps_blocking_deal(position=START) == ()
    assert (rules.is_won(position=START), rules.status(position=START)) == (False, "playing")
    assert rules.why_not_lift(column=START.columns[0], size=2) == "Face-down cards cannot move"
    assert rules.why_not_land(card=START.columns[1].up[0]) == "The Jack goes on any Queen"
    assert carry.can_carry(position=START, move=MOVE)
    assert carry.carry(position=START, move=MOVE) == (MOVE,)


def test_deals_and_links():
    assert deals.DEAL_RANGE == "Deal numbers go from 1 to 2,147,483,647"
    assert daily.daily_deal(suits=1, year=2027, month=1, day=31) == 2093202823
    assert links.read_deal(text=links.deal_link(suits=4, number=7), suits=2) == (4, 7)
    assert links.read_day(text="2027-01-31") == (2027, 1, 31)
    assert search.Dice(seed=0).below(limit=1000) == 535


def test_refusals_read_as_english():
    error = errors.RefusedError(message="No {way}", columns=(1,))
    assert (str(error), error.columns) == ("No {way}", (1,))
    assert errors.quoted(text="abcdef", limit=3) == '"abc..."'
    with pytest.raises(errors.RefusedError) as refusal:
        links.read_deal("x", 2)
    assert str(refusal.value) == f'"x" is not a deal number. {deals.DEAL_RANGE}'


def test_games_and_records():
    house_rules = game.HouseRules(undo_past_runs=False, deal_onto_empty=False)
    played = game.Game(setup=game.Setup(2, 1, "a", house_rules, None, False))
    played.act(action=MOVE)
    played.act(actions.UNDO)
    played.require_room(actions=1)
    assert (played.log, played.line, played.history) == ([MOVE, "undo"], [], [START])
    assert (played.can_undo(steps=1), played.can_redo, played.plan) == (False, True, ())
    assert (played.under_way, played.at_stake, played.status) == (True, True, "playing")
    assert command.state(game=played)["score"] == game.score_of(actions=2, runs=0) == 498

    win = records.Result("b", 2, 5, None, True, False, 1100, 200, 9000, 20)
    kept = records.Records()
    assert kept.add(results=[records.result_of(game=played, now=10), win, win]) == [0, 1]
    assert "a" in kept
    summary = kept.summary(suits=2)
    assert (summary.wins, summary.best.id, summary.streak, len(summary.results)) == (1, "b", 1, 2)
    assert records.Summary((), 0, 0, None, None, None, 0, 0) == kept.summary(4)


def test_settings():
    switches = "fourColours twoDecks showTime leftHanded oneTap carryStacks sound haptics prompts"
    for name in [*switches.split(), "undoPastRuns", "dealOntoEmpty"]:
        assert isinstance(settings.Settings(**settings.DEFAULTS)[name], bool)
    for name in "theme", "felt", "back":
        assert settings.DEFAULTS[name] in settings.CHOICES[name]


def test_the_solver():
    options = {"position": START, "nodes": solver.NODES_PER_SECOND, "deal_onto_empty": False}
    line = search.finish(search=solver.solve(**options))
    assert search.finish(solver.judge(**options)) == solver.Verdict(outcome="winnable", line=line)
    found = []
    shorter = solver.improve(line=line, report=found.append, **options | {"nodes": 2000})
    assert search.finish(shorter) == found[-1]
    assert search.finish(solver.no_useful_moves(position=START, nodes=10)) is False


def test_the_coach():
    sight = coach.observe(suits=2, history=[START], plan=(), name_suits=True)
    fields = ("suits", "table", "deals_left", "runs_done", "plan", "name_suits")
    assert coach.Sight(**{name: getattr(sight, name) for name in fields}) == sight
    hint = search.finish(coach.advise(sight=sight, style=None))
    assert hint == coach.Hint(plan=hint.plan, reason=hint.reason)
    assert hint.plan[0] in rules.legal_moves(START)
    assert isinstance(hint.reason, str)
    other = search.finish(coach.alternatives(sight=sight, shown=[hint]))
    assert other.plan[0] != hint.plan[0]
    assert coach.best_target(sight=sight, source=1, size=1, targets=[2, 8]) in {2, 8}
    ending = rules.play_line(START, search.finish(solver.solve(START))[:-3])
    line = search.finish(coach.play_out(suits=2, position=ending))
    assert rules.is_won(rules.play_line(ending, line))


def test_the_command_line(capsys):
    assert command.main(argv=["replay", "--deal", "1", "2-3"]) == 0
    assert json.loads(capsys.readouterr().out)["score"] == 499


@pytest.mark.parametrize("handle", [session.handle, session.Door().handle], ids=["handle", "Door"])
def test_the_session(handle):
    def send(**request):
        envelope = {"now": 1000, "game": "", "elapsedMs": 0}
        return json.loads(handle(text=json.dumps({"request": request, **envelope})))

    send(type="open", entries={}, seed=1, release="one")
    send(type="newGame", suits=2, kind="number", which="1")
    assert send(type="act", action="2-3")["view"]["game"]["scene"]["score"] == 499
