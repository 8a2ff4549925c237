"""Puts a save straight into the browser, which is far quicker than playing or importing it."""

import json

from playwright.sync_api import Page

from engine.session import Router
from tests.engine.client import Client

REPLACE_ENTRIES = """(entries) => new Promise((done, fail) => {
  const opening = indexedDB.open(`spider-solitaire:${new URL(".", location).pathname}`, 2);
  opening.onupgradeneeded = () => opening.result.createObjectStore("entries");
  opening.onerror = () => fail(opening.error);
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("entries", "readwrite");
    const store = transaction.objectStore("entries");
    store.clear();
    for (const [key, text] of Object.entries(entries)) store.put(text, key);
    transaction.oncomplete = () => done(opening.result.close());
  };
})"""


def put_save(page: Page, url: str, client: Client) -> None:
    """Store what the page would have, had it been this client. The game is left closed."""
    request = {"type": "open", "entries": client.stored, "seed": 0, "release": ""}
    envelope = {"request": request, "now": client.now, "game": "", "elapsedMs": 0}
    view = json.loads(Router().handle(json.dumps(envelope)))["view"]
    page.goto(f"{url}licences.txt")
    page.evaluate(REPLACE_ENTRIES, client.stored | {"view": json.dumps(view), "revision": "put"})
