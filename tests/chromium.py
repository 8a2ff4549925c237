"""Finds the Chromium that the tests and benchmarks drive."""

import os
import shutil

SETTING = "SPIDER_SOLITAIRE_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SHELL_NAMES = ("chromium-headless-shell", "chrome-headless-shell")


def find_chromium(names=NAMES) -> str | None:
    """The one named in the setting, or one on PATH. None leaves it to Playwright's own."""
    return os.environ.get(SETTING) or next(filter(None, map(shutil.which, names)), None)


def launch_options(*flags: str, whole: bool = True) -> dict:
    """The headless shell is quicker than the `whole` browser, but knows nothing of installing."""
    if path := find_chromium(NAMES if whole else SHELL_NAMES + NAMES):
        options = {"executable_path": path}
    else:
        options = {"channel": "chromium"} if whole else {}
    # A name that is not localhost, for pages that must not count as secure.
    return options | {"args": ["--host-resolver-rules=MAP plain-http.test 127.0.0.1", *flags]}
