"""Reading and rewriting one difficulty's columns of the table in `engine/coach/weights.py`."""

from engine.cards import DIFFICULTIES
from engine.coach.weights import anchor_columns, read_table


def shipped_anchors(suits):
    return {name: row[anchor_columns(suits)] for name, row in read_table().items()}


def shipped_steps():
    return {name: row[0] for name, row in read_table().items()}


def with_anchors(source, suits, anchors):
    """The text of the module with new values for one difficulty, and nothing else changed."""
    lines = source.split("\n")
    for number in range(lines.index('TABLE: Final = """') + 1, len(lines)):
        name, *row = lines[number].split() or [""]
        if name in anchors:
            row[anchor_columns(suits)] = anchors[name]
            lines[number] = _format_row(name, row)
    return "\n".join(lines)


def _format_row(name, row):
    groups = ("".join(f"{v:>7}" for v in row[anchor_columns(suits)]) for suits in DIFFICULTIES)
    return "  ".join([f"{name:<22}{row[0]:>4}", *groups])
