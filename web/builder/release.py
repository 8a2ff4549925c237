"""Collects the site's files, names them by content, and lists them for the service worker."""

import hashlib
from pathlib import PurePosixPath
from typing import Final, TypedDict

from .files import Tree
from .packing import Packing, pack

MIME_TYPES: Final = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".nnue": "application/octet-stream",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class SiteFile(TypedDict):
    """As `web/src/cache/download.js` describes it."""

    url: str
    type: str
    sent: int
    size: int
    sha256: str


class Release:
    def __init__(self) -> None:
        self.tree: Tree = {}
        self.listing: list[SiteFile] = []
        self.aliases: dict[str, str] = {}
        """The cached file that answers for each name that must last."""

    def add_asset(self, name: str, content: bytes, packing: Packing | None = None) -> SiteFile:
        """Add a file under a name that no other content will ever have."""
        path = _asset_path(name, content)
        if packing:
            return self._add(f"{path}.{packing}", name, content, pack(content, packing))
        return self._add(path, name, content, content)

    def add_uncached(self, name: str, content: bytes) -> str:
        """Add a file that playing never needs, so the service worker is not told of it."""
        path = _asset_path(name, content)
        self.tree[path] = content
        return path

    def add_named_asset(self, name: str, content: bytes) -> SiteFile:
        """Add a file that the bundler has already named by its content."""
        return self._add(f"assets/{name}", name, content, content)

    def add_fixed(self, name: str, content: bytes) -> SiteFile:
        """Add a file whose name must last. A query tells its versions apart, in caches too."""
        self.aliases[name] = f"{name}?v={_tag(content)}"
        return self._add(self.aliases[name], name, content, content)

    def add_document(self, name: str, content: bytes) -> None:
        """Add a file to be read at its own address. The cache is filled from a packed copy."""
        self.tree[name] = content
        self.aliases[name] = self.add_asset(name, content, "xz")["url"]

    def _add(self, url: str, name: str, content: bytes, sent: bytes) -> SiteFile:
        file = SiteFile(
            url=url,
            type=MIME_TYPES[PurePosixPath(name).suffix],
            sent=len(sent),
            size=len(content),
            sha256=hashlib.sha256(content).hexdigest(),
        )
        self.tree[url.partition("?")[0]] = sent
        self.listing.append(file)
        return file


def _asset_path(name: str, content: bytes) -> str:
    plain = PurePosixPath(name)
    return f"assets/{plain.stem}-{_tag(content)}{plain.suffix}"


def _tag(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]
