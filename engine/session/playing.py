"""Requests that move cards."""

from collections.abc import Sequence

from engine import rules
from engine.actions import REDO, UNDO, Action, Move, parse_action
from engine.carry import carry
from engine.errors import RefusedError
from engine.game import Game
from engine.session import starting
from engine.session.aids.hints import Hints
from engine.session.aids.inquiry import Guide, Inquiry
from engine.session.session import Session, say
from engine.view.messages import Act, Answer, Plain, Scene
from engine.view.scenes import scene
from engine.view.table import PROMPTED_MOVES
from engine.view.words import Words, counted


def act(session: Session, request: Act) -> Answer:
    action, game = parse_action(request["action"]), session.game
    if isinstance(action, Move) and session.profile.settings["carryStacks"]:
        return _perform(session, carry(game.position, action) or [action])
    return _perform(session, [action])


def finish(session: Session, _: Plain) -> Answer:
    if not session.endgame.finish:
        raise RefusedError("No finish has been found from here")
    return _perform(session, session.endgame.finish)


def play_hint(session: Session, _: Plain) -> Answer:
    plan = session.current(Hints).plan
    if not plan:
        raise RefusedError("There is no plan to play")
    session.assist("The coach will make these moves for you.")
    return _perform(session, plan)


def step(session: Session, _: Plain) -> Answer:
    """Play the next action of the solver's winning line."""
    line = session.current(Guide).line
    answer = _perform(session, line[:1])
    if line[1:]:
        session.open_aid(Guide(session.game.position, line[1:]))
    return answer


def go_back(session: Session, _: Plain) -> Answer:
    """Return to the latest position with a known win."""
    game, last_win = session.game, session.current(Inquiry).last_win
    if last_win is None:
        raise RefusedError("No earlier position has a known win")
    steps = len(game.line) - last_win
    if game.can_undo(steps):
        _perform(session, [UNDO] * steps, show_steps=False)
    else:
        wins = session.wins
        starting.replay(session, tuple(game.line[:last_win]))
        session.wins = wins
    return say("notice", f"Went back {counted(steps, 'move')}. You can win from here")


def _perform(session: Session, actions: Sequence[Action], *, show_steps: bool = True) -> Answer:
    """Take one action, or several that are known to be legal, and save them together."""
    game, profile, words = session.game, session.profile, session.words
    game.require_room(len(actions))
    steps: list[Scene] = []
    report = ""
    for number, action in enumerate(actions):
        if number and show_steps:
            steps.append(scene(game.position, len(game.log), words))
        before = game.position
        game.act(action)
        if len(game.position.runs) > len(before.runs):
            # Show the whole run on the table before it flies away.
            landed = rules.place(before, game.line[-1], deal_onto_empty=True)
            steps.append(scene(landed, len(game.log), words))
        report = _report(game, action, words)
    if isinstance(session.aid, Hints):
        game.plan = session.aid.plan_after(actions) or game.plan
    if profile.settings["prompts"] and len(game.log) >= PROMPTED_MOVES:
        profile.change_settings({**profile.settings, "prompts": False})
    profile.save_game(session.now)
    only_moves = all(isinstance(action, Move) for action in actions)
    session.watch_position(still_futile=session.endgame.futile and only_moves)
    if len(actions) > 1:
        report = f"{counted(len(actions), 'move')}, the last: {report}"
    return {**say("result", report), "steps": steps}


def _report(game: Game, action: Action, words: Words) -> str:
    if action == UNDO:
        return f"Undone. Score {game.score}"
    outcome = words.outcome(game.history[-2], game.line[-1], game.position)
    return f"Redone. {outcome}" if action == REDO else outcome
