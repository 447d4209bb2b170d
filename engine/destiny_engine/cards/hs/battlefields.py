"""High Stakes battlefields."""

from destiny_engine.dsl import Do, card, claim


@card(
    "HS 77",
    "Claim: discard your deck's top card to give every Blue character of yours 1 shield. Then you "
    "may spend 1 resource to give 1 shield to any character that is not Blue.",
)
@claim
def forest_clearing(do: Do) -> None:
    if do.discard_top(1) and do.give_shields(do.my_characters.that("blue"), 1):
        others = do.characters.without("blue")
        if do.may(do.can_spend(1), leads_to=others) and do.spend(1):
            do.give_shields(do.choose(others), 1)


@card(
    "HS 106",
    "Claim: put 1 resource on any card that is not a character, and take 1 resource off any such "
    "card.",
)
@claim
def hangar_3_5(do: Do) -> None:
    do.place(do.choose(do.cards.without("character")), resources=1)
    stocked = do.cards.without("character").where(lambda each: each.resources)
    do.place(do.choose(stocked), resources=-1)


@card("HS 107", "Claim: an opponent may spend 1 resource. If not, deal them 2 indirect damage.")
@claim
def krayt_dragon_lair(do: Do) -> None:
    opponent = do.opponent()
    if not do.acting(opponent).may_spend(1):
        do.deal_indirect(2, opponent)


@card(
    "HS 108",
    "Claim: discard the top card from an opponent's deck. Then pick any card in their discard pile "
    "and shuffle it into their deck.",
)
@claim
def mandalorian_covert(do: Do) -> None:
    opponent = do.opponent()
    if do.discard_top(1, opponent):
        do.shuffle_in(do.choose(opponent.discard_pile), opponent)
