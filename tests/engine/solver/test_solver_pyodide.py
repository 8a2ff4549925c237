"""The solver gives the same answers in CPython and in Pyodide."""

from tests.pyodide import run_in_pyodide

QUESTIONS = """
from engine import rules
from engine.deals import opening
from engine.search import finish
from engine.solver import improve, judge, no_useful_moves, solve

for suits, number in (1, 1), (2, 2), (4, 3), (4, 5):
    position = opening(suits, number)
    print(finish(solve(position)))

line = finish(solve(position))
print(finish(improve(position, line, len, nodes=4000)))

for number in range(1, 7):
    position = rules.play_line(opening(4, number), ["deal"] * 5)
    print(finish(judge(position, nodes=1000)), finish(no_useful_moves(position, nodes=1000)))
"""


def test_the_same_answers_in_both(capsys):
    exec(QUESTIONS, {})
    expected = capsys.readouterr().out
    assert "outcome='lost'" in expected
    assert run_in_pyodide(QUESTIONS).splitlines() == expected.splitlines()
