"""Spirit of Rebellion hero events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    Do,
    card,
    deal_two_unblockable,
    has_discarded_copy,
    needs_showing,
    on_play,
    only_if,
    printed,
    remove_one,
    resolve_as_another_symbol,
    turn_some,
)


@card("SoR 90", "Remove every die from every pool.")
@on_play
def emergency_evacuation(do: Do) -> None:
    do.remove(do.dice)


@card(
    "SoR 91",
    "Spot a Red character, and remove one opponent's die that shows ranged damage, to deal any "
    "character damage equal to its value.",
)
@on_play
def friendly_fire(do: Do) -> None:
    if do.spot("red", "character") and (removed := remove_one(do, do.their_dice.showing("ranged"))):
        do.deal_to_one(removed.value)


@card("SoR 92", "Ambush. Remove a Red die of yours to deal a character 1 damage.", AMBUSH)
@on_play
def guerrilla_warfare(do: Do) -> None:
    if remove_one(do, do.my_dice.that("red")):
        do.deal_to_one(1)


@card("SoR 93", "Draw 1 card. You may either play it for free, or discard it to gain 2 resources.")
@on_play
def our_only_hope(do: Do) -> None:
    drawn = do.draw().items
    if do.may(drawn):
        if do.either("play it for free", "discard it for 2 resources"):
            do.play(drawn[0], free=True)
        elif do.discard(drawn):
            do.gain(2)


@card(
    "SoR 94",
    "Play only if a die of yours shows ranged damage. Remove an opponent's die that shows no "
    "damage of any kind.",
    needs_showing("ranged"),
)
@on_play
def rebel_assault(do: Do) -> None:
    remove_one(do, do.their_dice.not_showing(*DAMAGE))


@card(
    "SoR 95",
    "Spot a Red character to resolve, as your own, an opponent's die that shows no damage.",
)
@on_play
def sensor_placement(do: Do) -> None:
    if do.spot("red", "character"):
        do.resolve_one(do.their_dice.not_showing(*DAMAGE))


@card(
    "SoR 96",
    "Give any character 1 shield, or 2 instead if your discard pile holds another copy of this "
    "event.",
)
@on_play
def spirit_of_rebellion(do: Do) -> None:
    do.give_shields(do.choose(do.characters), 2 if has_discarded_copy(do) else 1)


@card("SoR 100", "Remove a character die of yours to give 3 shields to any character but its own.")
@on_play
def caution(do: Do) -> None:
    die = do.choose(do.my_dice.that("character"))
    if die and do.remove(die):
        do.give_shields(do.choose(do.characters.other_than(die.card)), 3)


@card(
    "SoR 101",
    "Remove any number of Blue dice of yours. For free, play one card in your hand whose cost is "
    "at most their combined value.",
)
@on_play
def destiny(do: Do) -> None:
    removed = do.remove(do.choose_dice(do.my_dice.that("blue")))
    if removed.items:
        covered = do.playable_hand.where(lambda each: do.cost_of(each, do.you) <= removed.value)
        do.play_one(covered, free=True)


@card(
    "SoR 102",
    "Play only if a die of yours shows a focus. Resolve any one die of yours as a different "
    "symbol, for the value that it shows.",
    needs_showing("focus"),
)
@on_play
def determination(do: Do) -> None:
    resolve_as_another_symbol(do, do.my_dice)


@card(
    "SoR 103",
    "Remove a Blue die of yours that shows melee damage to remove as many of one opponent's dice "
    "as its value.",
)
@on_play
def guard(do: Do) -> None:
    if removed := remove_one(do, do.my_dice.that("blue").showing("melee")):
        do.remove(do.choose_dice(do.opponent().pool, removed.value, removed.value))


@card(
    "SoR 104",
    "Spot a Blue character to pick an opponent's die. By their choice, they either remove it or "
    "discard their deck's top 2 cards.",
)
@on_play
def krayt_dragon_howl(do: Do) -> None:
    if do.spot("blue", "character") and (die := do.choose(do.their_dice)):
        opponent = do.acting(die.controller)
        if opponent.either("remove the die", "discard 2 cards from the deck"):
            opponent.remove(die)
        else:
            opponent.discard_top(2)


@card("SoR 105", "Ambush. Resolve a Blue die of yours, which stays in your pool.", AMBUSH)
@on_play
def my_ally_is_the_force(do: Do) -> None:
    do.resolve_one(do.my_dice.that("blue"), afterwards="stay")


synchronicity = card(
    "SoR 106",
    "Play only if a die of yours shows melee damage and another shows a shield. Deal a character "
    "2 unblockable damage.",
    needs_showing("melee", "shield"),
    on_play(deal_two_unblockable),
)


@card("SoR 109", "Choose an opponent's die. They must resolve it if they are able to.")
@on_play
def confidence(do: Do) -> None:
    if die := do.choose(do.their_dice):
        do.acting(die.controller).resolve(die)


@card(
    "SoR 110",
    "Ambush. Remove a vehicle die of yours to give 1 shield to every character of yours.",
    AMBUSH,
)
@on_play
def garbagell_do(do: Do) -> None:
    if remove_one(do, do.my_dice.that("vehicle")):
        do.give_shields(do.my_characters, 1)


@card(
    "SoR 111",
    "Ambush. Move any number of the shields on one character of yours to any other character.",
    AMBUSH,
)
@on_play
def hold_on(do: Do) -> None:
    giver = do.choose(do.my_characters.shielded)
    if giver and (amount := do.choose_number(giver.shields)):
        takers = do.characters.other_than(giver).where(do.has_room_for_shields)
        do.move_shields(amount, giver, do.choose(takers))


@card(
    "SoR 112",
    "Play only if a die of yours shows a discard. Play a card out of your discard pile for 1 less.",
    needs_showing("discard"),
)
@on_play
def rebel(do: Do) -> None:
    do.play_one(do.discard_pile, discount=1)


@card("SoR 113", "Each other Long Con in your discard pile gains you 1 resource.")
@on_play
def long_con(do: Do) -> None:
    do.gain(len(do.discard_pile.titled(do.this.title)))


@printed("SoR 113", "Gain 3 resources if your discard pile holds another Long Con.")
@on_play
def long_con_as_printed(do: Do) -> None:
    if has_discarded_copy(do):
        do.gain(3)


@card(
    "SoR 114",
    "An opponent must pick a die of yours and remove it. Then you remove a die of theirs.",
)
@on_play
def loth_cat_and_mouse(do: Do) -> None:
    opponent = do.opponent()
    if remove_one(do.acting(opponent), do.my_dice):
        remove_one(do, opponent.pool)


@card(
    "SoR 115",
    "Pick a Yellow character of yours, and turn any number of its character dice and upgrade dice "
    "to any sides.",
)
@on_play
def never_tell_me_the_odds(do: Do) -> None:
    if character := do.choose(do.my_characters.that("yellow")):
        turn_some(do, character.all_dice, None)


@card(
    "SoR 116",
    "Play only if your dice show a combined value of at least 10. Remove every die of yours, and "
    "deal a character 10 damage.",
    only_if(lambda do: do.my_dice.value >= 10),
)
@on_play
def planned_explosion(do: Do) -> None:
    do.remove(do.my_dice)
    do.deal_to_one(10)
