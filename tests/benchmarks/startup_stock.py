"""The yardstick: the same Pyodide, untrimmed, starting in a worker."""

from tests.browser.host import Host, Reply
from web.builder.files import read_tree
from web.builder.sources import ROOT
from web.builder.workspace import open_workspace

PAGE = b"""<!doctype html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => performance.mark("engine-ready");
</script>"""

WORKER = b"""
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("import json, dataclasses");
postMessage("ready");
"""


def stock_host() -> Host:
    """Serves stock Pyodide, to be cached for good, and `empty.html`."""
    with open_workspace(ROOT) as workspace:
        pyodide = read_tree(workspace.node_modules / "pyodide")
    host = Host(
        pyodide | {"index.html": PAGE, "worker.js": WORKER, "empty.html": b"<!doctype html>"}
    )
    host.fault = _cache_for_good
    return host


def _cache_for_good(reply: Reply) -> None:
    reply.headers["Cache-Control"] = "max-age=31536000, immutable"
    if reply.path.endswith(".mjs"):
        reply.headers["Content-Type"] = "text/javascript"
