"""Unseen cards are counted right, from what is in view."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from engine.view.narrator import Narrator
from engine.view.unseen import unseen_sheet
from tests.engine.client import Client
from tests.engine.strategies import games


@given(games(), st.booleans())
def test_the_count_is_that_of_the_cards_never_seen(game, printed):
    narrator = Narrator(game.setup.suits if printed else None)
    sheet = unseen_sheet(game, narrator)
    pairs = zip(game.position.cards, game.known_position.cards, strict=True)
    hidden = Counter(narrator.face(card) for card, known in pairs if not known.known)
    counted = {
        row["rank"] + suit: count
        for row in sheet["ranks"]
        for suit, count in zip(sheet["suits"], row["bySuit"], strict=True)
    }
    assert (Counter(counted), sheet["total"]) == (hidden, hidden.total())


def test_looking_changes_nothing_and_follows_two_full_decks():
    client = Client().start(1, 1).play("deal")
    reply = client.send("unseen")
    assert (reply["unseen"]["suits"], reply["unseen"]["total"], reply["writes"]) == (["S"], 84, {})
    assert client.set(twoDecks=True).send("unseen")["unseen"]["suits"] == list("SHDC")


def test_only_copies_that_have_shown_are_found():
    def found(face):
        client.send("find", face=face)
        return client.aid["advice"]["text"]

    client = Client().start(2, 1)
    face = client.reopened().play("deal").table["scene"]["columns"][1]["cards"][-1]["face"]
    assert "deal" not in found(face)
    client.play("deal undo")
    assert "deal 1 onto column 2" in found(face)
