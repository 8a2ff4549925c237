"""Two devices play, abandon, export, import and reset, while their clocks jump about."""

import json

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.engine.client import WINS, Client

GAME = WINS[1]["actions"].split()
DEVICES = st.sampled_from([0, 1])


def log_of(backup):
    return " ".join(backup["game"]["actions"]).split()


def ids_in(backup):
    return [line.split()[-1] for line in backup["results"]]


class TwoDevices(RuleBasedStateMachine):
    @initialize()
    def begin(self):
        self.clients = [Client(seed=seed).start(1, 1) for seed in (1, 500)]
        self.files = []
        self.ended = [set(), set()]
        """The games that each device must count."""
        self.last_won = [None, None]

    def saved(self, device):
        return json.loads(self.clients[device].export())

    def end(self, device, *, won):
        game = self.clients[device].table["id"]
        self.last_won[device] = None if game in self.ended[device] else won
        self.ended[device].add(game)

    @rule(device=DEVICES, count=st.sampled_from([1, 3, len(GAME)]), dither=st.booleans())
    def play(self, device, count, dither):
        client = self.clients[device]
        done = sum(action not in ("undo", "redo") for action in log_of(self.saved(device)))
        if done < len(GAME):
            client.skip(" ".join(GAME[done : done + count]))
            if client.table["status"] == "won":
                self.end(device, won=True)
            elif dither and client.table["canUndo"]:
                client.play("undo redo")

    @rule(device=DEVICES, agree=st.booleans())
    def abandon(self, device, agree):
        client = self.clients[device]
        table = client.table
        client.send("restart")
        under_way = table["scene"]["moves"] > 0 and table["status"] != "won"
        assert bool(client.question) == under_way
        if under_way and agree:
            self.end(device, won=False)
        if under_way:
            assert (client.choose(int(agree)).table == table) != agree

    @rule(device=DEVICES)
    def export(self, device):
        self.files.append(self.clients[device].export())

    @rule(device=DEVICES, which=st.integers(0, 99), choice=st.sampled_from([0, 1]))
    def import_(self, device, which, choice):
        if not self.files:
            return
        client, file = self.clients[device], self.files[which % len(self.files)]
        mine, was_won = log_of(self.saved(device)), client.table["status"] == "won"
        client.import_(file)
        asked = client.question
        assert was_won or log_of(self.saved(device))[: len(mine)] == mine
        if asked:
            client.choose(choice)
            assert log_of(self.saved(device)) == [mine, log_of(json.loads(file))][choice]
        self.ended[device] |= set(ids_in(json.loads(file)))
        self.last_won[device] = None
        assert client.import_(file)["writes"] == {}

    @rule(device=DEVICES)
    def reset(self, device):
        self.clients[device].send("resetRecords", confirmed=True)
        self.ended[device], self.last_won[device] = set(), None

    @rule(device=DEVICES, days=st.integers(-4000, 4000))
    def set_the_clock_and_reopen(self, device, days):
        self.clients[device] = self.clients[device].reopened()
        self.clients[device].now += days * 86_400_000

    @invariant()
    def every_game_counts_once_and_the_last_to_end_is_last(self):
        for device, client in enumerate(self.clients):
            sheet = client.sheet(1)
            assert sorted(ids_in(self.saved(device))) == sorted(self.ended[device])
            assert sheet["played"] == len(self.ended[device])
            assert self.last_won[device] in (None, sheet["streak"] > 0)


TestTwoDevices = TwoDevices.TestCase
TestTwoDevices.settings = settings(max_examples=20, stateful_step_count=25)
