"""Awakenings neutral events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NEEDS_BATTLEFIELD,
    Do,
    Player,
    card,
    on_play,
    only_if,
    printed,
)


def _draw_for_exhausted(do: Do) -> int:
    return do.draw(len(do.my_characters.exhausted)).amount if do.spot("red", "character") else 0


@card(
    "AW 138",
    "With a Red character spotted, draw one card for each exhausted character of yours, and "
    "set as many aside from hand.",
)
@on_play
def award_ceremony(do: Do) -> None:
    drawn = _draw_for_exhausted(do)
    do.set_aside(do.choose_cards(do.hand, drawn, drawn))


award_ceremony_as_printed = printed(
    "AW 138",
    "With a Red character spotted, draw one card for each exhausted character of yours.",
    on_play(_draw_for_exhausted),
)


@card("AW 139", "Needs the battlefield. Share 3 shields among your characters.", NEEDS_BATTLEFIELD)
@on_play
def dug_in(do: Do) -> None:
    do.distribute_shields(3, do.my_characters)


@card("AW 140", "Resolve a Red ranged die of yours at 1 more, or at 2 more if it is a vehicle's.")
@on_play
def firepower(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice.that("red"), "ranged")):
        do.resolve(die, "ranged", bonus=2 if die.has("vehicle") else 1)


@card("AW 141", "Exhaust a unique Red character of yours so that a different character readies.")
@on_play
def leadership(do: Do) -> None:
    leader = do.choose(do.my_characters.that("unique", "red").ready)
    if do.exhaust(leader):
        do.ready(do.choose(do.characters.other_than(leader)))


@card("AW 142", "With a Red character spotted, resolve a resource die at 1 more.")
@on_play
def logistics(do: Do) -> None:
    if do.spot("red", "character"):
        do.resolve_one(do.unowned_dice, "resource", bonus=1)


@card("AW 143", "As many of your non-unique characters as you like activate together.")
@on_play
def squad_tactics(do: Do) -> None:
    do.activate(do.choose_cards(do.activatable(do.my_characters.that("non-unique"))))


@card(
    "AW 145",
    "With a Blue character spotted, remove a ranged die and deal half its value, rounded up.",
)
@on_play
def deflect(do: Do) -> None:
    if do.spot("blue", "character") and (
        removed := do.remove(do.choose(do.dice.showing("ranged")))
    ):
        do.deal_to_one((removed.value + 1) // 2)


@card("AW 146", "Every die in every pool is rerolled.")
@on_play
def disturbance_in_the_force(do: Do) -> None:
    do.reroll(do.dice)


@card(
    "AW 147",
    "With a Blue character spotted, an opponent divides their pool in two and you remove one part.",
)
@on_play
def mind_trick(do: Do) -> None:
    if do.spot("blue", "character") and (pool := (opponent := do.opponent()).pool):
        group = do.acting(opponent).choose_dice(pool)
        named = do.either("remove the group named", "remove the rest")
        do.remove(group if named else pool.other_than(*group))


@card("AW 148", "Resolve a die of yours with your count of Blue upgrades as its value.")
@on_play
def the_power_of_the_force(do: Do) -> None:
    do.resolve_one(do.my_dice, fixed_value=len(do.my_cards.that("blue", "upgrade")))


@card("AW 149", "With a Blue character spotted, set any die to a side that you pick.")
@on_play
def use_the_force(do: Do) -> None:
    if do.spot("blue", "character"):
        do.turn(do.choose(do.dice))


@card("AW 151", "Set a die of yours to a ranged side.")
@on_play
def aim(do: Do) -> None:
    do.turn(do.choose(do.my_dice), "ranged")


@card("AW 152", "Resolve whichever of your dice you like, of any symbols and in any order.")
@on_play
def all_in(do: Do) -> None:
    do.resolve_many(lambda: do.my_dice)


@card("AW 153", "Clear every melee die from an opponent's pool.")
@on_play
def block(do: Do) -> None:
    do.remove(do.opponent().pool.showing("melee"))


@card("AW 154", "An opponent's hand loses one card at random for each melee die in your pool.")
@on_play
def close_quarters_assault(do: Do) -> None:
    do.discard_at_random(len(do.my_dice.showing("melee")), do.opponent())


@card("AW 155", "Clear every ranged die from an opponent's pool.")
@on_play
def dodge(do: Do) -> None:
    do.remove(do.opponent().pool.showing("ranged"))


def _outflanked(do: Do) -> list[Player]:
    ready = len(do.my_characters.ready)
    return [player for player in do.you.opponents if len(player.characters.ready) < ready]


@card(
    "AW 156",
    "Needs an opponent with fewer ready characters than you. Remove a die of theirs.",
    only_if(_outflanked),
)
@on_play
def flank(do: Do) -> None:
    do.remove(do.choose(die for player in _outflanked(do) for die in player.pool))


@card("AW 157", "Any character gains 1 shield.")
@on_play
def take_cover(do: Do) -> None:
    do.give_shields(do.choose(do.characters), 1)


@card(
    "AW 158",
    "Give up a damage die in your pool to discard a weapon or equipment that costs no more "
    "than its value.",
)
@on_play
def disarm(do: Do) -> None:
    if removed := do.remove(do.choose(do.my_dice.showing(*DAMAGE))):
        gear = do.cards.any_of("weapon", "equipment")
        do.discard(do.choose(gear.where(lambda each: each.cost <= removed.value)))


@card("AW 159", "With a Yellow character spotted, remove any die worth 2 or less.")
@on_play
def electroshock(do: Do) -> None:
    if do.spot("yellow", "character"):
        do.remove(do.choose(do.dice.where(lambda die: die.value <= 2)))


@card("AW 160", "With a Yellow character spotted, remove a damage die and deal its value.")
@on_play
def reversal(do: Do) -> None:
    if do.spot("yellow", "character") and (
        removed := do.remove(do.choose(do.dice.showing(*DAMAGE)))
    ):
        do.deal_to_one(removed.value)


@card("AW 161", "With a Yellow character spotted, reroll an opponent's whole pool.")
@on_play
def scramble(do: Do) -> None:
    if do.spot("yellow", "character"):
        do.reroll(do.opponent().pool)


@card("AW 162", "Ambush. Reroll one die in any pool.", AMBUSH)
@on_play
def unpredictable(do: Do) -> None:
    do.reroll(do.choose(do.dice))
