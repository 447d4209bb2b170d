"""The mechanics that a request calls on, read from it and from the reference engine's events."""

from collections.abc import Iterator

from destiny_engine.protocol.messages import GameRequest, LoggedEvent
from destiny_engine.protocol.schema import mechanics

_OF_QUERY = {"traits": "traits", "view": "views", "legality": "legality", "moves": "legal-moves"}
OF_MOVE = {
    "play": "playing",
    "activate": "activating",
    "resolve": "resolving",
    "reroll": "rolling",
    "action": "abilities",
    "claim": "battlefield",
    "pass": "rounds",
    "decline": "extra-actions",
    "set-up": "setup",
}
OF_SYMBOL = {
    "melee": "damage",
    "ranged": "damage",
    "indirect": "indirect-damage",
    "shield": "shields",
    "resource": "resources",
    "disrupt": "resources",
    "discard": "cards",
    "focus": "turning",
    "reroll": "rolling",
    "special": "abilities",
}
_OF_EVENT = {"Healed": "healing", "Matched": "matching-dice", "Moved": "moving-upgrades"}
"""Where the protocol draws a finer line than the event's own label."""
_OFFERS = ("Note", "KeywordTriggered")
"""They change nothing. A keyword that is put to use has events or answers of its own."""


def mechanics_of(request: GameRequest, events: list[LoggedEvent]) -> set[str]:
    """A refused move needs its mechanic as much as one that is made."""
    return {each for each in _implied(request, events) if each}.intersection(mechanics())


def _implied(request: GameRequest, events: list[LoggedEvent]) -> Iterator[str | None]:
    position = request["position"]
    yield _OF_QUERY.get(request["type"])
    yield position["format"]
    if "deck_format" in position:
        yield "formats"
    if position["extra_actions"]:
        yield "extra-actions"
    if any(card["piloting"] for card in position["cards"]):
        yield "piloting"
    if any(card.get("notes") for card in position["cards"]):
        yield "notes"
    yield from (OF_MOVE[move["kind"]] for move in request["moves"])
    for event in events:
        yield _OF_EVENT.get(event["kind"], event["mechanic"])
        yield OF_SYMBOL.get(event["symbol"] or "")
        if event["kind"] not in _OFFERS:
            yield event["keyword"]
    for answer in (answer for move in request["moves"] for answer in move["answers"]):
        match answer["kind"]:
            case "use" | "decline" | "choose":
                yield answer["keyword"]
            case "order":
                yield from (answer["first"]["keyword"], answer["then"]["keyword"])
