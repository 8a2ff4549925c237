"""A real static host on loopback, which can be given the faults of real ones."""

import contextlib
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from web.builder.files import Tree
from web.builder.release import MIME_TYPES


@dataclass
class Reply:
    path: str
    body: bytes
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    cut_at: int | None = None
    """Send only this many of the promised bytes."""
    hang: bool = False
    """Then keep the connection open and silent. With no `cut_at`, do not even begin."""
    destination: str = ""
    """What the browser wanted it for, such as "image". A script's `fetch` says "empty"."""


Fault = Callable[[Reply], None]


class Line:
    """A slow connection, which all the replies under way share."""

    PACKET = 4096

    def __init__(self, bits_a_second: float, round_trip_seconds: float):
        self._bytes_a_second = bits_a_second / 8
        self._round_trip = round_trip_seconds
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, body: bytes, write: Callable[[bytes], object]) -> None:
        time.sleep(self._round_trip)
        ready = time.monotonic()
        for start in range(0, len(body), self.PACKET):
            packet = body[start : start + self.PACKET]
            with self._lock:  # By the timetable, so that waking late does not slow the line.
                ready = max(self._free_at, ready) + len(packet) / self._bytes_a_second
                self._free_at = ready
            time.sleep(max(0, ready - time.monotonic()))
            write(packet)


class Host:
    """Serves sites from memory with no compression and no headers but a file server's usual."""

    def __init__(self, site: Tree, path: str = "/"):
        self.sites = {path: site}
        self.fault: Fault | None = None
        self.line: Line | None = None
        self.sent: list[Reply] = []
        self._path = path
        self._port = 0
        self.start()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._port}{self._path}"

    def publish(self, site: Tree) -> None:
        """Replace the site, old files and all, and forget what has been sent."""
        self.sites[self._path] = site
        self.sent.clear()

    def start(self) -> None:
        self._stopped = threading.Event()
        self._server = _Server(("127.0.0.1", self._port), _Handler)
        self._server.host = self
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        if not self._stopped.is_set():
            self._stopped.set()
            self._server.shutdown()
            self._server.server_close()

    def wait_until_stopped(self) -> None:
        self._stopped.wait()

    def reply_to(self, path: str) -> Reply:
        base = max((base for base in self.sites if path.startswith(base)), key=len, default=None)
        name = path.removeprefix(base or "") or "index.html"
        body = self.sites.get(base, {}).get(name)
        reply = Reply(path, b"Not found", 404) if body is None else Reply(path, body)
        suffix = PurePosixPath(name).suffix
        reply.headers["Content-Type"] = MIME_TYPES.get(suffix, "application/octet-stream")
        reply.headers["Last-Modified"] = "Mon, 01 Jan 2024 00:00:00 GMT"
        if name == "index.html":
            del reply.headers["Last-Modified"]  # Else an old date would have it cached for weeks.
        if self.fault:
            self.fault(reply)
        self.sent.append(reply)
        return reply


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    host: Host


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self):
        host = self.server.host
        reply = host.reply_to(urlsplit(self.path).path)
        reply.destination = self.headers.get("Sec-Fetch-Dest", "")
        if not reply.hang or reply.cut_at is not None:
            with contextlib.suppress(ConnectionError):  # Browsers drop requests freely.
                self.send_response(reply.status)
                for header in ({"Content-Length": str(len(reply.body))} | reply.headers).items():
                    self.send_header(*header)
                self.end_headers()
                if host.line:
                    host.line.carry(reply.body[: reply.cut_at], self.wfile.write)
                else:
                    self.wfile.write(reply.body[: reply.cut_at])
        if reply.hang:
            host.wait_until_stopped()

    def log_message(self, *_):
        pass
