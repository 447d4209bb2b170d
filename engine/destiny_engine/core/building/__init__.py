"""Whether a player's team, deck and kit may be brought to a game."""

from destiny_engine.core.building.deck import deck_size
from destiny_engine.core.building.kit import named_by_cards
from destiny_engine.core.building.lists import illegalities, is_legal, violations
from destiny_engine.core.building.team import team_points
from destiny_engine.core.building.violation import Violation

__all__ = [
    "Violation",
    "deck_size",
    "illegalities",
    "is_legal",
    "named_by_cards",
    "team_points",
    "violations",
]
