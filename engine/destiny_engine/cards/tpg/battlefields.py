"""Two-Player Game battlefields."""

from destiny_engine.dsl import Do, card, claim


@card(
    "TPG 23",
    "Claim: reveal the top card of one opponent's deck. If it is an event or a support, deal any "
    "one character 1 damage.",
)
@claim
def hangar_bay(do: Do) -> None:
    top = do.opponent().deck.first(1)
    do.reveal(top)
    if top.any_of("event", "support"):
        do.deal_to_one(1)


@card(
    "TPG 46",
    "Claim: either give any Blue character 1 shield, or spend 1 resource to give 1 shield to any "
    "character that is not Blue.",
)
@claim
def obi_wans_hut(do: Do) -> None:
    if do.either("shield a Blue character", "pay to shield another character"):
        do.give_shields(do.choose(do.characters.that("blue")), 1)
    elif do.spend(1):
        do.give_shields(do.choose(do.characters.without("blue")), 1)
