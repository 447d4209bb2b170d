"""Convergence battlefields."""

from destiny_engine.dsl import (
    Card,
    Cards,
    Do,
    card,
    claim,
    power_action,
    reroll_one,
    share_a_subtype,
    turn_one,
)


@card(
    "CONV 174",
    "Claim: gain 1 resource. Spot Satine Kryze to put a card in your discard pile at the bottom of "
    "your deck.",
)
@claim
def deathwatch_hideout(do: Do) -> None:
    do.gain(1)
    if do.spot().titled("Satine Kryze"):
        do.put_on_bottom(do.choose(do.discard_pile))


@card(
    "CONV 175",
    "Power action: reroll a character die of an opponent's, and one of yours. Then deal each of "
    "the two characters damage equal to the value on the other's die.",
)
@power_action
def fighting_pit(do: Do) -> None:
    theirs = reroll_one(do, do.their_dice.that("character"))
    mine = reroll_one(do, do.my_dice.that("character"))
    if theirs and mine:
        blows = (theirs.character, mine.value), (mine.character, theirs.value)
        do.hit({fighter: amount for fighter, amount in blows if fighter})


@card(
    "CONV 176",
    "Claim: either deal an opponent 1 indirect damage unless they give you 1 resource, or spot "
    "General Grievous to deal any character 1 damage.",
)
@claim
def lair_of_general_grievous(do: Do) -> None:
    if do.either("demand a resource", "spot General Grievous"):
        opponent = do.opponent()
        if not do.acting(opponent).may_give(1, do.you):
            do.deal_indirect(1, opponent)
    elif do.spot().titled("General Grievous"):
        do.deal_to_one(1)


@card(
    "CONV 177",
    "Claim: you may spot a scoundrel to put 1 resource on it. You may play an event out of your "
    "hand, for 1 less per resource on it.",
)
@claim
def mean_streets(do: Do) -> None:
    if do.may(do.spot("scoundrel")):
        do.place(do.this, resources=1)
    do.play_one(do.playable_hand.that("event"), optional=True, discount=do.this.resources)


def _camp_together(characters: list[Card]) -> bool:
    return len(characters) < 2 or share_a_subtype(characters)


@card(
    "CONV 178",
    "Power action: activate up to 2 characters of yours with a subtype in common. You may reroll "
    "one character die of a trooper among them.",
)
@power_action
def military_camp(do: Do) -> None:
    ready = do.activatable(do.my_characters)
    chosen = Cards(do.choose_some(ready, 0, 2, valid=_camp_together, ordered=True))
    do.reroll(do.may_choose(chosen.where(do.activate).that("trooper").dice.in_pool))


@card(
    "CONV 179",
    "Power action: either turn any die to a blank, or turn a leader die of yours to any side.",
)
@power_action
def salt_flats(do: Do) -> None:
    if do.either("turn a die to a blank", "turn a leader die"):
        turn_one(do, do.dice, "blank")
    else:
        turn_one(do, do.my_dice.that("leader"))


@card(
    "CONV 180",
    "Claim: discard a support or upgrade of yours from play to gain as many resources as it costs.",
)
@claim
def wattos_shop(do: Do) -> None:
    if wares := do.choose(do.my_cards.any_of("support", "upgrade")):
        price = wares.cost
        if do.discard(wares):
            do.gain(price)
