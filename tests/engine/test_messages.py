"""The message types are written once in Python and once for the page. tsc compares them."""

import json
import subprocess
import types
import typing
from pathlib import Path

from engine.session import door
from engine.view import messages

WEB = Path(__file__).parents[2] / "web"
SCALARS = {str: "string", int: "number", bool: "boolean", object: "unknown", type(None): "null"}
TYPES = {name: value for name, value in vars(messages).items() if typing.is_typeddict(value)}


def typescript(annotation):
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if typing.is_typeddict(annotation):
        fields = (
            f"{name}{'?' * (name in annotation.__optional_keys__)}: {typescript(field)}"
            for name, field in typing.get_type_hints(annotation).items()
        )
        return "{ " + "; ".join(fields) + " }"
    if origin is typing.Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in (types.UnionType, typing.Union):
        return " | ".join(map(typescript, arguments))
    if origin is list:
        return f"Array<{typescript(arguments[0])}>"
    if origin is dict:
        return f"Record<string, {typescript(arguments[1])}>"
    return SCALARS[annotation]


def compare(tmp_path, python_types):
    """tsc's complaints about types that differ from the page's."""
    (tmp_path / "page.d.ts").write_text((WEB / "src/bridge/messages.d.ts").read_text())
    (tmp_path / "check.ts").write_text(
        'import type * as Page from "./page";\n'
        "type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2"
        " ? true : false;\n"
        + "".join(
            f"export const same{name}: Same<Page.{name}, {typescript(value)}> = true;\n"
            for name, value in python_types.items()
        )
    )
    tsc = ["node", WEB / "node_modules/typescript/bin/tsc", "--strict", "--noEmit", "check.ts"]
    result = subprocess.run(tsc, cwd=tmp_path, capture_output=True, text=True)
    return result.returncode and result.stdout + result.stderr


def test_both_sides_declare_the_same_messages(tmp_path):
    assert compare(tmp_path, TYPES) == 0


def test_the_comparison_notices_a_difference(tmp_path):
    class Pointer(typing.TypedDict):
        source: int
        target: int
        size: int | None

    assert "TS2322" in compare(tmp_path, {"Pointer": Pointer})


def test_every_request_has_a_route():
    kinds = {
        kind
        for request in typing.get_args(messages.Request)
        for kind in typing.get_args(typing.get_type_hints(request)["type"])
    }
    assert kinds == set(door.ROUTES)
