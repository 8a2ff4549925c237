"""From a game to its hint: the coach's, or the solver's once no card is unknown to the player."""

from typing import Final

from engine import rules, solver
from engine.actions import Line
from engine.coach import Observation, Suggestion, observe, suggest
from engine.coach.config import make_config
from engine.coach.explain.reasons import explain
from engine.coach.network import Network
from engine.coach.observation import foreseeable
from engine.game import Game
from engine.search import Search
from engine.text import _, sentences

_NODES_TO_JUDGE: Final = 4 * solver.NODES_PER_SECOND
_NODES_TO_SHORTEN: Final = solver.NODES_PER_SECOND // 2
_NODES_TO_CHECK: Final = solver.NODES_PER_SECOND // 2


def hint_for(game: Game, network: Network | None = None) -> Search[Suggestion]:
    """The hint that a player gets. `network` stands in for the shipped one."""
    if game.unnamed:
        return Suggestion((), rules.NAME_FIRST, (), None)
    observation = observe(game.setup.suits, game.history, game.plan, game.unseen)
    typed_in_full, lost = _is_typed_in_full(game), False
    if typed_in_full and game.plan and rules.is_won(rules.play_line(game.position, game.plan)):
        return (yield from _follow(observation, game.plan))
    is_new = not (game.plan or game.won)
    if is_new and typed_in_full:
        verdict = yield from _judge(game)
        if verdict.line:
            return (yield from _follow(observation, verdict.line))
        lost = verdict.outcome == "lost"
    config = make_config(observation, network=network) if network else None
    own = yield from suggest(observation, config)
    # With every card in view the coach still goes first, since fair deals are those that it wins.
    may_help = is_new and not typed_in_full and game.position.all_in_view
    if may_help and (yield from _fails(game, own.plan)) and (win := (yield from _judge(game)).line):
        return (yield from _follow(observation, win))
    return own._replace(chance=0.0) if lost else own


def observation_of(game: Game) -> Observation:
    """What its player has seen, with no plan to keep to."""
    return observe(game.setup.suits, game.history, (), game.unseen)


def follow_hints(
    game: Game, network: Network | None = None
) -> Search[list[tuple[int, Suggestion]]]:
    """Play every hint, to a win or until nothing helps or an unknown card turns up.

    Returns the hints, each with the index into `game.history` at which it was given.
    """
    followed = []
    while not game.won and (hint := (yield from hint_for(game, network))).plan:
        followed.append((len(game.line), hint))
        game.plan = hint.remember
        for play in hint.plan:
            game.act(play)
        yield 0
    return followed


def _is_typed_in_full(game: Game) -> bool:
    """A lesson's hidden cards are known to the game, but not to the player."""
    return bool(game.setup.start) and not game.setup.lesson and not game.position.unknown


def _fails(game: Game, plan: Line) -> Search[bool]:
    """Whether the coach has no plan, or one after which the game is proved lost."""
    if not plan:
        return True
    after = rules.play_line(game.position, plan)
    return (yield from solver.judge(after, nodes=_NODES_TO_CHECK)).outcome == "lost"


def _judge(game: Game) -> Search[solver.Verdict]:
    """The solver's verdict. A first win wanders, so it is shortened."""
    position = game.position
    verdict = yield from solver.judge(position, nodes=_NODES_TO_JUDGE)
    if not verdict.line:
        return verdict
    line = yield from solver.improve(
        position, verdict.line, lambda _: None, nodes=_NODES_TO_SHORTEN
    )
    return verdict._replace(line=line)


def _follow(observation: Observation, win: Line) -> Search[Suggestion]:
    plan = foreseeable(observation, win)
    # The solver weighs no rivals, so the reason must not claim to have beaten one.
    reason, stages = yield from explain(observation, plan, is_best=False)
    reason = sentences(reason, _("This leads to a win"))
    return Suggestion(plan, reason, stages, 1.0, win=win)
