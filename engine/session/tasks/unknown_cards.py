"""The answer to "Can I still win?" while a typed table has cards that are not known."""

from engine.protocol.findings import VerdictAid
from engine.search import Search
from engine.text import _, ngettext, sentences
from engine.view.narrator import Narrator
from engine.view.words import sends, verdict


class UnknownCards:
    def __init__(self, count: int, *, can_hint: bool) -> None:
        self._count, self._can_hint = count, can_hint

    def search(self) -> Search[None]:
        yield from ()

    def view(self, _narrator: Narrator) -> VerdictAid:
        text = sentences(
            ngettext(
                "{count} card is still unknown", "{count} cards are still unknown", self._count
            ),
            _("The answer needs every card, but hints need only those in view"),
        )
        hint, play_on = sends(_("Hint"), {"type": "hint"}), sends(_("Play on"), {"type": "dismiss"})
        return verdict(_("Too soon to tell"), text, *([hint] if self._can_hint else []), play_on)
