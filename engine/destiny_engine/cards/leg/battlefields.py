"""Legacies battlefields."""

from destiny_engine.dsl import Do, card, claim, half_rounded_up, remove_one, turn_one


@card("LEG 174", "Claim: an opponent loses 1 resource.")
@claim
def arid_wasteland(do: Do) -> None:
    do.lose(1, do.opponent())


@card("LEG 175", "Claim: reroll any number of dice of yours. Then you may resolve a die of yours.")
@claim
def citadel_landing_zone(do: Do) -> None:
    if do.reroll(do.choose_dice(do.my_dice)):
        do.resolve(do.may_choose(do.resolvable(do.my_dice)))


@card("LEG 176", "Claim: look at the hand of an opponent, and discard one card of it.")
@claim
def imperial_palace(do: Do) -> None:
    do.discard(do.choose(do.look_at(do.opponent().hand)))


@card(
    "LEG 177",
    "Claim: remove a die of yours to deal an opponent half its value, rounded up, as indirect "
    "damage.",
)
@claim
def launch_deck(do: Do) -> None:
    if removed := remove_one(do, do.my_dice):
        do.deal_indirect(half_rounded_up(removed.value), do.opponent())


@card("LEG 178", "Claim: gain a resource and draw 1 card.")
@claim
def outer_rim_outpost(do: Do) -> None:
    do.gain(1)
    do.draw()


@card(
    "LEG 179", "Claim: deal yourself 1 indirect damage to deal any character 1 unblockable damage."
)
@claim
def petranaki_arena(do: Do) -> None:
    if do.deal_indirect(1, do.you):
        do.deal_to_one(1, unblockable=True)


@card("LEG 180", "Claim: turn a die, in any pool, to any side.")
@claim
def power_generator_trench(do: Do) -> None:
    turn_one(do, do.dice)
