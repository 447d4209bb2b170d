"""Legacies supports."""

from destiny_engine.dsl import (
    COLORS,
    DAMAGE,
    NEEDS_BATTLEFIELD,
    Activated,
    Discarded,
    Do,
    Played,
    Resolved,
    Rolled,
    action,
    activate_in_order,
    adds,
    after,
    anyone,
    card,
    discard_this_from_play,
    discarded_at_damage,
    other_dice,
    power_action,
    refers_to,
    remove_one,
    reroll_one,
    resolves_as,
    reveals_odd_cost,
    save_or_cash_in,
    set_aside_copies,
    special,
    stats,
    takes_damage,
    when,
)


@card(
    "LEG 5",
    "Special: choose a color. Then an opponent reveals their hand, and is dealt 1 indirect damage "
    "for each card of that color in it.",
)
@special
def kylo_rens_starfighter(do: Do) -> None:
    color, opponent = do.choose_word(COLORS), do.opponent()
    do.reveal(opponent.hand)
    do.deal_indirect(len(opponent.hand.that(color)), opponent)


@card(
    "LEG 14",
    "Special: spend 2 resources to have a Battle Droid (LEG 9) join your team. Whether or not you"
    " could pay, discard this from play.",
    refers_to("LEG 9"),
)
@special
def separatist_landing_craft(do: Do) -> None:
    if do.spend(2):
        do.put_into_play(set_aside_copies(do, "LEG 9"))
    discard_this_from_play(do)


@card("LEG 23", "After you activate it, activate up to 2 other supports of yours, in any order.")
@after(Activated, when.you_activate_this)
def ark_angel(do: Do, _: Activated) -> None:
    activate_in_order(do, do.my_cards.that("support").other_than(do.this), 2)


@card(
    "LEG 24",
    "After you activate it, deal yourself 1 indirect damage. Then deal an opponent 1 indirect "
    "damage.",
)
@after(Activated, when.you_activate_this)
def bt_1(do: Do, _: Activated) -> None:
    if do.deal_indirect(1, do.you):
        do.deal_indirect(1, do.opponent())


@card(
    "LEG 25",
    "Power action: reroll a Yellow die of yours. Then you may remove a die of an opponent's that "
    "shows the value just rolled.",
)
@power_action
def slave_i(do: Do) -> None:
    if own := reroll_one(do, do.my_dice.that("yellow")):
        do.remove(do.may_choose(do.their_dice.with_value(own.value)))


@card(
    "LEG 28",
    "Special: reroll a die of an opponent's. This die is rerolled instead of leaving your pool.",
)
@special
def bb_9e(do: Do) -> None:
    reroll_one(do, other_dice(do, do.their_dice))
    do.reroll_instead()


@card(
    "LEG 34",
    "Action: remove its die, or a die of yours that shows a shield, to exhaust any support.",
)
@action
def eta_2_interceptor(do: Do) -> None:
    if remove_one(do, do.this_dice.plus(do.my_dice.showing("shield"))):
        do.exhaust(do.choose(do.cards.that("support").ready))


@card("LEG 35", "Special: draw a card, and you may turn a die of yours to any side.")
@special
def r2_d2(do: Do) -> None:
    do.draw()
    do.turn(do.may_choose(other_dice(do, do.my_dice)))


mortar_team = card(
    "LEG 42",
    "While the battlefield is under your control, you may resolve its die's indirect sides as "
    "ranged damage.",
    resolves_as("ranged", "indirect", while_=lambda do: do.has_battlefield),
)


resistance_bomber = card(
    "LEG 43",
    "After anyone resolves its die, put 1 damage on it. It is discarded once it has 3 or more "
    "damage.",
    after(Resolved, when.this_die).each_die(lambda do, _: do.place(do.this, damage=1)),
    discarded_at_damage(3),
)


@card(
    "LEG 51",
    "Power action: spend 1 resource to roll in a set-aside Runaway Boomas (LEG 51) die. It is set "
    "aside again after being resolved or removed.",
    refers_to("LEG 51"),
)
@power_action
def runaway_boomas(do: Do) -> None:
    if do.spend(1):
        do.roll_spare("LEG 51")


@card("LEG 52", "After you activate it, you may activate a character of yours.")
@after(Activated, when.you_activate_this)
def millennium_falcon(do: Do, _: Activated) -> None:
    do.activate(do.may_choose(do.activatable(do.my_characters)))


@card(
    "LEG 55",
    "Special: either give any unique character 2 shields, or give 1 shield to each unique "
    "character of yours.",
)
@special
def republic_cruiser(do: Do) -> None:
    if do.either("give one 2 shields", "give each of yours 1 shield"):
        do.give_shields(do.choose(do.characters.that("unique")), 2)
    else:
        do.give_shields(do.my_characters.that("unique"), 1)


