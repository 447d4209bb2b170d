"""Way of the Force upgrades."""

from destiny_engine.dsl import (
    Activated,
    Dealt,
    Do,
    after,
    card,
    grants_trait,
    is_host,
    needs_spotted,
    non_unique_on,
    sets,
    special,
    stats,
    when,
)


@card("WotF 17", "After its bearer is dealt damage, you may exhaust it for 1 resource.")
@after(Dealt, when.attached_character)
def torment(do: Do, _: Dealt) -> None:
    if do.may_exhaust():
        do.gain(1)


@card(
    "WotF 87",
    "While it is on Rex, your copies are non-unique. If you have the battlefield, activating "
    "its bearer lets you activate another character.",
    non_unique_on("Rex"),
)
@after(Activated, when.you_activate_attached)
def rexs_blaster_pistol(do: Do, _: Activated) -> None:
    do.activate(do.may_choose(do.activatable(do.my_characters), do.has_battlefield))


@card(
    "WotF 105",
    "Its bearer is a trooper. Special: discard as many cards off the top of a deck as a "
    "character die of yours shows.",
    grants_trait("trooper", is_host),
)
@special
def stealthy(do: Do) -> None:
    player, die = do.player(), do.choose(do.my_dice.that("character"))
    do.discard_top(die.value if die else 0, player)


way_of_the_force = card(
    "WotF 119",
    "Needs a Blue character on your team. Its bearer is elite.",
    needs_spotted("blue", "character"),
    sets(stats.ELITE, True, is_host),
)
