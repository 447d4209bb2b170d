"""Awakenings neutral events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NEEDS_BATTLEFIELD,
    Do,
    Player,
    card,
    half_rounded_up,
    on_play,
    only_if,
    printed,
    remove_one,
    reroll_one,
    split_in_two,
    turn_one,
)


def _draw_for_exhausted(do: Do) -> int:
    return do.draw(len(do.my_characters.exhausted)).amount if do.spot("red", "character") else 0


@card(
    "AW 138",
    "Spot a Red character to draw a card for each exhausted character of yours. Set aside as many "
    "cards out of your hand as you drew.",
)
@on_play
def award_ceremony(do: Do) -> None:
    drawn = _draw_for_exhausted(do)
    do.set_aside(do.choose_cards(do.hand, drawn, drawn))


award_ceremony_as_printed = printed(
    "AW 138",
    "Spot a Red character to draw a card for each exhausted character of yours.",
    on_play(_draw_for_exhausted),
)


@card(
    "AW 139",
    "Play only while you control the battlefield. Share out 3 shields among your characters as "
    "you wish.",
    NEEDS_BATTLEFIELD,
)
@on_play
def dug_in(do: Do) -> None:
    do.distribute_shields(3, do.my_characters)


@card(
    "AW 140",
    "Resolve a Red die of yours that shows ranged damage, with +1 value, or +2 instead if it is a "
    "vehicle die.",
)
@on_play
def firepower(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice.that("red"), "ranged")):
        do.resolve(die, "ranged", bonus=2 if die.has("vehicle") else 1)


@card("AW 141", "Exhaust a unique Red character of yours to ready any other character.")
@on_play
def leadership(do: Do) -> None:
    leader = do.choose(do.my_characters.that("unique", "red").ready)
    if do.exhaust(leader):
        do.ready(do.choose(do.characters.other_than(leader)))


@card("AW 142", "Spot a Red character to resolve a die that shows resources, with +1 value.")
@on_play
def logistics(do: Do) -> None:
    if do.spot("red", "character"):
        do.resolve_one(do.unowned_dice, "resource", bonus=1)


@card("AW 143", "Activate as many non-unique characters of yours as you like, all at once.")
@on_play
def squad_tactics(do: Do) -> None:
    do.activate(do.choose_cards(do.activatable(do.my_characters.that("non-unique"))))


@card(
    "AW 145",
    "Spot a Blue character to remove any die that shows ranged damage and deal half its value, "
    "rounded up, to any one character.",
)
@on_play
def deflect(do: Do) -> None:
    if do.spot("blue", "character") and (removed := remove_one(do, do.dice.showing("ranged"))):
        do.deal_to_one(half_rounded_up(removed.value))


@card("AW 146", "Reroll every die in every pool.")
@on_play
def disturbance_in_the_force(do: Do) -> None:
    do.reroll(do.dice)


@card(
    "AW 147",
    "Spot a Blue character to make an opponent split their pool into 2 groups of any size. You "
    "pick one group and remove all its dice.",
)
@on_play
def mind_trick(do: Do) -> None:
    if do.spot("blue", "character") and (pool := (opponent := do.opponent()).pool):
        group, rest = split_in_two(do.acting(opponent), pool)
        do.remove(group if do.either("remove the group named", "remove the rest") else rest)


@card(
    "AW 148",
    "Resolve a die of yours as if its value were the number of your Blue upgrades in play.",
)
@on_play
def the_power_of_the_force(do: Do) -> None:
    do.resolve_one(do.my_dice, fixed_value=len(do.my_cards.that("blue", "upgrade")))


@card("AW 149", "Spot a Blue character to turn any die to a side that you pick.")
@on_play
def use_the_force(do: Do) -> None:
    if do.spot("blue", "character"):
        do.turn(do.choose(do.dice))


@card("AW 151", "Turn a die of yours to a side that shows ranged damage.")
@on_play
def aim(do: Do) -> None:
    turn_one(do, do.my_dice, "ranged")


@card("AW 152", "Resolve as many of your dice as you like, of any symbols and in any order.")
@on_play
def all_in(do: Do) -> None:
    do.resolve_many(lambda: do.my_dice)


@card("AW 153", "Remove every die in an opponent's pool that shows melee damage.")
@on_play
def block(do: Do) -> None:
    do.remove(do.opponent().pool.showing("melee"))


@card(
    "AW 154",
    "Discard a random card from an opponent's hand for each die of yours that shows melee damage.",
)
@on_play
def close_quarters_assault(do: Do) -> None:
    do.discard_at_random(len(do.my_dice.showing("melee")), do.opponent())


@card("AW 155", "Remove every die in an opponent's pool that shows ranged damage.")
@on_play
def dodge(do: Do) -> None:
    do.remove(do.opponent().pool.showing("ranged"))


def _outflanked(do: Do) -> list[Player]:
    ready = len(do.my_characters.ready)
    return [player for player in do.you.opponents if len(player.characters.ready) < ready]


@card(
    "AW 156",
    "Play only while some opponent has fewer ready characters than you. Remove a die of that "
    "opponent's.",
    only_if(_outflanked),
)
@on_play
def flank(do: Do) -> None:
    do.remove(do.choose(die for player in _outflanked(do) for die in player.pool))


@card("AW 157", "Give any one character 1 shield.")
@on_play
def take_cover(do: Do) -> None:
    do.give_shields(do.choose(do.characters), 1)


@card(
    "AW 158",
    "Remove a die of yours that shows damage of any kind to discard any weapon or equipment in "
    "play that costs no more than the die's value.",
)
@on_play
def disarm(do: Do) -> None:
    if removed := remove_one(do, do.my_dice.showing(*DAMAGE)):
        do.discard(do.choose(do.cards.any_of("weapon", "equipment").costing(most=removed.value)))


@card("AW 159", "Spot a Yellow character to remove any die that shows a value of 2 or less.")
@on_play
def electroshock(do: Do) -> None:
    if do.spot("yellow", "character"):
        remove_one(do, do.dice.valued(most=2))


@card(
    "AW 160",
    "Spot a Yellow character to remove any die that shows damage of any kind and deal its value "
    "to any one character.",
)
@on_play
def reversal(do: Do) -> None:
    if do.spot("yellow", "character") and (removed := remove_one(do, do.dice.showing(*DAMAGE))):
        do.deal_to_one(removed.value)


@card("AW 161", "Spot a Yellow character to reroll every die in an opponent's pool.")
@on_play
def scramble(do: Do) -> None:
    if do.spot("yellow", "character"):
        do.reroll(do.opponent().pool)


@card("AW 162", "Ambush. Reroll any one die, be it yours or an opponent's.", AMBUSH)
@on_play
def unpredictable(do: Do) -> None:
    reroll_one(do, do.dice)
