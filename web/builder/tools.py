"""Runs the outside programs that a build needs, and explains their absence or failure."""

import importlib.util
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from .errors import BuildError

OLDEST_NODE: Final = 20
GET_NODE: Final = "Install Node.js 20 or later, with npm, from https://nodejs.org."


def run(
    command: Sequence[str | Path], failure: str, *, cwd: Path | None = None, stdin: str = ""
) -> str:
    """Return what the command prints, or raise `failure` with the end of its complaint."""
    done = subprocess.run(
        command, cwd=cwd, input=stdin, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode != 0:
        complaint = (done.stderr or done.stdout).strip().splitlines()[-20:]
        raise BuildError("\n  ".join([failure, *(line[:200] for line in complaint)]))
    return done.stdout


def find_node() -> str:
    node = shutil.which("node")
    if node is None:
        raise BuildError(f"Node.js was not found. {GET_NODE}")
    version = run([node, "--version"], "Node.js does not run.").strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Node.js {version} is too old. {GET_NODE}")
    return node


def find_npm() -> str:
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError(f"npm was not found. {GET_NODE}")
    return npm


def find_pip() -> list[str]:
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if pip := shutil.which("pip3") or shutil.which("pip"):
        return [pip]
    if uv := shutil.which("uv"):  # `uv tool install` makes environments without pip.
        return [uv, "tool", "run", f"--python={sys.executable}", "pip"]
    raise BuildError(
        "pip was not found. Install it (on Debian or Ubuntu: apt install python3-pip)."
    )
