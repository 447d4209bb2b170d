"""Awaiting Fate characters."""

from destiny_engine.cards.idioms import LASTS_THE_ROUND
from destiny_engine.cards.kit import GUARDIAN, card

paz_vizsla = card(
    "AF 71",
    "Guardian. Damage does not defeat him until the round has ended.",
    GUARDIAN,
    LASTS_THE_ROUND,
)
