"""Two-Player Game battlefields."""

from destiny_engine.dsl import Do, card, claim


@card("TPG 23", "Claim: reveal an opponent's top card, and deal 1 damage for an event or support.")
@claim
def hangar_bay(do: Do) -> None:
    top = do.opponent().deck.first(1)
    do.reveal(top)
    if top.any_of("event", "support"):
        do.deal_to_one(1)


@card("TPG 46", "Claim: give 1 shield, free to a Blue character or for 1 resource to any other.")
@claim
def obi_wans_hut(do: Do) -> None:
    if do.either("shield a Blue character", "pay to shield another character"):
        do.give_shields(do.choose(do.characters.that("blue")), 1)
    elif do.spend(1):
        do.give_shields(do.choose(do.characters.without("blue")), 1)
