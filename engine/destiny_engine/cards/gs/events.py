"""Galactic Struggle events."""

from destiny_engine.dsl import (
    DAMAGE,
    Do,
    activate_in_order,
    activate_one,
    card,
    on_play,
    only_if,
    remove_one,
    reroll_one,
    turn_one,
    turn_some,
)


@card(
    "GS 9",
    "If you spot a leader, activate as many of your Red supports as you like, in any order. Then "
    "you may resolve as many as you like of their own support dice that show damage.",
)
@on_play
def fully_operational(do: Do) -> None:
    if do.spot("leader"):
        dice = activate_in_order(do, do.my_cards.that("red", "support")).dice
        if do.may(do.resolvable(dice, *DAMAGE), leads_to=dice.showing(*DAMAGE)):
            do.resolve_many(lambda: dice.showing(*DAMAGE))


@card("GS 10", "If you spot a vehicle or an artillery, remove any die that shows damage.")
@on_play
def defensive_fire(do: Do) -> None:
    if do.spot("artillery") or do.spot("vehicle"):
        remove_one(do, do.dice.showing(*DAMAGE))


@card("GS 11", "Spot up to 2 characters that are leaders, and remove one die for each.")
@on_play
def command(do: Do) -> None:
    count = len(do.choose_cards(do.spot("leader", "character"), 0, 2))
    do.remove(do.choose_dice(do.dice, count, count))


@card(
    "GS 12",
    "Reroll 2 dice of one opponent. Then that opponent must resolve one of them, of their choice, "
    "if they can. Whichever of the 2 they did not resolve are removed.",
)
@on_play
def i_have_been_expecting_you(do: Do) -> None:
    opponent = do.acting(do.opponent())
    dice = do.choose_dice(opponent.my_dice, 2, 2)
    if do.reroll(dice):
        way = opponent.resolve_one(dice)
        do.remove(dice.other_than(way.die) if way else dice)


@card(
    "GS 13",
    "Name a number and reroll a die of an opponent's. If it comes up that value, remove it and "
    "deal any character 1 damage.",
)
@on_play
def i_have_foreseen_it(do: Do) -> None:
    number = do.choose_any_number(likely=4)
    if (die := reroll_one(do, do.their_dice)) and die.value == number:
        do.remove(die)
        do.deal_to_one(1)


@card(
    "GS 14",
    "It can be played only while none of your dice shows damage. Resolve up to 3 dice of yours, "
    "in any order.",
    only_if(lambda do: not do.my_dice.showing(*DAMAGE)),
)
@on_play
def i_am_unarmed(do: Do) -> None:
    do.resolve_many(lambda: do.my_dice, 3)


@card(
    "GS 15",
    "An opponent must resolve a character die of theirs that shows damage, and picks which. Then "
    "turn all of that character's character dice and upgrade dice to blanks.",
)
@on_play
def strike_me_down(do: Do) -> None:
    opponent = do.acting(do.opponent())
    way = opponent.resolve_one(opponent.my_dice.that("character"), *DAMAGE)
    if way and way.die.character:
        do.turn(way.die.character.all_dice.in_pool, "blank")


@card("GS 16", "Reroll any die. Then, if it shows a blank, you may do all of this again.")
@on_play
def lack_of_vision(do: Do) -> None:
    die = do.choose(do.dice)
    while die and do.reroll(die) and die.symbol == "blank":
        die = do.may_choose(do.dice)


@card(
    "GS 17",
    "Turn a die of an opponent's to damage. Then turn any other die to a side of your choice.",
)
@on_play
def it_is_your_destiny(do: Do) -> None:
    if die := turn_one(do, do.their_dice, *DAMAGE):
        turn_one(do, do.dice.other_than(die))


@card("GS 28", "Resolve a die of yours that shows a shield, to remove any die.")
@on_play
def divert(do: Do) -> None:
    if do.resolve_one(do.my_dice, "shield"):
        remove_one(do, do.dice)


@card("GS 29", "Remove a die of yours, to remove any die whose value is no higher.")
@on_play
def break_off_the_attack(do: Do) -> None:
    if removed := remove_one(do, do.my_dice):
        remove_one(do, do.dice.valued(most=removed.value))


@card(
    "GS 30",
    "Spot as many piloted vehicles as you like and pay 1 resource for each, to turn as many dice, "
    "in any pools, to sides of your choice.",
)
@on_play
def accelerate_to_attack_speed(do: Do) -> None:
    piloted = do.spot("vehicle").where(lambda vehicle: vehicle.pilots)
    count = len(do.choose_cards(piloted))
    if do.spend(count):
        turn_some(do, do.dice, count, least=count)


@card("GS 31", "If you spot a pilot, remove any die that shows indirect or ranged damage.")
@on_play
def pull_up(do: Do) -> None:
    if do.spot("pilot"):
        remove_one(do, do.dice.showing("ranged", "indirect"))


@card(
    "GS 32",
    "If you spot a scoundrel, resolve a die of yours that shows ranged damage, for 1 more than "
    "its value. If it is the only die in your pool, it is 2 more instead.",
)
@on_play
def point_blank(do: Do) -> None:
    if do.spot("scoundrel"):
        do.resolve_one(do.my_dice, "ranged", bonus=2 if len(do.my_dice) == 1 else 1)


@card(
    "GS 33",
    "If you spot a Yellow character, resolve a vehicle support die of yours as though it showed "
    "a resource of the same value.",
)
@on_play
def smuggling_job(do: Do) -> None:
    if do.spot("yellow", "character"):
        do.resolve_one(do.my_dice.that("vehicle", "support"), as_if="resource")


@card(
    "GS 34",
    "Activate a vehicle support of yours. Then, unless its own die shows damage, you may remove "
    "any die.",
)
@on_play
def fastest_hunk_o_junk(do: Do) -> None:
    vehicle = activate_one(do, do.my_cards.that("vehicle", "support"))
    if vehicle and not vehicle.dice.showing(*DAMAGE):
        do.remove(do.may_choose(do.dice))


@card(
    "GS 35",
    "Heal 1 damage each from a Blue character, a Red character and a Yellow character, in that "
    "order. Each may be yours or an opponent's.",
)
@on_play
def rebel_alliance(do: Do) -> None:
    for color in ("blue", "red", "yellow"):
        do.heal(do.choose(do.characters.that(color)), 1)
