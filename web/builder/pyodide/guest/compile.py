"""Runs in Pyodide: compile each source under `source/` to a `.pyc` file beside it."""

import ast
import marshal
import os
from importlib.util import MAGIC_NUMBER

# No flags, date or size: with no source in the zip there is nothing to check them against.
HEADER = MAGIC_NUMBER + bytes(12)


def lean(source: bytes) -> ast.Module:
    """Without what only tools read: the annotations of functions, and columns. Lines stay."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        if "lineno" in (fields := vars(node)):
            fields.update(col_offset=0, end_col_offset=0, end_lineno=fields["lineno"])
    return tree


paths = [f"{folder}/{name}" for folder, _, names in os.walk("source") for name in names]
for path in sorted(paths):
    with open(path, "rb") as source, open(f"{path}c", "wb") as compiled:
        code = compile(lean(source.read()), path.removeprefix("source/"), "exec", optimize=2)
        compiled.write(HEADER + marshal.dumps(code))
