"""Covert Missions villain events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    SYMBOLS,
    Dice,
    Do,
    activate_in_order,
    card,
    on_play,
    only_if,
    remove_one,
    rollable,
)

entropic_blast = card(
    "CM 6",
    "Every character with at least one character die in any pool is dealt 2 damage.",
    on_play(lambda do: do.deal(do.characters.where(lambda each: each.dice.in_pool), 2)),
)


@card(
    "CM 7",
    "Play a Blue upgrade out of your discard pile. It is free instead if a defeated character of "
    "yours is worth at least 20 points.",
)
@on_play
def legacy_of_the_sith(do: Do) -> None:
    free = any(each.points >= 20 for each in do.you.defeated)
    do.play_one(do.discard_pile.that("blue", "upgrade"), free=free)


@card(
    "CM 8",
    "Activate 2 Blue characters of yours. Then pick any one character, and turn all of its "
    "character dice and upgrade dice to blanks.",
)
@on_play
def pincer_movement(do: Do) -> None:
    pair = activate_in_order(do, do.my_characters.that("blue"), 2, least=2)
    if len(pair) == 2 and (target := do.choose(do.characters)):
        do.turn(target.all_dice.in_pool, "blank")


@card("CM 9", "Choose up to 4 characters. Each of them has one of its character dice removed.")
@on_play
def quad_slam(do: Do) -> None:
    dice = [do.choose(each.dice.in_pool) for each in do.choose_cards(do.characters, 0, 4)]
    do.remove(filter(None, dice))


@card(
    "CM 10",
    "Remove any die that shows melee damage. If that is an upgrade die, you may spot a Blue "
    "character and pay 1 resource to discard the upgrade from play.",
)
@on_play
def trap_the_blade(do: Do) -> None:
    die = do.choose(do.dice.showing("melee"))
    do.remove(die)
    blade = die.card if die and die.card in do.cards.that("upgrade") else None
    if blade and do.spot("blue", "character") and do.may_spend(1):
        do.discard(blade)


@card(
    "CM 11",
    "Spot a Blue character to remove a character die of an opponent's that shows damage. Then that "
    "opponent deals its value in damage to one character of theirs, which they pick.",
)
@on_play
def treason(do: Do) -> None:
    dice = do.their_dice.that("character").showing(*DAMAGE)
    if do.spot("blue", "character") and (die := do.choose(dice)):
        opponent = do.acting(die.controller)
        if removed := do.remove(die):
            opponent.deal_to_one(removed.value, opponent.my_cards)


@card("CM 26", "Spot a character worth at most 15 points, to roll in all its character dice.")
@on_play
def call_to_action(do: Do) -> None:
    if character := do.choose(do.spot("character").where(lambda each: each.points <= 15)):
        do.roll(rollable(do, character.dice))


@card(
    "CM 27",
    "Spot an exhausted character to make an opponent draw 2 cards. Then look at their hand, and "
    "put up to 2 of its cards on top of their deck, in any order.",
)
@on_play
def face_the_enemy(do: Do) -> None:
    if do.spot("character").exhausted and (opponent := do.acting(do.opponent())).draw(2):
        do.put_on_top(do.choose_some(do.look_at(opponent.hand), 0, 2, ordered=True))


@card(
    "CM 28",
    "Turn a character die of yours to any side. You may resolve it if you control just one "
    "character.",
)
@on_play
def ill_handle_this_myself(do: Do) -> None:
    die = do.choose(do.my_dice.that("character"))
    do.turn(die)
    do.may_resolve(die if len(do.my_characters) == 1 else None)


@card(
    "CM 29",
    "Ambush. If the battlefield is under your control, remove any die. If it is not, take control "
    "of it, and you may reroll any die.",
    AMBUSH,
)
@on_play
def taking_charge(do: Do) -> None:
    if do.has_battlefield:
        remove_one(do, do.dice)
    else:
        do.take_battlefield()
        do.reroll(do.may_choose(do.dice))


@card(
    "CM 45",
    "Pick a symbol. Then reroll as many of one opponent's dice as you like. Remove each of them "
    "that rolls that symbol.",
)
@on_play
def change_of_fortune(do: Do) -> None:
    symbol = do.choose_word(SYMBOLS)
    rerolled = Dice(do.reroll(do.choose_dice(do.opponent().pool)).items)
    do.remove(rerolled.showing(symbol))


@card(
    "CM 46",
    "Deal every opponent 2 indirect damage, but only if each of them has an exhausted character "
    "and has no die that shows damage.",
)
@on_play
def opportune_strike(do: Do) -> None:
    opponents = do.you.opponents
    if all(each.characters.exhausted for each in opponents) and not do.their_dice.showing(*DAMAGE):
        for opponent in opponents:
            do.deal_indirect(2, opponent)


@card(
    "CM 47",
    "It cannot be played while you control the battlefield. Spot as many pirates as you like, to "
    "take 1 resource for each from one opponent.",
    only_if(lambda do: not do.has_battlefield),
)
@on_play
def plunder(do: Do) -> None:
    if pirates := do.choose_cards(do.spot("pirate")):
        do.take(len(pirates), do.opponent())


@card("CM 48", "Choose a die of an opponent's. Unless they give you 1 resource, remove it.")
@on_play
def warning_shot(do: Do) -> None:
    die = do.choose(do.their_dice)
    if die and not do.acting(die.controller).may_give(1, do.you):
        do.remove(die)
