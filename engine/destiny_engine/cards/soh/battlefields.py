"""Spark of Hope battlefields."""

from destiny_engine.dsl import Do, Played, after, card, claim, may_gain_one, power_action, when


@card(
    "SoH 157",
    "Power action: spend 1 resource to reroll any 2 dice. Then gain 2 resources if the two show "
    "one value, or 3 instead if they show one symbol as well.",
)
@power_action
def canto_casino(do: Do) -> None:
    if do.spend(1) and (rerolled := do.reroll(do.choose_dice(do.dice, 2, 2))):
        first, second = rerolled.items
        if first.value == second.value:
            do.gain(3 if first.symbol and first.symbol == second.symbol else 2)


@card(
    "SoH 158",
    "Claim: gain 1 resource. If you spot a bounty hunter, you may also have an opponent lose 1 "
    "resource.",
)
@claim
def jabbas_palace(do: Do) -> None:
    do.gain(1)
    if do.may(do.spot("bounty hunter")):
        do.lose(1, do.opponent())


nightsister_lair = card(
    "SoH 159",
    "After you play your first downgrade of a round, you may gain 1 resource.",
    after(Played, when.first_each_round(when.you_play("downgrade")))(may_gain_one),
)


@card(
    "SoH 160",
    "Claim: spot a hero character to give 1 shield to any character. Separately, spot a villain "
    "character to take 1 shield off a character of an opponent's.",
)
@claim
def snokes_throne_room(do: Do) -> None:
    if do.spot("hero", "character"):
        do.give_shields(do.choose(do.characters), 1)
    if do.spot("villain", "character"):
        do.remove_shields(do.choose(do.their_characters.shielded), 1)
