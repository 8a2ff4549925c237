"""Gathers the licences of everything that the site ships."""

import json
from pathlib import Path
from typing import Final

from .sources import BUILDER

PACKAGES: Final = {
    "idb": "IndexedDB with promises",
    "lit-html": "templates for the screens",
    "lucide-static": "the icons",
    "@fontsource/roboto-condensed": "the typeface Roboto Condensed",
    "@letele/playing-cards": "the court cards, drawn by Adrian Kennard",
}
RULE: Final = "=" * 32  # It fits on one line of a phone.


def licences_text(node_modules: Path) -> str:
    sections = ["Spider Solitaire includes the following works, under these licences.\n"]
    # Pyodide and xz-decompress have no licence files, for themselves or for what they link in.
    for path in sorted((BUILDER / "licences").glob("*.txt")):
        title, _, text = path.read_text("utf-8").partition("\n")
        sections.append(_section(title, text))
    for package, use in PACKAGES.items():
        folder = node_modules / package
        version = json.loads((folder / "package.json").read_bytes())["version"]
        text = next(folder.glob("LICENSE*")).read_text("utf-8")
        sections.append(_section(f"{package} {version}: {use}", text))
    return "\n".join(sections)


def _section(title: str, text: str) -> str:
    return f"{RULE}\n{title}\n{RULE}\n\n{text.strip()}\n"
