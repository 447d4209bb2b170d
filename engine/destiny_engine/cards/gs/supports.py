"""Galactic Struggle supports."""

from destiny_engine.dsl import (
    DAMAGE,
    Do,
    Removed,
    Resolved,
    action,
    after,
    before,
    card,
    other_dice,
    remove_one,
    rollable,
    special,
    when,
)


def _make_another_pass(do: Do, event: Resolved | Removed) -> None:
    spent = event.dice if isinstance(event, Resolved) else [event.die]
    for die in rollable(do, do.this.dice).where(lambda each: each in spent):
        if do.discard(do.may_choose(do.hand)):
            do.roll(die)


tie_fighter_squadron = card(
    "GS 4",
    "After its die is resolved or removed, by any player, you may discard a card from hand to roll "
    "that die into your pool.",
    after(Resolved, when.this_die)(_make_another_pass),
    after(Removed, when.this_die)(_make_another_pass),
)


@card("GS 5", "Special: remove any support die that shows damage.")
@special
def xx_9_heavy_turbolaser(do: Do) -> None:
    remove_one(do, other_dice(do, do.dice).that("support").showing(*DAMAGE))


@card(
    "GS 6",
    "Before you resolve its die for damage, if it is piloted, you may add 1 to that die's value.",
)
@before(Resolved, when.by_you, when.this_die_for_damage).each_die
def tie_interceptor(do: Do, way: Resolved) -> None:
    if do.may(do.this.pilots):
        way.bonus += 1


@card(
    "GS 8",
    "Action: exhaust it to resolve a die of yours that shows a resource, for 1 more than its "
    "value.",
)
@action
def resupply(do: Do) -> None:
    if do.exhaust(do.this):
        do.resolve_one(do.my_dice, "resource", bonus=1)


@card("GS 21", "Special: take 1 shield off any card. Then resolve a different side of this die.")
@special
def millennium_falcon(do: Do) -> None:
    if do.remove_shields(do.choose(do.cards.shielded), 1):
        do.resolve_other_sides(do.die)


@card("GS 22", "Action: send it from play back to its owner's hand, to gain 1 resource.")
@action
def t_65_x_wing(do: Do) -> None:
    if do.return_to_hand(do.this):
        do.gain(1)


y_wing = card(
    "GS 23",
    "Special: deal 1 damage to every character of one opponent.",
    special(lambda do: do.deal(do.opponent().characters, 1)),
)
