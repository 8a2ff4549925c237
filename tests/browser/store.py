"""Puts a save straight into the browser, which is far quicker than playing or importing it."""

import json
import re

from playwright.sync_api import Page

from engine.core.cards import DIFFICULTIES
from engine.session import Router
from tests.engine.client import Client

NO_GAME = "manifest.webmanifest"
"""An address of the site at which the game does not run."""

# All but "upcoming", which `put_next_deals` wrote or the engine found.
REPLACE_ENTRIES = """(entries) => new Promise((done, fail) => {
  const opening = indexedDB.open(`spider-solitaire:${new URL(".", location).pathname}`, 3);
  opening.onupgradeneeded = () => opening.result.createObjectStore("entries");
  opening.onerror = () => fail(opening.error);
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("entries", "readwrite");
    const store = transaction.objectStore("entries");
    store.delete(IDBKeyRange.upperBound("upcoming", true));
    store.delete(IDBKeyRange.lowerBound("upcoming", true));
    for (const [key, text] of Object.entries(entries)) store.put(text, key);
    transaction.oncomplete = () => done(opening.result.close());
  };
})"""
EDIT_ENTRY = """async ([key, text]) => {
  const [{ name }] = await indexedDB.databases();
  const opening = indexedDB.open(name);
  await new Promise((done) => { opening.onsuccess = done; });
  const transaction = opening.result.transaction("entries", "readwrite");
  transaction.objectStore("entries").put(text, key);
  await new Promise((done) => { transaction.oncomplete = done; });
  opening.result.close();
}"""
# Another window saves, as when it has graded a game, while the engine has a request of this type.
OVERTAKE = f"""(type) => {{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = async function (message) {{
    if (JSON.parse(message.json).request.type === type) {{
      Worker.prototype.postMessage = post;
      await ({EDIT_ENTRY})(["revision", `another window's ${{Math.random()}}`]);
    }}
    post.call(this, message);
  }};
}}"""


def put_save(page: Page, url: str, client: Client) -> None:
    """Store what the page would have, had it been this client. The game is left closed."""
    request = {"type": "open", "entries": client.stored, "seed": 0, "release": ""}
    envelope = {
        "request": request,
        "now": client.now,
        "today": client.today,
        "game": "",
        "elapsedMs": 0,
    }
    view = json.loads(Router().handle(json.dumps(envelope)))["view"]
    page.goto(url + NO_GAME)
    page.evaluate(REPLACE_ENTRIES, client.stored | {"view": json.dumps(view), "revision": "put"})


def put_next_deals(page: Page, url: str, difficulties=DIFFICULTIES) -> None:
    """Store only that deal 5 is next, so that the engine does not search in every pause.

    `page` must be at an address under `url`, with the game closed.
    """
    release = re.search(r'name="release" content="(\w+)"', page.request.get(url).text())[1]
    deals = {"format": 3, "release": release} | {f"proven{suits}": 5 for suits in difficulties}
    page.evaluate(REPLACE_ENTRIES, {"upcoming": json.dumps(deals), "revision": "put"})
