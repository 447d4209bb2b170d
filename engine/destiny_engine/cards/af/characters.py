"""Awaiting Fate characters."""

from destiny_engine.dsl import GUARDIAN, LASTS_THE_ROUND, card

paz_vizsla = card(
    "AF 71",
    "Guardian. Damage does not defeat him until the round has ended.",
    GUARDIAN,
    LASTS_THE_ROUND,
)
