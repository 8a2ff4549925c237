"""The one door into the engine: `handle` takes a request as JSON and returns the reply as JSON."""

from engine.session.door import Door

handle = Door().handle

__all__ = ["Door", "handle"]
