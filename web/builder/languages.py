"""Turns the PO files into the catalogs that the page reads. See `docs/contributing.md`."""

import html
import json
import re
from pathlib import Path
from typing import Final, NamedTuple

from .cache import cached
from .release import Release
from .workspace import Workspace

Catalog = dict[str, str | dict[str, str]]
"""By English key: the translation, or its forms by CLDR plural category."""

INLINED: Final = {"web/src/index.html", "web/src/unsupported.js"}
"""Their sentences are shown when nothing else could be loaded, so they travel in the page."""
RIGHT_TO_LEFT: Final = {"ar", "fa", "he", "ur"}
NOSCRIPT: Final = re.compile(r'(?<=<noscript>)<p translate="yes">([^<]*)</p>')


class Languages(NamedTuple):
    """Each is keyed by language tag."""

    assets: dict[str, dict[str, object]]
    inlined: dict[str, Catalog]


def add_languages(release: Release, workspace: Workspace) -> Languages:
    def parse(out: Path) -> None:
        folder, failure = workspace.folder / "web/locales", "A translation cannot be read."
        text = workspace.run_node("node/catalogs.mjs", folder, failure=failure)
        (out / "parsed.json").write_text(text, "utf-8")

    stored = cached("catalogs", workspace.recipe("web/locales/*"), parse) / "parsed.json"
    parsed = json.loads(stored.read_bytes())
    early = [key for key, sources in parsed["sources"].items() if INLINED.intersection(sources)]
    languages = Languages({}, {})
    for tag, catalog in parsed["catalogs"].items():
        content = json.dumps(catalog, ensure_ascii=False, separators=(",", ":")).encode()
        languages.assets[tag] = {
            "file": release.add_asset(f"{tag}.json", content, "gz"),
            "dir": "rtl" if tag.partition("-")[0] in RIGHT_TO_LEFT else "ltr",
        }
        languages.inlined[tag] = {key: catalog[key] for key in early if key in catalog}
    return languages


def translate_noscript(page: str, languages: Languages) -> str:
    """Without JavaScript nothing can choose a language, so that notice is given in all of them."""

    def in_all(english: re.Match[str]) -> str:
        return english[0] + "".join(
            f'<p lang="{tag}" dir="auto">{html.escape(text)}</p>'
            for tag, catalog in languages.inlined.items()
            if isinstance(text := catalog.get(english[1]), str)
        )

    return NOSCRIPT.sub(in_all, page)
