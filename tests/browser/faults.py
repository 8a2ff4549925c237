"""What real hosts and networks do to a reply."""

import gzip
import lzma

from tests.browser.host import Reply


def missing(reply: Reply) -> None:
    reply.status, reply.body = 404, b"Not found"


def html_instead(reply: Reply) -> None:
    """A catch-all route for single-page apps, or a captive portal."""
    reply.body = b"<!doctype html><h1>Welcome</h1></html>"
    reply.headers["Content-Type"] = "text/html"


def connection_cut(reply: Reply) -> None:
    reply.cut_at = len(reply.body) // 2


def half_uploaded(reply: Reply) -> None:
    reply.body = reply.body[: len(reply.body) // 2]


def altered(reply: Reply) -> None:
    """Sound xz of the right length, which only a digest can tell from the real thing."""
    content = bytearray(lzma.decompress(reply.body))
    content[-1] ^= 1
    reply.body = lzma.compress(content, check=lzma.CHECK_CRC32, preset=0)


def silent(reply: Reply) -> None:
    reply.hang = True


def stalled_half_way(reply: Reply) -> None:
    connection_cut(reply)
    silent(reply)


def wrong_types(reply: Reply) -> None:
    """Knows only the types that every host does."""
    if not reply.path.endswith(("/", ".html", ".js", ".css", ".svg")):
        reply.headers["Content-Type"] = "text/plain"


def gzip_as_encoding(reply: Reply) -> None:
    if reply.path.endswith(".gz"):
        reply.headers["Content-Encoding"] = "gzip"


def compresses_the_rest(reply: Reply) -> None:
    if "Content-Encoding" not in reply.headers:
        reply.body = gzip.compress(reply.body, 1)
        reply.headers["Content-Encoding"] = "gzip"


def index_redirects(reply: Reply) -> None:
    if reply.path.endswith("/index.html"):
        reply.status, reply.body = 308, b""
        reply.headers["Location"] = "./"


def injects_markup(reply: Reply) -> None:
    if reply.path.endswith(("/", ".html")):
        reply.body = reply.body.replace(b"</body>", b"<!-- served by us --><div></div></body>")
