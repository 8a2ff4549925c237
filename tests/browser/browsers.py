"""Phone-like browser contexts, watched for misbehaviour, and a profile that outlives them."""

import contextlib
import os
import signal
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, BrowserType, Error, Page, Request

from tests.chromium import launch_options

PATIENCE_MS = 90_000
"""For what is slow by nature: starting the engine, installing, and searching."""
IDLE_PATIENCE_MS = 8_000

# The browser's own interface, which every new context would load, what Playwright turns off with
# the same flag (only the last such flag counts), and the allocator's checks.
UNUSED_FEATURES = (
    "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,"
    "SpareRendererForSitePerProcess,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,"
    "OptimizationHints,PaintHolding,RenderDocument,Translate,AudioServiceOutOfProcess,"
    "PartitionAllocBackupRefPtr,PartitionAllocMemoryReclaimer,PartitionAllocWithAdvancedChecks,"
    "PartitionAllocSchedulerLoopQuarantine,PartitionAllocEventuallyZeroFreedMemory"
)
CHEAP_FLAGS = (
    # Optimising Pyodide takes longer than most tests last.
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-audio-output",
    # Fewer processes to start and to pass messages between.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    f"--disable-features={UNUSED_FEATURES}",
)
"""They halve the cost of a test. Benchmarks do without them, as players do."""


def usual_patience_ms() -> float:
    """For everything else: seconds on an idle machine, and longer as the processors are shared."""
    if not hasattr(os, "getloadavg"):
        return PATIENCE_MS
    crowding = os.getloadavg()[0] / (os.cpu_count() or 1)
    return min(IDLE_PATIENCE_MS * max(1, crowding), PATIENCE_MS)


def phone(width: int = 390, height: int = 844, **options) -> dict:
    viewport = {"width": width, "height": height}
    return {"viewport": viewport, "has_touch": True, "reduced_motion": "reduce"} | options


class Watchman:
    """Notes uncaught errors, and requests to an origin that the test did not navigate to."""

    def __init__(self):
        self.complaints: list[str] = []
        self._origins: set[str] = set()

    def watch(self, context: BrowserContext) -> None:
        context.set_default_timeout(usual_patience_ms())
        context.set_default_navigation_timeout(PATIENCE_MS)
        context.on("weberror", lambda web: self.complaints.append(f"Uncaught: {web.error.stack}"))
        context.on("request", self._check)
        context.on("console", self._check_policy)

    def _check(self, request: Request) -> None:
        address = urlsplit(request.url)
        if request.is_navigation_request():
            self._origins.add(address.netloc)
        elif address.scheme.startswith("http") and address.netloc not in self._origins:
            self.complaints.append(f"Request to another origin: {request.url}")

    def _check_policy(self, message) -> None:
        # The page's policy stops such a request before it is made, leaving only this trace.
        if message.type == "error" and "Content Security Policy" in message.text:
            self.complaints.append(message.text)


class Profile:
    """A browser whose storage is on disk, so that it can be closed or killed and come back."""

    def __init__(
        self, chromium: BrowserType, folder: Path, watchman: Watchman | None = None, flags=()
    ):
        self.context: BrowserContext | None = None
        self._chromium = chromium
        self._folder = folder
        self._watchman = watchman
        self._flags = flags
        self.whole = True
        """If not, it is the headless shell."""

    def launch(self, **options) -> Page:
        """Start the browser and return its blank tab."""
        settings = launch_options(*self._flags, whole=self.whole) | phone(**options)
        self.context = self._chromium.launch_persistent_context(self._folder, **settings)
        if self._watchman:
            self._watchman.watch(self.context)
        return self.context.pages[0]

    def close(self) -> None:
        if self.context:
            context, self.context = self.context, None
            context.close()

    def processes(self) -> list[dict]:
        """Each has an `id` and a `type`, such as "browser" or "renderer"."""
        session = self.context.browser.new_browser_cdp_session()
        return session.send("SystemInfo.getProcessInfo")["processInfo"]

    def kill(self) -> None:
        """End every process of this browser at once, with no chance to save anything."""
        for process in self.processes():
            with contextlib.suppress(ProcessLookupError):
                os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
        with contextlib.suppress(Error):
            self.close()
