"""Spirit of Rebellion supports."""

from destiny_engine.dsl import (
    AMBUSH,
    NOT_DAMAGE,
    Activated,
    Cards,
    Claimed,
    Defeated,
    Do,
    Played,
    Resolved,
    Rolled,
    action,
    adds,
    after,
    card,
    force_removal,
    force_to_deal,
    other_dice,
    printed,
    remove_one,
    remove_this_die,
    reroll_one,
    resolve_as_another_symbol,
    special,
    stats,
    turn_one,
    when,
)

e_web_emplacement = card(
    "SoR 5",
    "As long as the battlefield is under your control, every side of its die is worth 1 more.",
    adds(stats.VALUE, 1, lambda do, die: die.card is do.this and do.has_battlefield),
)


@card("SoR 13", "Special: use one special ability that a character of yours has.")
@special
def command_shuttle(do: Do) -> None:
    do.use_special(do.choose(do.my_characters.where(do.specials)))


@card(
    "SoR 17",
    "After you activate it, look at 1 card at random from an opponent's hand. If it is an event, "
    "you may remove this support's die to discard that event.",
)
@after(Activated, when.you_activate_this)
def interrogation_droid(do: Do, _: Activated) -> None:
    events = do.look_at(do.at_random(do.opponent().hand)).that("event")
    if do.may(events and do.this_dice) and remove_this_die(do):
        do.discard(events)


@card(
    "SoR 22",
    "Special: an opponent must deal 1 damage for each die in their pool, shared among their "
    "characters as they wish.",
)
@special
def slave_i(do: Do) -> None:
    opponent = do.opponent()
    force_to_deal(do, opponent, len(other_dice(do, opponent.pool)))


@card(
    "SoR 30",
    "Action: remove his die to resolve a die of yours as if it showed a different symbol. Its "
    "value stays the same.",
)
@action
def c_3po(do: Do) -> None:
    if remove_this_die(do):
        resolve_as_another_symbol(do, do.my_dice)


u_wing = card(
    "SoR 31",
    "Special: deal 2 damage to every character of one opponent. Special: give 2 shields to every "
    "character of yours.",
    special(lambda do: do.deal(do.opponent().characters, 2)),
    special(lambda do: do.give_shields(do.my_characters, 2)),
)


@card("SoR 38", "Special: reroll up to 3 dice, in any mix of yours and your opponent's.")
@special
def delta_7_interceptor(do: Do) -> None:
    do.reroll(do.choose_dice(other_dice(do, do.my_dice.plus(do.their_dice)), 0, 3))


@card("SoR 42", "Special: resolve a die of yours with its value increased by 1.")
@special
def r2_d2(do: Do) -> None:
    do.resolve_one(do.my_dice, bonus=1)


def _two_of_something(do: Do, way: Resolved) -> bool:
    shown = zip(way.dice, way.values, strict=True)
    return any(die.card is do.this and value == 2 for die, value in shown)


@card(
    "SoR 47",
    "After you resolve a side of its die that shows a value of 2, put this on top of your deck.",
)
@after(Resolved, when.by_you, _two_of_something)
def smuggling_freighter(do: Do, _: Resolved) -> None:
    if do.this.in_play:
        do.put_on_top(do.this)


@card("SoR 51", "Special: reroll as many of your dice as you like.")
@special
def supply_line(do: Do) -> None:
    do.reroll(do.choose_dice(other_dice(do, do.my_dice)))


@card("SoR 52", "Action: remove its die to turn any player's vehicle die to any side.")
@action
def astromech(do: Do) -> None:
    if remove_this_die(do):
        turn_one(do, do.dice.that("vehicle"))


@card("SoR 58", "Action: discard this to play a support out of your hand for 3 less.")
@action
def quadjumper(do: Do) -> None:
    if do.discard(do.this):
        do.play_one(do.playable_hand.that("support"), discount=3)


@card("SoR 69", "After a character of yours is defeated, deal a character 1 damage.")
@after(Defeated, lambda do, defeat: defeat.controller is do.you)
def attrition(do: Do, _: Defeated) -> None:
    do.deal_to_one(1)


_after_you_roll_disrupt = after(Rolled, when.your_die_rolls("disrupt"))


def _cheap_upgrades(do: Do) -> Cards:
    return do.cards.that("upgrade").costing(most=2)


@card(
    "SoR 70",
    "After a die of yours rolls a disrupt, you may set this aside to send any upgrade in play of "
    "cost 2 or less back to its owner's hand.",
)
@_after_you_roll_disrupt
def imperial_inspection(do: Do, _: Rolled) -> None:
    upgrade = do.may_choose(_cheap_upgrades(do), do.this.in_play)
    if upgrade and do.set_aside(do.this):
        do.return_to_hand(upgrade)


