"""Comparing an engine's list of legal moves with the reference engine's."""

from collections import Counter
from collections.abc import Iterable, Mapping

from destiny_engine.protocol.messages import CardFacts, GameRequest, ListedMove
from destiny_steps.conformance.beginnings import beginning, foretold
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.drivers.reference import events_in, reference_engine
from destiny_steps.language.checks import in_full
from destiny_steps.verdicts.differences import REPEATS, Difference

_Key = tuple[object, ...]


def list_differences(
    request: GameRequest, ours: list[ListedMove], theirs: list[ListedMove], declared: Declaration
) -> list[Difference]:
    """An engine answers only for the moves that rest on nothing but what it declares.

    `expected` is a move that it left out, and `actual` one that it should not have listed.
    """
    legal, listed = _keyed(ours), _keyed(theirs)
    times = Counter(map(_key, theirs))
    repeats = [Difference(REPEATS, None, move) for key, move in listed.items() if times[key] > 1]
    if legal.keys() == listed.keys():
        return repeats
    if any(facts["text"] == "optional" for facts in request["cards"].values()):
        reply = reference_engine(with_optional_blank(request))
        unsettled = legal.keys() ^ _keyed(reply["moves"] if reply["type"] == "moves" else ())
    else:
        unsettled = set()
    return repeats + [
        Difference(("moves", move["kind"]), legal.get(key), listed.get(key))
        for key, move in (legal | listed).items()
        if (key in legal) != (key in listed)
        and key not in unsettled
        and (key in listed or _is_declared(request, move, declared))
    ]


def with_optional_blank(request: GameRequest) -> GameRequest:
    blanked = request.copy()
    cards: Mapping[str, CardFacts] = request["cards"]
    blanked["cards"] = {
        ref: facts | {"text": "blank"} if facts["text"] == "optional" else facts
        for ref, facts in cards.items()
    }
    return blanked


def _is_declared(request: GameRequest, move: ListedMove, declared: Declaration) -> bool:
    """Judged by how the move begins, as far as its first choice."""
    refs = {card["id"]: card["ref"] for card in request["position"]["cards"]}
    if move["kind"] == "play" and request["cards"][refs[move["card"]]]["text"] == "optional":
        return False
    if declared.has_every_mechanic:
        return True
    trial = beginning(request, move)
    trial["trace"] = "events"
    return declared.covers(trial, events_in(reference_engine(trial)) + foretold(request, move))


def _keyed(moves: Iterable[ListedMove]) -> dict[_Key, ListedMove]:
    return {_key(move): move for move in moves}


def _key(move: ListedMove) -> _Key:
    return tuple(in_full(move).values())
