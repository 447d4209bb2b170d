"""Rivals events."""

from destiny_engine.dsl import DAMAGE, SYMBOLS, Do, card, on_play, remove_one, reroll_one, turn_one


@card(
    "RIV 5",
    "Name a symbol. Then reroll a die of an opponent's, and remove that die if it comes up that "
    "symbol.",
)
@on_play
def hidden_motive(do: Do) -> None:
    symbol = do.choose_word(SYMBOLS)
    if (die := reroll_one(do, do.their_dice)) and die.symbol == symbol:
        do.remove(die)


@card("RIV 7", "Turn any upgrade die or support die to a side of your choice.")
@on_play
def targeting_computer(do: Do) -> None:
    turn_one(do, do.dice.any_of("support", "upgrade"))


@card("RIV 9", "Turn a die of yours to a side whose value is 1.")
@on_play
def tinker(do: Do) -> None:
    turn_one(do, do.my_dice, value=1)


@card(
    "RIV 11",
    "Turn any character die to a side of your choice, provided that at least 2 copies of its "
    "character are in play.",
)
@on_play
def emulate(do: Do) -> None:
    dice = do.dice.that("character")
    turn_one(do, dice.where(lambda die: sum(die.titled(each.title) for each in do.cards) >= 2))


@card("RIV 12", "Remove a die of yours, to remove any die that shows damage of any kind.")
@on_play
def fight_back(do: Do) -> None:
    if remove_one(do, do.my_dice):
        remove_one(do, do.dice.showing(*DAMAGE))


@card("RIV 13", "If you spot a Gray character, remove a die of yours to gain 1 resource.")
@on_play
def resourceful(do: Do) -> None:
    if do.spot("gray", "character") and remove_one(do, do.my_dice):
        do.gain(1)


@card("RIV 14", "Resolve a die of yours that shows damage of any kind, for 1 more than its value.")
@on_play
def surprise_attack(do: Do) -> None:
    do.resolve_one(do.my_dice, *DAMAGE, bonus=1)