@printed(
    "SoR 70",
    "After a die of yours rolls a disrupt, you may exhaust this to send any upgrade in play of "
    "cost 2 or less back to its owner's hand.",
)
@_after_you_roll_disrupt
def imperial_inspection_as_printed(do: Do, _: Rolled) -> None:
    upgrade = do.may_choose(_cheap_upgrades(do), do.this.ready)
    if upgrade and do.exhaust(do.this):
        do.return_to_hand(upgrade)


@card(
    "SoR 78",
    "After a die of yours rolls a discard, you may exhaust this to make an opponent remove a die "
    "of theirs, which they choose.",
)
@after(Rolled, when.your_die_rolls("discard"))
def dark_presence(do: Do, _: Rolled) -> None:
    if do.may_exhaust():
        force_removal(do, 1)


@card(
    "SoR 88",
    "After a die of yours rolls a resource, you may exhaust this to make an opponent lose 1 "
    "resource.",
)
@after(Rolled, when.your_die_rolls("resource"))
def salvage_stand(do: Do, _: Rolled) -> None:
    if do.may_exhaust():
        do.lose(1, do.opponent())


@card(
    "SoR 97",
    "After you claim the battlefield, an opponent must deal 2 damage, shared among their "
    "characters as they wish.",
)
@after(Claimed, when.about_you)
def planetary_uprising(do: Do, _: Claimed) -> None:
    force_to_deal(do, do.opponent(), 2)


@card(
    "SoR 98",
    "After a die of yours rolls a focus, you may exhaust this to discard 1 card off the top of "
    "an opponent's deck.",
)
@after(Rolled, when.your_die_rolls("focus"))
def spy_net(do: Do, _: Rolled) -> None:
    if do.may_exhaust():
        do.discard_top(1, do.opponent())


@card(
    "SoR 107",
    "After a die of yours rolls a shield, you may exhaust this to turn a die of an opponent's to "
    "any side.",
)
@after(Rolled, when.your_die_rolls("shield"))
def your_eyes_can_deceive_you(do: Do, _: Rolled) -> None:
    if do.may_exhaust(do.their_dice):
        turn_one(do, do.their_dice)


@card("SoR 117", "After a die of yours rolls a special, you may exhaust this to gain 1 resource.")
@after(Rolled, when.your_die_rolls("special"))
def double_dealing(do: Do, _: Rolled) -> None:
    if do.may_exhaust():
        do.gain(1)


@card("SoR 123", "After any character is defeated, you may exhaust this to gain 1 resource.")
@after(Defeated)
def aftermath(do: Do, _: Defeated) -> None:
    if do.may_exhaust():
        do.gain(1)


@printed("SoR 123", "After any character is defeated, gain 1 resource.")
@after(Defeated)
def aftermath_as_printed(do: Do, _: Defeated) -> None:
    do.gain(1)


@card(
    "SoR 124",
    "After you play this, put 3 shields on it. Action: exhaust it to move 1 of its shields to a "
    "character.",
    after(Played, when.you_play_this)(lambda do, _: do.give_shields(do.this, 3)),
)
@action
def air_superiority(do: Do) -> None:
    if do.exhaust(do.this) and do.this.shields:
        do.move_shields(1, do.this, do.choose(do.characters.where(do.has_room_for_shields)))


@card(
    "SoR 134",
    "Action: exhaust this and remove a die of yours that shows a blank to turn a die of yours to "
    "a side that shows no damage.",
)
@action
def meditate(do: Do) -> None:
    if do.exhaust(do.this) and remove_one(do, do.my_dice.showing("blank")):
        turn_one(do, do.my_dice, *NOT_DAMAGE)


@card("SoR 140", "Action: discard 1 card from your hand to reroll a die of an opponent's.")
@action
def resolve(do: Do) -> None:
    if do.discard(do.choose(do.hand)):
        reroll_one(do, do.their_dice)


@card(
    "SoR 148",
    "Ambush. Action: remove a die of yours that shows a blank to reroll as many of your dice as "
    "you like.",
    AMBUSH,
)
@action
def improvisation(do: Do) -> None:
    if remove_one(do, do.my_dice.showing("blank")):
        do.reroll(do.choose_dice(do.my_dice))


@card("SoR 149", "After you claim the battlefield, you gain 1 resource.")
@after(Claimed, when.about_you)
def outmaneuver(do: Do, _: Claimed) -> None:
    do.gain(1)
