"""Way of the Force battlefields."""

from destiny_engine.dsl import (
    BattlefieldTaken,
    Do,
    after,
    card,
    claim,
    power_action,
    remove_one,
    reveals_odd_cost,
    roll_die_of,
    when,
)

arena_of_death = card(
    "WotF 156",
    "Claim: deal an opponent 1 indirect damage per defeated character of yours, but 3 at most.",
    claim(lambda do: do.deal_indirect(min(3, len(do.you.defeated)), do.opponent())),
)


bendus_lair = card(
    "WotF 157",
    "Power action: roll in its die. After you take control of it, remove that die.",
    power_action(lambda do: roll_die_of(do, do.this)),
    after(BattlefieldTaken, when.about_you)(lambda do, _: do.remove(do.this_dice)),
)


comm_tower = card(
    "WotF 158",
    "Claim: resolve a die of yours. If you spot a plot, its value is increased by 1.",
    claim(lambda do: do.resolve_one(do.my_dice, bonus=1 if do.spot("plot") else 0)),
)


@card(
    "WotF 159",
    "Claim: an opponent must choose: either they lose 1 resource, or you gain 1. If you spot a "
    "podracer, both happen instead.",
)
@claim
def mos_espa_arena(do: Do) -> None:
    forced, both = do.acting(do.opponent()), do.spot("podracer")
    loses = both or forced.either("lose 1 resource", "have the claimer gain 1 resource")
    if loses:
        forced.lose(1)
    if both or not loses:
        do.gain(1)


@card(
    "WotF 160",
    "Claim: reveal your deck's top card. If its cost is odd, remove any die of value 2 or less.",
)
@claim
def rift_valley(do: Do) -> None:
    if reveals_odd_cost(do, do.you):
        remove_one(do, do.dice.valued(0, 2))
