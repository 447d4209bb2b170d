"""Spark of Hope plots."""

from destiny_engine.dsl import Allowance, card, each_character, rules_out, sets, stats

temporary_truce = card(
    "SoH 119",
    "Your team is only Kylo Ren and Rey. "
    "Your deck may mix hero and villain cards, but has no Gray.",
    each_character("Kylo Ren or Rey", lambda each: each.titled("Kylo Ren", "Rey")),
    sets(stats.MIXES, True, lambda do, each: not do.you.opposes(each.controller)),
    Allowance(("affiliation",), lambda do, each: True),
    rules_out("deck", "a deck with no Gray card", lambda do: do.deck.that("gray")),
)
