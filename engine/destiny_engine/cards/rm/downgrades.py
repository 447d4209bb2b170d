"""Redemption downgrades."""

from destiny_engine.cards import when
from destiny_engine.cards.kit import REDEPLOY, after, card
from destiny_engine.core.events import Activated

dark_memories = card(
    "RM 89",
    "Redeploy. The attached character is dealt 1 damage each time it activates.",
    REDEPLOY,
    after(Activated, when.attached_character)(lambda do, activation: do.deal(activation.card, 1)),
)
