import json
import subprocess
import sys
from pathlib import Path

import pytest

from engine.coach import observe, suggest
from engine.deals import opening
from engine.search import finish
from tests.engine.tables import CASES

ROOT = Path(__file__).parents[2]


def run(*arguments):
    command = [sys.executable, "-m", "engine", *" ".join(arguments).split()]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def status_after(*arguments):
    return json.loads(run("replay", *arguments).stdout)["status"]


def test_hint_prints_a_plan_its_reason_and_a_chance():
    first = json.loads(run("hint --deal 1").stdout)
    assert (first["plan"], list(first)) == (["2-3"], ["plan", "reason", "chance"])
    assert first["reason"] == finish(suggest(observe(2, [opening(2, 1)], ()))).reason
    assert 0 < first["chance"] < 1
    won = json.loads(run("hint --deal 1", CASES["a win, 2 suits"]["actions"]).stdout)
    assert won == {"plan": [], "reason": "The game is won", "chance": 1}


def test_replay_prints_the_state_and_takes_any_case_and_commas():
    case = CASES["a win, 2 suits"]
    result = run("replay --suits 2 --deal 1", case["actions"].upper().replace(" ", ",", 20))
    assert (result.returncode, json.loads(result.stdout)) == (0, case["state"])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("replay --deal 1 2-3 undo undo", ['action 3, "undo"', "nothing to undo"]),
        ("replay --deal 1 2-11", ['"2-11"', "columns go from 1 to 10"]),
        ("replay --deal 1 -3", ['"-3"', "not an action"]),
        ("solve --deal 1 shuffle", ['"shuffle"', "not an action"]),
        ("replay --deal 0", ["from 1 to 2,147,483,647"]),
        ("replay --deal 1 --suits 3", ["--suits"]),
        ("solve --deal 1 --seconds nan", ["seconds above zero"]),
        ("coach --deal 1 deal", ["unrecognized"]),
    ],
)
def test_bad_input_is_named_with_no_traceback(arguments, words):
    result = run(arguments)
    assert (result.returncode, result.stdout, "Traceback" in result.stderr) == (2, "", False)
    assert all(word in result.stderr for word in words)


def test_solve_prints_a_win_from_the_given_position():
    line = run("solve --suits 4 --deal 7 --seconds 300 deal").stdout
    assert line.count("\n") == 1
    assert status_after("--suits 4 --deal 7 deal", line) == "won"


def test_improve_prints_a_win_that_is_no_longer():
    first = run("solve --suits 1 --deal 7 --seconds 300").stdout
    improved = run("solve --suits 1 --deal 7 --seconds 1 --improve").stdout
    assert len(improved.split()) <= len(first.split())
    assert status_after("--suits 1 --deal 7", improved) == "won"


@pytest.mark.parametrize(
    ("arguments", "verdict"),
    [("--deal 136 deal deal deal deal deal", "lost"), ("--deal 7 --seconds 1e-9", "undecided")],
)
def test_solve_with_no_win(arguments, verdict):
    result = run("solve --suits 4", arguments)
    assert (result.returncode, result.stdout, result.stderr.split(":")[0]) == (1, "", verdict)


def test_coach_prints_a_game_that_replays():
    assert status_after("--suits 1 --deal 7", run("coach --suits 1 --deal 7").stdout) == "won"
