"""Tabs in which the engine starts quickly, for tests that are not about loading or installing."""

from playwright.sync_api import Browser, Page

from tests.browser.browsers import Watchman, phone, usual_patience_ms
from tests.browser.player import Player
from tests.browser.store import NO_GAME, put_next_deals

# A process compiles the same bytes only once, for as long as something holds the result.
HOLD_PYODIDE = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const wasm = (await cache.keys()).find((request) => request.url.includes(".wasm"));
  window.pyodide = await WebAssembly.compileStreaming(cache.match(wasm));
}"""

# Courts and backs take a tenth of a test's time to paint, and have no part in layout or play.
BLANK_PICTURES = """async (url) => {
  const cache = await caches.open((await caches.keys())[0]);
  await cache.put(url, new Response(".back { background-image: none }"));
}"""
FIND_PICTURES = "JSON.parse(document.querySelector('#later').textContent).pictures.url"


class WarmContext:
    """A phone with the engine downloaded and compiled, no service worker, and plain cards.

    Its tabs are opened by one that stays, and so share that one's process.
    """

    def __init__(self, browser: Browser, url: str):
        self._url = url
        self.watchman = Watchman()
        self._context = browser.new_context(**phone(service_workers="block"))
        self.watchman.watch(self._context)
        self._opener = self._context.new_page()
        pictures = Player(self._opener).open(url).page.evaluate(FIND_PICTURES)
        self._opener.goto(url + NO_GAME)
        self._opener.evaluate(BLANK_PICTURES, pictures)
        self._opener.evaluate(HOLD_PYODIDE)
        self._devtools = self._context.new_cdp_session(self._opener)

    def open_tab(self) -> Page:
        """A blank tab, with no game, record or setting saved."""
        saved = {"origin": self._url.rstrip("/"), "storageTypes": "indexeddb,local_storage"}
        self._devtools.send("Storage.clearDataForOrigin", saved)
        put_next_deals(self._opener, self._url)
        self._context.clear_permissions()
        self._context.set_default_timeout(usual_patience_ms())
        with self._opener.expect_popup() as tab:
            self._opener.evaluate("void open()")
        return tab.value

    def close_tabs(self) -> list[str]:
        """Returns what went wrong in them."""
        for tab in self._context.pages:
            if tab is not self._opener:
                tab.close()
        complaints, self.watchman.complaints = self.watchman.complaints, []
        if "[native code]" not in self._opener.evaluate("String(Date.now)"):
            complaints.append("`page.clock` is shared by every warm test: use `open_page`.")
        return complaints


def fix_time(page: Page, moment: str) -> None:
    """Stop the date in one tab, from now on. `page.clock` would stop it in every warm test."""
    script = f"""(() => {{
      const Real = (window.RealDate ??= Date);
      const now = new Real("{moment}").getTime();
      window.Date = class extends Real {{
        constructor(...parts) {{ super(...(parts.length ? parts : [now])); }}
        static now = () => now;
      }};
    }})()"""
    page.add_init_script(script)
    page.evaluate(script)


def pretend(page: Page, **properties) -> None:
    """Change what `navigator` says, from the next load on."""
    for name, value in properties.items():
        described = f"{{ value: {value!r}, configurable: true }}"
        page.add_init_script(f"Object.defineProperty(navigator, '{name}', {described})")