@card("LEG 60", "After you activate it, you may take control of the battlefield without claiming.")
@after(Activated, when.you_activate_this)
def ground_battalion(do: Do, _: Activated) -> None:
    if do.may():
        do.take_battlefield()


lookout_post = card(
    "LEG 61", "It can be played only while you control the battlefield.", NEEDS_BATTLEFIELD
)


@card(
    "LEG 66",
    "Special: deal any character 2 damage, give any character 2 shields, and take 1 extra action.",
)
@special
def pirate_speeder_tank(do: Do) -> None:
    do.deal_to_one(2)
    do.give_shields(do.choose(do.characters), 2)
    do.gain_actions()


@card(
    "LEG 70",
    "After you play it, put 2 damage on it. After you activate it, deal yourself 1 indirect "
    "damage for each damage on it.",
    after(Played, when.you_play_this)(lambda do, _: do.place(do.this, damage=2)),
)
@after(Activated, when.you_activate_this)
def modified_hwk_290(do: Do, _: Activated) -> None:
    do.deal_indirect(do.this.damage, do.you)


@card(
    "LEG 83",
    "After any character die rolls a blank, you may exhaust this to reveal any deck's top card. "
    "If that has an odd cost, deal the die's character 1 damage.",
)
@after(Rolled, lambda do, roll: roll.die.has("character") and roll.die.symbol == "blank")
def nightsister_coven(do: Do, roll: Rolled) -> None:
    if do.may_exhaust() and reveals_odd_cost(do, do.player()):
        do.deal(roll.die.character, 1)


@card("LEG 91", "Action: exhaust it to activate 2 non-unique characters of yours, in any order.")
@action
def command_bridge(do: Do) -> None:
    if do.exhaust(do.this):
        activate_in_order(do, do.my_characters.that("non-unique"), 2, least=2)


defensive_teaching = card(
    "LEG 106",
    "The shield limit of each Blue character of yours is 1 higher.",
    adds(stats.SHIELD_LIMIT, 1, lambda do, each: each in do.my_characters.that("blue")),
)


@card(
    "LEG 107",
    "Action: exhaust it to give any character 1 shield. If that character now has 3 or more "
    "shields, gain 1 resource.",
)
@action
def yodas_hut(do: Do) -> None:
    if do.exhaust(do.this) and (character := do.choose(do.characters)):
        do.give_shields(character, 1)
        if character.shields >= 3:
            do.gain(1)


@card(
    "LEG 115",
    "It is discarded once it has 3 or more damage. Action: exhaust it to remove any die that "
    "shows damage, and put as much damage on this as the value that the die showed.",
    discarded_at_damage(3),
)
@action
def suppression_field(do: Do) -> None:
    if do.exhaust(do.this) and (die := do.choose(do.dice.showing(*DAMAGE))):
        value = die.value
        do.remove(die)
        do.place(do.this, damage=value)


mazs_vault = card(
    "LEG 122",
    "In the upkeep phase every player gains 1 resource more.",
    adds(stats.INCOME, 1, anyone),
)


@card("LEG 134", "Action: exhaust it to reroll a die of yours. Then you may reroll that once more.")
@action
def perseverance(do: Do) -> None:
    if do.exhaust(do.this) and (die := reroll_one(do, do.my_dice)) and do.may():
        do.reroll(die)


bubble_shield = card(
    "LEG 145",
    "When you distribute indirect damage, you may treat this as a character with 3 health. It is "
    "discarded once it has 3 or more damage.",
    *takes_damage(3, "indirect"),
    discarded_at_damage(3),
)


@card(
    "LEG 146",
    "Action: exhaust it to resolve a die of yours that shows indirect damage, for 1 more.",
)
@action
def cover_team(do: Do) -> None:
    if do.exhaust(do.this):
        do.resolve_one(do.my_dice, "indirect", bonus=1)


@card("LEG 163", "Action: exhaust it to reroll up to 2 dice of yours.")
@action
def backup_specialist(do: Do) -> None:
    if do.exhaust(do.this):
        do.reroll(do.choose_dice(do.my_dice, 0, 2))


@card("LEG 164", "Action: exhaust it to either put 1 resource on it or take all that are on it.")
@action
def remote_stockpile(do: Do) -> None:
    if do.exhaust(do.this):
        save_or_cash_in(do, 1)


def _from_opponents_deck(do: Do, discard: Discarded) -> bool:
    return discard.origin == "deck" and do.you.opposes(discard.holder)


@card(
    "LEG 165",
    "After you discard from an opponent's deck, one card or several at once, you may exhaust this "
    "to gain 1 resource.",
)
@after(Discarded, when.by_you, _from_opponents_deck).one_or_more
def scrap_heap(do: Do, _: list[Discarded]) -> None:
    if do.may_exhaust():
        do.gain(1)
