"""Spark of Hope upgrades."""

from destiny_engine.dsl import Cards, Do, Rolled, after, card, is_on, only_on, special


@card(
    "SoH 19",
    "For a witch. Special: gain 2, and you may pay a defeated character's points to "
    "raise it as yours.",
    only_on("witch"),
)
@special
def talisman_of_resurrection(do: Do) -> None:
    do.gain(2)
    fallen = Cards(each for player in do.players for each in player.defeated)
    chosen = do.may_choose(fallen.where(lambda each: each.starting_points <= do.you.resources))
    if chosen and do.spend(chosen.starting_points):
        do.put_into_play(chosen)


@card(
    "SoH 109",
    "When a character die of its bearer rolls a blank, you may exhaust this to reroll it. On "
    "Han Solo, you may then ready this.",
)
@after(Rolled, lambda do, event: event.die.card is do.host and event.die.symbol == "blank")
def han_solos_dice(do: Do, event: Rolled) -> None:
    rerolled = do.may_exhaust() and do.reroll(event.die)
    if rerolled and do.may(is_on(do, "Han Solo")):
        do.ready(do.this)
