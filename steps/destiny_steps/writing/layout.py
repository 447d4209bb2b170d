"""A position, with what only a scenario knows of it."""

from typing import TypedDict

from destiny_engine.protocol import messages
from destiny_engine.protocol.messages import GameRequest
from destiny_steps.cases.scripts import Script
from destiny_steps.language.position import DEFAULT_BATTLEFIELD, FILLER


class Layout(TypedDict):
    position: messages.Position
    unnamed: list[str]
    """Ids of the cards that a scenario need not name, since its defaults supply them."""
    as_printed: list[str]
    """Refs of the cards that are played without their errata."""


def layout_of_script(script: Script) -> Layout:
    position = script.position
    return {
        "position": script.opening,
        "unnamed": sorted(position.unnamed),
        "as_printed": sorted(position.as_printed),
    }


def layout_of_request(request: GameRequest) -> Layout:
    printed = [ref for ref, facts in request["cards"].items() if facts["text"] == "printed"]
    usual = (FILLER, "deck"), (DEFAULT_BATTLEFIELD, "play")
    unnamed = [c["id"] for c in request["position"]["cards"] if (c["ref"], c["zone"]) in usual]
    return {"position": request["position"], "unnamed": unnamed, "as_printed": printed}
