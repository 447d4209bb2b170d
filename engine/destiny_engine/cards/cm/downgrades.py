"""Covert Missions downgrades."""

from destiny_engine.dsl import (
    VALUELESS,
    Cards,
    Defeated,
    Do,
    Event,
    Resolved,
    Rolled,
    after,
    after_claiming_or_taking,
    before,
    card,
    character_dice,
    modify,
    ongoing,
    special,
    stats,
    when,
)


@card("CM 5", "Its die can be resolved against no card but the character that it is attached to.")
@ongoing(stats.TARGETS, "limit")
def recurring_nightmare(do: Do, way: Resolved, targets: Cards) -> Cards:
    return targets.where(lambda each: each is do.host) if way.die.card is do.this else targets


def _torture(do: Do, _: Event) -> None:
    if do.may():
        do.deal(do.host, 1)


cruel_methods = card(
    "CM 25",
    "After you claim the battlefield or take control of it, you may deal attached character 1 "
    "damage.",
    *after_claiming_or_taking(_torture),
)


@card(
    "CM 43",
    "After its character is defeated, you may roll a character die of that character into the "
    "owner's pool. Then either resolve that die for free, as your own, or remove it.",
)
@after(Defeated, when.attached_character)
def forced_labor(do: Do, defeat: Defeated) -> None:
    die = do.may_choose(defeat.dice.where(lambda each: each.place == "set-aside"))
    if do.roll(die, defeat.card.owner):
        if do.either("resolve the die", "remove the die"):
            do.resolve(die, free=True)
        else:
            do.remove(die)


@card("CM 44", "After its die is rerolled, you may reroll a character die of attached character.")
@after(Rolled, when.this_die, lambda do, roll: roll.reroll)
def pestering(do: Do, _: Rolled) -> None:
    do.reroll(do.may_choose(character_dice(do)))


systems_malfunction = card(
    "CM 116",
    "Modify opponent's vehicle support. Special: discard that vehicle.",
    *modify("vehicle", "support"),
    special(lambda do: do.discard(do.host)),
)


@card(
    "CM 148",
    "Modify opponent's vehicle support. Before that vehicle's support die is resolved, you may "
    "lower its value by 1.",
    *modify("vehicle", "support"),
)
@before(Resolved, lambda do, way: any(die.card is do.host for die in way.dice if die.card)).each_die
def outdated_tech(do: Do, way: Resolved) -> None:
    if do.may(way.symbol not in VALUELESS):
        way.bonus -= 1
