"""Requests that no sentence can write."""

import json
from collections.abc import Callable
from typing import Any, cast

from destiny_engine.protocol.messages import GameRequest
from destiny_steps.conformance.declaration import LEGAL_MOVES, Declaration

Json = Any
"""A message that is being bent, and so may fit no type."""

UNSERVED = ("unknown-type", "undeclared-type")
_REF, _MADE_UP_REF = "AW 2", "EX 999"


def loose_copy(message: object) -> Json:
    return json.loads(json.dumps(message))


def twisted(plain: GameRequest, twist: str | None, declared: Declaration) -> GameRequest | None:
    """None if the twist cannot apply to this engine."""
    request = loose_copy(plain)
    if twist == "undeclared-type":
        queries: dict[str, Json] = {
            "traits": {"type": "traits", "of": [request["position"]["cards"][0]["id"]]},
            "views": {"type": "view", "player": 1},
            "legality": {"type": "legality", "player": 1},
            LEGAL_MOVES: {"type": "moves"},
        }
        lacking = [query for needed, query in queries.items() if needed not in declared.mechanics]
        if not lacking:
            return None
        request |= lacking[0]
    elif twist:
        _TWISTS[twist](request)
    return cast(GameRequest, request)


def _unknown_fields(request: Json) -> None:
    position = request["position"]
    rows = [*position["players"], *position["cards"], *position["dice"]]
    for record in (request, position, *rows, *request["cards"].values()):
        record["added_later"] = {"any": ["value"]}


def _stronger_sides(request: Json) -> None:
    for side in request["cards"][_REF]["sides"]:
        side["value"] += 2 * bool(side["value"])


def _made_up_card(request: Json) -> None:
    request["cards"][_MADE_UP_REF] = request["cards"].pop(_REF) | {"title": "Example Recruit"}
    for row in (*request["position"]["cards"], *request["position"]["dice"]):
        if row["ref"] == _REF:
            row["ref"] = _MADE_UP_REF


_TWISTS: dict[str, Callable[[Json], None]] = {
    "unknown-fields": _unknown_fields,
    "unknown-type": lambda request: request.update(type="added-later"),
    "listing": lambda request: request.update(type="moves"),
    "accents": lambda request: request["cards"][_REF].update(subtitle="Padmé, Îmwe, Déjà Vu"),
    "stronger-sides": _stronger_sides,
    "made-up-card": _made_up_card,
}
