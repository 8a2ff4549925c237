"""Takes out of Pyodide what it has only for loading compiled extensions, as we load none.

Pyodide exports some 8,500 C symbols for extensions to link against, and at every start its script
wraps, registers and copies each one. That is a fifth of our start-up time, and a third of the
script. No code in the WebAssembly changes: only its list of exports gets shorter.
"""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from ..errors import BuildError

EXPORT_SECTION: Final = 7
HEADER_SIZE: Final = 8

# `var _a,_b;function assignWasmExports(wasmExports){_a=Module["_a"]=wasmExports["a"];...}`
BINDINGS: Final = re.compile(r"var ([\w,]+);function assignWasmExports\(wasmExports\)\{([^}]*)\}")
BINDING_WORDS: Final = {"Module", "wasmExports", "value", "0"}
# Lists every function that has an address, so that an extension is given the same addresses.
TABLE_SCAN: Final = "updateTableMap(0,wasmTable.length)"


class Pyodide(NamedTuple):
    wasm: bytes
    glue: str


def trim(pyodide: Pyodide, caller: str) -> Pyodide:
    """Keep the exports that are named in the rest of Pyodide's script, or in `caller`."""
    bindings = BINDINGS.search(pyodide.glue)
    if bindings is None or TABLE_SCAN not in pyodide.glue:
        raise BuildError("This Pyodide is not laid out as web/builder/pyodide/trim.py expects.")
    before, after = pyodide.glue[: bindings.start()], pyodide.glue[bindings.end() :]
    used = _words(f"{before} {after} {caller}") - BINDING_WORDS

    assignments = ";".join(line for line in bindings[2].split(";") if _words(line) & used)
    bound = _words(assignments)
    variables = ",".join(name for name in bindings[1].split(",") if name in bound or name in used)
    fewer = f"var {variables};function assignWasmExports(wasmExports){{{assignments}}}"
    glue = (before + fewer + after).replace(TABLE_SCAN, "")
    return Pyodide(_keep_exports(pyodide.wasm, used | bound), glue)


def _words(script: str) -> set[str]:
    return set(re.findall(r"\w+", script))


def _keep_exports(wasm: bytes, names: set[str]) -> bytes:
    start, body, size = find_section(wasm, EXPORT_SECTION)
    kept = [entry for name, entry in _exports(wasm[body : body + size]) if name in names]
    section = _write_number(len(kept)) + b"".join(kept)
    return wasm[: start + 1] + _write_number(len(section)) + section + wasm[body + size :]


def find_section(wasm: bytes, kind: int) -> tuple[int, int, int]:
    """Where it starts, where its body starts, and the size of that."""
    start = HEADER_SIZE
    while True:
        size, body = read_number(wasm, start + 1)
        if wasm[start] == kind:
            return start, body, size
        start = body + size


def _exports(section: bytes) -> Iterator[tuple[str, bytes]]:
    """Each export's name, and its whole entry: the name, one byte of kind, and an index."""
    count, start = read_number(section, 0)
    for _ in range(count):
        length, name = read_number(section, start)
        _, end = read_number(section, name + length + 1)
        yield section[name : name + length].decode(), section[start:end]
        start = end


def read_number(data: bytes, start: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends."""
    if data[start] < 0x80:
        return data[start], start + 1
    rest, end = read_number(data, start + 1)
    return data[start] & 0x7F | rest << 7, end


def _write_number(number: int) -> bytes:
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _write_number(number >> 7)
