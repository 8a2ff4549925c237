"""Talks to the engine as the page does, with a dictionary for a database."""

import base64
import json
from unittest import mock

from engine.actions import parse_action
from engine.core.cards import RANKS
from engine.game import Game, Setup
from engine.saves.profile import Profile
from engine.saves.store import Store
from engine.session import Router
from engine.text import Chip, Day, Percent, Rank, Text
from tests.engine.tables import CASES

WINS = {1: CASES["a win, 1 suit"], 2: CASES["a win, 2 suits"], 4: CASES["a win, 4 suits"]}


def in_english(value):
    """Renders the sentences in a reply, as the page would."""
    if len(value) > 3:  # Most are cards, and matching is slow.
        return value
    match value:
        case {"key": key}:
            return Text(key, value.get("plural"), value.get("values", {}))
        case {"first": first, "last": last} if len(value) == 2:
            return Chip(first, last)
        case {"rank": str(letter)} if len(value) == 1:
            return Rank(RANKS.index(letter) + 1)
        case {"day": day} if len(value) == 1:
            return Day(day)
        case {"percent": percent} if len(value) == 1:
            return Percent(percent)
    return value


def labels(holder):
    return [button["label"] for button in holder["buttons"]] if holder else []


def layout(scene):
    return [[card["face"] for card in column["cards"]] for column in scene["columns"]]


class Client:
    def __init__(self, stored=None, seed=1, release="one"):
        self.stored = dict(stored or {})
        self.view, self.modes = None, []
        self.now = 1_800_000_000_000
        self.today = "2027-01-15"
        self.elapsed_ms = 0
        self._seed = seed
        self._router = Router()
        self.opening = self.send("open", entries=self.stored, seed=seed, release=release)

    def reopened(self, **options):
        """Another visit, which knows only what was stored."""
        return Client(self.stored, self._seed + 1000, **options)

    def send(self, request_type, confirmed=False, **fields):
        """With `confirmed`, say yes to the question that it raises, if any."""
        self.now += 1000
        self.today = fields.pop("today", self.today)
        envelope = {
            "request": {"type": request_type, **fields},
            "now": self.now,
            "today": self.today,
            "game": self.table["id"] if self.view and self.table else "",
            "elapsedMs": self.elapsed_ms,
        }
        self.reply = json.loads(self._router.handle(json.dumps(envelope)), object_hook=in_english)
        self.view = self.reply["view"] or self.view
        self.modes = self.modes if self.reply["modes"] is None else self.reply["modes"]
        for key, text in self.reply["writes"].items():
            if text is None:
                self.stored.pop(key, None)
            else:
                self.stored[key] = text
        return self.choose(1).reply if confirmed and self.question else self.reply

    def choose(self, choice=-1):
        return self.tap(labels(self.question)[choice])

    def press(self, holder, label, confirmed=False):
        """Send the request of one of the engine's buttons."""
        request = dict(holder["buttons"][labels(holder).index(label)]["request"])
        self.send(request.pop("type"), confirmed, **request)
        return self

    def tap(self, label, confirmed=False):
        """Press a button of the topmost mode."""
        return self.press(self.modes[-1], label, confirmed)

    def back(self):
        self.send("back", mode=self.modes[-1]["id"])
        return self

    def seek(self, step):
        self.send("seek", mode=self.modes[0]["id"], step=step)
        return self

    @property
    def question(self):
        return next((mode for mode in self.modes if mode["kind"] == "question"), None)

    @property
    def can_finish(self):
        return "Finish" in labels(self.table["offer"])

    @property
    def way_back(self):
        return "Go back" in labels(self.aid)

    @property
    def badge(self):
        return self.table["ending"]["badge"]

    @property
    def table(self):
        return self.view["game"]

    @property
    def aid(self):
        """The topmost mode that is not a question."""
        return next((mode for mode in reversed(self.modes) if mode["kind"] != "question"), None)

    @property
    def refusal(self):
        message = self.reply.get("message")
        return message["text"] if message and message["tone"] == "refusal" else None

    def start(self, suits=2, deal=1):
        self.send("newGame", confirmed=True, suits=suits, kind="number", which=str(deal))
        return self

    def enter(self, text, confirmed=False):
        """Paste a table, and play what was read."""
        table = self.send("readTable", text=text, english={})["reading"]["table"]
        self.send("enterTable", confirmed, table=table)
        return self

    def play(self, actions):
        for action in actions.split():
            self.send("act", action=action)
            assert self.refusal is None, action
        return self

    def skip(self, actions):
        """As `play`, without the views on the way, which are nearly all of its cost."""
        words = actions.split()
        with mock.patch.object(Router, "_view", return_value=None):
            self.play(" ".join(words[:-1]))
        return self.play(" ".join(words[-1:]))

    def case(self, name):
        case = CASES[name]
        return self.start(case["suits"], case["deal"]).skip(case["actions"])

    def win(self, suits=1):
        return self.case(WINS[suits]["name"])

    def practise(self, step):
        self.send("review")
        return self.seek(step).tap("Practise", confirmed=True)

    def set(self, **changes):
        self.send("changeSettings", changes=changes)
        return self

    def work_until(self, done):
        while not done():
            assert self.reply["busy"], "the engine stopped searching first"
            self.send("work")

    def hint(self):
        self.send("hint")
        self.work_until(lambda: self.aid["advice"])
        return self.aid["advice"]

    def sheet(self, suits):
        return next(s for s in self.send("records")["records"] if s["suits"] == suits)

    def export(self):
        return self.send("export")["backup"]

    def import_(self, data, confirmed=False):
        data = data.encode() if isinstance(data, str) else data
        encoded = base64.b64encode(data).decode()
        return self.send("import", confirmed, size=len(data), base64=encoded)


def action_of(advice):
    """The action that a hint or a guide points at."""
    move = advice["move"]
    return f"{move['source'] + 1}-{move['target'] + 1}x{move['size']}" if move else "deal"


def lost_games(count, actions):
    """The entries of a store with this many finished games, each of these actions."""
    profile = Profile(Store({}))
    for number in range(count):
        game = Game(Setup(1, number + 1, f"game{number}"))
        for word in actions.split():
            game.act(parse_action(word))
        profile.record(game, number + 1)
    return profile.store.entries
