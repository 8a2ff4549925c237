import typing

from engine.protocol.requests import Request
from engine.session import router
from web.tools import declarations


def test_the_page_declares_the_engines_messages():
    stale = "Run: python3 -m web.tools.declarations"
    assert declarations.PATH.read_text("utf-8") == declarations.declarations(), stale


def test_every_request_has_a_route():
    kinds = {
        kind
        for request in typing.get_args(Request)
        for kind in typing.get_args(typing.get_type_hints(request)["type"])
    }
    assert kinds == {*router.ROUTES, "work", "back", "press", "seek", "act", "finish"}
