"""The messages of the first release, for programs that still send them. The page does not.

Its envelopes have a `confirmed` field, by which they are known. Its sentences were English text,
and a question was answered by sending the request again with `confirmed` set.
"""

import json
from typing import Any, Final

from engine.cards import RANKS
from engine.protocol import Answer, Envelope, Reply
from engine.session.session import Session
from engine.text import Chip, Day, Percent, Rank, Text

_Json = dict[str, Any]

_YES: Final = 1
"""The choice that does what was asked."""


def is_legacy(envelope: Envelope) -> bool:
    return "confirmed" in envelope


def confirm(session: Session, envelope: Envelope, answer: Answer) -> Answer:
    """Say yes to the request's questions, if its envelope does."""
    while envelope.get("confirmed") and (question := session.questions.open):
        answer = session.questions.answer(
            {"type": "answer", "question": question["id"], "choice": _YES}
        )
    return answer


def translate(session: Session, reply: Reply) -> _Json:
    """Today's reply in English, with the fields of the first release added."""
    old: _Json = json.loads(json.dumps(reply), object_hook=in_english)
    findings = old["findings"]
    findings |= {"canFinish": bool(session.endgame.finish), "noUsefulMoves": session.endgame.futile}
    if question := findings.pop("question"):
        old["question"] = question | {"yes": question["choices"][_YES]}
        session.questions.withdraw()  # Or the next confirmed request would answer it.
    if (aid := findings["aid"]) and aid["kind"] == "verdict":
        labels = {each["request"]["type"]: each["label"] for each in _sending(aid["buttons"])}
        aid |= {"canLookLonger": "lookLonger" in labels, "wayBack": labels.get("goBack")}
    if view := old["view"]:
        view["table"] = view["game"] and _table(session, view["game"])
    return old


def in_english(value: _Json) -> object:
    """An `object_hook` for `json.loads` that undoes `engine.view.words`."""
    match value:
        case {"key": key}:
            return Text(key, value.get("plural"), value.get("values", {}))
        case {"first": first, "last": last} if len(value) == 2:
            return Chip(first, last)
        case {"rank": str(letter)} if len(value) == 1:
            return Rank(RANKS.index(letter) + 1)
        case {"day": day} if len(value) == 1:
            return Day(day)
        case {"percent": percent} if len(value) == 1:
            return Percent(percent)
    return value


def _table(session: Session, game: _Json) -> _Json:
    offer, ending = game["offer"], game["ending"]
    offers_one_tap = any(
        b["request"]["type"] == "changeSettings" for b in _sending(offer["buttons"])
    )
    is_prompt = offers_one_tap or (offer["kind"] == "offer" and not offer["buttons"])
    return game | {
        "game": game["id"],
        "lifts": [lift | {"name": str(lift["cards"])} for lift in game["lifts"]],
        "atStake": session.game.at_stake,
        "practice": session.game.setup.practice,
        "newBest": bool(ending) and ending["badge"] == "New best",
        "prompt": {"text": offer["text"], "offersOneTap": offers_one_tap} if is_prompt else None,
    }


def _sending(buttons: list[_Json]) -> list[_Json]:
    return [button for button in buttons if button["request"]]
