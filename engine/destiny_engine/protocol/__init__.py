"""The reference engine's side of the protocol: JSON in, JSON out, and no state in between."""

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from destiny_engine.protocol.messages import Defaults

VERSION: Final = 1

DEFAULT_ANSWERS: "Defaults" = {
    "roll": "last-side",
    "shuffle": "keep-order",
    "order": "battlefield-controller-first",
    "upkeep": "discard-nothing",
    "mulligan": "keep-hand",
}
