"""Finds the Chromium that the tests and benchmarks drive."""

import os
import shutil

SETTING = "SPIDER_SOLITAIRE_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium() -> str | None:
    """The one named in the setting, or one on PATH. None leaves it to Playwright's own."""
    return os.environ.get(SETTING) or next(filter(None, map(shutil.which, NAMES)), None)


def launch_options(*flags: str) -> dict:
    # The channel picks the whole browser over Playwright's headless shell, which cannot install.
    path = find_chromium()
    options = {"executable_path": path} if path else {"channel": "chromium"}
    # A name that is not localhost, for pages that must not count as secure.
    return options | {"args": ["--host-resolver-rules=MAP plain-http.test 127.0.0.1", *flags]}
