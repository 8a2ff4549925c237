"""A static file server for playing on this computer."""

import errno
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Final

from .errors import BuildError
from .release import MIME_TYPES

USUAL_PORT: Final = 8000


class _Handler(SimpleHTTPRequestHandler):
    # Python would otherwise ask the system, and Windows may call JavaScript plain text.
    extensions_map = SimpleHTTPRequestHandler.extensions_map | MIME_TYPES

    def log_message(self, *_: object) -> None:
        """Keep the address on the screen."""


class _Server(ThreadingHTTPServer):
    def server_bind(self) -> None:
        # On Windows, SO_REUSEADDR would share a port that another server is listening on.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


def open_server(folder: Path, host: str, port: int | None) -> ThreadingHTTPServer:
    """Listen on `port`, or given none, on the first free one from the usual port up.

    Not on a random one: saved games belong to the address, so it should be the same next time.
    """
    ports = range(USUAL_PORT, USUAL_PORT + 20) if port is None else [port]
    for candidate in ports:
        try:
            return _Server((host, candidate), partial(_Handler, directory=str(folder)))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise BuildError(
                    f"Cannot listen on {host}:{candidate}: {error.strerror}."
                ) from error
    raise BuildError(f"Port {ports[0]} is in use. Choose another with --port.")


def serve(folder: Path, host: str, port: int | None) -> None:
    with open_server(folder, host, port) as server:
        print(f"Play at http://{host}:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()
