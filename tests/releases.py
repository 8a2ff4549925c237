"""Builds later releases of the site, by editing a copy of the sources."""

import tempfile
from pathlib import Path

from web.builder.files import Tree, write_tree
from web.builder.site import build_site
from web.builder.sources import ROOT, engine_sources, package_sources, script_sources

NEW_SCRIPT = {"web/src/main.js": "document.documentElement.dataset.edition = 'second';"}
NEW_STYLES = {"web/src/styles/main.css": ":root { --edition: second; }"}
NEW_ENGINE = {"engine/__init__.py": "EDITION = 'second'"}


def checkout() -> Tree:
    """All that a build reads, laid out as in the repository."""
    packages = {f"web/{name}": content for name, content in package_sources(ROOT).items()}
    return script_sources(ROOT) | engine_sources(ROOT) | packages


def build_edited(additions: dict[str, str]) -> Tree:
    """The site, with each text added to the end of that source, or as a new file."""
    sources = checkout()
    for name, text in additions.items():
        sources[name] = sources.get(name, b"") + f"{text}\n".encode()
    with tempfile.TemporaryDirectory() as folder:
        write_tree(Path(folder), sources)
        return build_site(Path(folder))
