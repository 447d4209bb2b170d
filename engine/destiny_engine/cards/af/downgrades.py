"""Awaiting Fate downgrades."""

from destiny_engine.dsl import card, grants_keyword

four_lom = card(
    "AF 32",
    "It has Redeploy while you control Zuckuss.",
    grants_keyword("redeploy", lambda do, card: card is do.this and do.my_cards.titled("Zuckuss")),
)
