"""Spirit of Rebellion supports."""

from destiny_engine.dsl import (
    SYMBOLS,
    VALUELESS,
    Cards,
    Claimed,
    Defeated,
    Die,
    Do,
    Resolved,
    Rolled,
    action,
    after,
    card,
    printed,
    remove_this_die,
    special,
    when,
)


def _as_other_symbols(do: Do, die: Die) -> list[Resolved]:
    return [way for each in SYMBOLS if each != die.symbol for way in do.ways(die, as_if=each)]


@card("SoR 30", "Action: remove his die to resolve another of yours as a symbol that you pick.")
@action
def c_3po(do: Do) -> None:
    if remove_this_die(do) and (
        die := do.choose(do.my_dice.where(lambda die: _as_other_symbols(do, die)))
    ):
        do.resolve_one_way(_as_other_symbols(do, die), usual=False)


u_wing = card(
    "SoR 31",
    "Special: deal 2 damage to every character of one opponent, or give all of yours 2 shields.",
    special(lambda do: do.deal(do.opponent().characters, 2)),
    special(lambda do: do.give_shields(do.my_characters, 2)),
)


def _two_of_something(do: Do, way: Resolved) -> bool:
    shows_two = when.this_die_showing(lambda side: side.value == 2)
    return shows_two(do, way) and way.symbol not in VALUELESS


@card("SoR 47", "Resolving a 2 on its die puts it on top of the deck.")
@after(Resolved, when.by_you, _two_of_something)
def smuggling_freighter(do: Do, _: Resolved) -> None:
    if do.this.in_play:
        do.put_on_top(do.this)


_after_you_roll_disrupt = after(Rolled, lambda do, roll: roll.die in do.my_dice.showing("disrupt"))


def _cheap_upgrades(do: Do) -> Cards:
    return do.cards.that("upgrade").where(lambda upgrade: upgrade.cost <= 2)


@card(
    "SoR 70",
    "When your die rolls disrupt, you may set it aside to send an upgrade of cost 2 or less back "
    "to hand.",
)
@_after_you_roll_disrupt
def imperial_inspection(do: Do, _: Rolled) -> None:
    upgrade = do.may_choose(_cheap_upgrades(do), do.this.in_play)
    if upgrade and do.set_aside(do.this):
        do.return_to_hand(upgrade)


@printed(
    "SoR 70",
    "When your die rolls disrupt, you may exhaust it to send an upgrade of cost 2 or less back "
    "to hand.",
)
@_after_you_roll_disrupt
def imperial_inspection_as_printed(do: Do, _: Rolled) -> None:
    upgrade = do.may_choose(_cheap_upgrades(do), do.this.ready)
    if upgrade and do.exhaust(do.this):
        do.return_to_hand(upgrade)


@card("SoR 123", "When any character is defeated, you may exhaust it for 1 resource.")
@after(Defeated)
def aftermath(do: Do, _: Defeated) -> None:
    if do.may_exhaust():
        do.gain(1)


@printed("SoR 123", "Every defeat of a character gains you 1 resource.")
@after(Defeated)
def aftermath_as_printed(do: Do, _: Defeated) -> None:
    do.gain(1)


@card("SoR 149", "Claiming the battlefield gains you 1 resource.")
@after(Claimed, when.about_you)
def outmaneuver(do: Do, _: Claimed) -> None:
    do.gain(1)
