"""Redemption downgrades."""

from destiny_engine.dsl import REDEPLOY, Activated, after, card, when

dark_memories = card(
    "RM 89",
    "Redeploy. The attached character is dealt 1 damage each time it activates.",
    REDEPLOY,
    after(Activated, when.attached_character)(lambda do, activation: do.deal(activation.card, 1)),
)
