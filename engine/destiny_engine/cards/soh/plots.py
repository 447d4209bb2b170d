"""Spark of Hope plots."""

from destiny_engine.dsl import Allowance, Requirement, card, sets, stats

temporary_truce = card(
    "SoH 119",
    "Your team is only Kylo Ren and Rey. "
    "Your deck may mix hero and villain cards, but has no Gray.",
    Requirement(
        "team", lambda do: all(each.titled("Kylo Ren", "Rey") for each in do.my_characters)
    ),
    sets(stats.MIXES, True, lambda do, each: not do.you.opposes(each.controller)),
    Allowance(("affiliation",), lambda do, each: True),
    Requirement("deck", lambda do: not do.deck.that("gray")),
)
