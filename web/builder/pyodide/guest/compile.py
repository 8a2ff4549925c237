"""Runs in Pyodide: compile each source under `source/` to a `.pyc` file beside it."""

import marshal
import os
from importlib.util import MAGIC_NUMBER

# No flags, date or size: with no source in the zip there is nothing to check them against.
HEADER = MAGIC_NUMBER + bytes(12)

paths = [f"{folder}/{name}" for folder, _, names in os.walk("source") for name in names]
for path in sorted(paths):
    with open(path, "rb") as source, open(f"{path}c", "wb") as compiled:
        code = compile(source.read(), path.removeprefix("source/"), "exec", optimize=2)
        compiled.write(HEADER + marshal.dumps(code))
