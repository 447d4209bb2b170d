"""Comparing an engine's list of legal moves with the reference engine's."""

from collections.abc import Iterable, Mapping

from destiny_engine.protocol.messages import CardFacts, GameRequest, ListedMove, Move, PlayersMove
from destiny_steps.cases.scripts import asking
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.drivers.reference import events_in, reference_engine
from destiny_steps.language.draft import STATE
from destiny_steps.verdicts.differences import Difference

_Key = tuple[object, ...]
_FIELDS = ListedMove.__annotations__.keys()


def list_differences(
    request: GameRequest, ours: list[ListedMove], theirs: list[ListedMove], declared: Declaration
) -> list[Difference]:
    """An engine answers only for the moves that rest on nothing but what it declares.

    `expected` is a move that it left out, and `actual` one that it should not have listed.
    """
    legal, listed = _keyed(ours), _keyed(theirs)
    if legal.keys() == listed.keys():
        return []
    if any(facts["text"] == "optional" for facts in request["cards"].values()):
        reply = reference_engine(with_optional_blank(request))
        unsettled = legal.keys() ^ _keyed(reply["moves"] if reply["type"] == "moves" else ())
    else:
        unsettled = set()
    return [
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


def begun(move: ListedMove) -> PlayersMove:
    """A listed move as one to make, with no choices."""
    player = move["player"]
    match move["kind"]:
        case "play":
            return {
                "kind": "play",
                "card": move["card"],
                "host": move.get("host"),
                "replacing": move.get("replacing"),
                "choices": [],
                "player": player,
                "answers": [],
            }
        case "activate":
            card = move["card"]
            return {
                "kind": "activate",
                "card": card,
                "choices": [],
                "player": player,
                "answers": [],
            }
        case "resolve":
            return {
                "kind": "resolve",
                "dice": [
                    {"die": move["die"], "modifiers": [], "as": move.get("as"), "choices": []}
                ],
                "player": player,
                "answers": [],
            }
        case "reroll":
            card = move["card"]
            return {"kind": "reroll", "card": card, "dice": [], "player": player, "answers": []}
        case "action":
            return {
                "kind": "action",
                "card": move["card"],
                "power": move.get("power", False),
                "number": move.get("number", 1),
                "choices": [],
                "player": player,
                "answers": [],
            }
        case "claim":
            return {"kind": "claim", "choices": [], "player": player, "answers": []}
        case "pass":
            return {"kind": "pass", "player": player, "answers": []}
    return {"kind": "decline", "player": player, "answers": []}


def _is_declared(request: GameRequest, move: ListedMove, declared: Declaration) -> bool:
    """Judged by how the move begins, as far as its first choice."""
    refs = {card["id"]: card["ref"] for card in request["position"]["cards"]}
    if move["kind"] == "play" and request["cards"][refs[move["card"]]]["text"] == "optional":
        return False
    if declared.has_every_mechanic:
        return True
    trial = request.copy()
    moves: list[Move] = [*request["moves"], begun(move)]
    trial["moves"], trial["trace"] = moves, "events"
    events = events_in(reference_engine(trial))
    if move["kind"] == "resolve":
        # It may stop at the choice of a target, before any event has told its symbol.
        events.append(
            {"kind": "", "mechanic": None, "keyword": None, "symbol": _symbol(request, move)}
        )
    return declared.covers(trial, events)


def _symbol(request: GameRequest, move: ListedMove) -> str | None:
    table = reference_engine(asking(STATE, request))
    assert table["type"] == "state"
    die = next(each for each in table["state"]["dice"] if each["id"] == move["die"])
    return move.get("as") or request["cards"][die["ref"]]["sides"][die["side"] or 0]["symbol"]


def _keyed(moves: Iterable[ListedMove]) -> dict[_Key, ListedMove]:
    """A field that is null, false or left out is all one, and so is a `number` of 1."""
    return {
        tuple(
            sorted(
                (k, v) for k, v in move.items() if k in _FIELDS and v and (k, v) != ("number", 1)
            )
        ): move
        for move in moves
    }
