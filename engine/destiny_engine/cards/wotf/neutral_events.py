"""Way of the Force neutral events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NEEDS_BATTLEFIELD,
    SYMBOLS,
    Do,
    Played,
    activate_one,
    before,
    card,
    fetch,
    force_removal,
    on_play,
    remove_one,
    reroll_one,
    turn_one,
    turn_some,
    when,
)


@card(
    "WotF 108",
    "Remove a Blue die of yours. Then resolve a die of yours, with the removed die's value added.",
)
@on_play
def become_one(do: Do) -> None:
    if removed := remove_one(do, do.my_dice.that("blue")):
        do.resolve_one(do.my_dice, bonus=removed.value)


@card(
    "WotF 109",
    "Reroll a die of an opponent's. Then turn any die of that opponent to any side. Then remove "
    "any die of theirs.",
)
@on_play
def beguile(do: Do) -> None:
    if (first := reroll_one(do, do.their_dice)) and turn_one(do, first.controller.pool):
        remove_one(do, first.controller.pool)


control = card(
    "WotF 110",
    "Turn every die in every pool, each to a side that you choose.",
    on_play(lambda do: turn_some(do, do.dice, None, least=len(do.dice))),
)


@card("WotF 111", "Resolve a Blue die of yours. Then remove any die that shows that die's value.")
@on_play
def division_in_the_force(do: Do) -> None:
    if way := do.resolve_one(do.my_dice.that("blue")):
        remove_one(do, do.dice.with_value(way.value))


@card(
    "WotF 112",
    "Discard any card in play, other than the battlefield, that has a copy in some player's "
    "discard pile.",
)
@on_play
def flames_of_the_past(do: Do) -> None:
    titles = [each.title for player in do.players for each in player.discard_pile]
    do.discard(do.choose(do.cards.other_than(do.battlefield).titled(*titles)))


peace_and_quiet = card(
    "WotF 113",
    "Turn any die to a side whose value is 0, as that of a blank or special is.",
    on_play(lambda do: turn_one(do, do.dice, value=0)),
)


@card("WotF 114", "Move every shield on one opposing character to a character of yours.")
@on_play
def turn_the_tide(do: Do) -> None:
    if giver := do.choose(do.their_characters.shielded):
        do.move_shields(giver.shields, giver, do.choose(do.my_characters))


@card(
    "WotF 120",
    "Choose any number of anyone's dice. An opponent must turn each of them, and picks the sides.",
)
@on_play
def change_of_fate(do: Do) -> None:
    dice = do.choose_dice(do.dice)
    do.acting(do.opponent()).turn(dice)


@card(
    "WotF 121",
    "Resolve a die of yours that shows damage, with its value decreased by 1. Then remove any die.",
)
@on_play
def glancing_shot(do: Do) -> None:
    if do.resolve_one(do.my_dice, *DAMAGE, bonus=-1):
        remove_one(do, do.dice)


@card(
    "WotF 122",
    "Activate a character of yours, and reroll any number of its character dice and upgrade dice. "
    "Then reroll any number of those dice again.",
)
@on_play
def grand_entrance(do: Do) -> None:
    star = activate_one(do, do.my_characters)
    if star and do.reroll(do.choose_dice(star.all_dice.in_pool)):
        do.reroll(do.choose_dice(star.all_dice.in_pool))


@card(
    "WotF 123",
    "Play only while the battlefield is under your control. Choose a symbol that a die of yours "
    "shows. Then resolve, as your own, a die of an opponent's that shows it.",
    NEEDS_BATTLEFIELD,
)
@on_play
def hostile_takeover(do: Do) -> None:
    if symbol := do.choose(do.my_dice.symbols):
        do.resolve_one(do.their_dice.showing(symbol))


@card(
    "WotF 124",
    "Place 1 damage on any support in play. Then, if the damage on it is at least its cost, you "
    "may discard it.",
)
@on_play
def overload(do: Do) -> None:
    support = do.choose(do.cards.that("support"))
    placed = do.place(support, damage=1)
    if support and placed and do.may(support.in_play and support.damage >= support.cost):
        do.discard(support)


reconstruct = card(
    "WotF 125",
    "Take a support out of your discard pile and into your hand.",
    on_play(lambda do: do.return_to_hand(do.choose(do.discard_pile.that("support")))),
)


take_the_fight_to_them = card(
    "WotF 126",
    "Resolve any number of dice of yours that show damage, of one kind or several, in any order.",
    on_play(lambda do: do.resolve_many(lambda: do.my_dice.showing(*DAMAGE))),
)


@card(
    "WotF 132",
    "Reroll any character die. Then deal its character 1 damage if it came up damage, and "
    "otherwise give that character 1 shield.",
)
@on_play
def friend_or_foe(do: Do) -> None:
    if die := reroll_one(do, do.dice.that("character")):
        if die.symbol in DAMAGE:
            do.deal(die.character, 1)
        else:
            do.give_shields(die.character, 1)


@card(
    "WotF 133",
    "Ambush. Choose a symbol. Then remove as many dice that show it as you like, anyone's.",
    AMBUSH,
)
@on_play
def in_the_crosshairs(do: Do) -> None:
    do.remove(do.choose_dice(do.dice.showing(do.choose_word(SYMBOLS))))


@card(
    "WotF 134",
    "Choose a number, and reroll a vehicle die of yours. If it comes up that value, gain 2 "
    "resources, or 3 instead for a podracer die.",
)
@on_play
def podracer_betting(do: Do) -> None:
    bet = do.choose_any_number(6)
    if (die := reroll_one(do, do.my_dice.that("vehicle"))) and die.value == bet:
        do.gain(3 if die.has("podracer") else 2)


reprogram = card(
    "WotF 135",
    "Play a droid from hand for 1 less.",
    on_play(lambda do: do.play_one(do.playable_hand.that("droid"), discount=1)),
)


def _give_ambush(_: Do, play: Played) -> None:
    play.ambush = True


@card(
    "WotF 136",
    "Spot a Yellow character, to remove any die. Either way, the next card that an opponent plays "
    "this round has Ambush.",
)
@on_play
def risky_move(do: Do) -> None:
    if do.spot("yellow", "character"):
        remove_one(do, do.dice)
    do.later(before(Played, when.by_opponent)(_give_ambush), until=when.end_of_round)


@card(
    "WotF 137", "Search your deck for a podracer, to reveal and take into hand. Shuffle the deck."
)
@on_play
def start_your_engines(do: Do) -> None:
    fetch(do, "podracer")
    do.shuffle()


extract = card(
    "WotF 146",
    "Set aside up to 3 cards from any one discard pile.",
    on_play(lambda do: do.set_aside(do.choose_cards(do.player().discard_pile, 0, 3))),
)


free_fall = card(
    "WotF 147",
    "Ambush. An opponent must remove a die of theirs, and picks which.",
    AMBUSH,
    on_play(lambda do: force_removal(do, 1)),
)


@card(
    "WotF 148",
    "Each player discards their deck's top card once for each blank that their dice show.",
)
@on_play
def made_to_suffer(do: Do) -> None:
    for each in do.in_turn_order:
        each.discard_top(len(each.my_dice.showing("blank")))


natures_charm = card(
    "WotF 149",
    "Reroll up to 2 dice, which can be yours, an opponent's or one of each.",
    on_play(lambda do: do.reroll(do.choose_dice(do.dice, 0, 2))),
)


quell = card(
    "WotF 150",
    "Remove every die of one opponent that shows indirect damage.",
    on_play(lambda do: do.remove(do.opponent().pool.showing("indirect"))),
)


@card(
    "WotF 151",
    "Remove any number of one opponent's dice that show damage. Then deal yourself their combined "
    "value as indirect damage.",
)
@on_play
def under_attack(do: Do) -> None:
    if removed := do.remove(do.choose_dice(do.opponent().pool.showing(*DAMAGE))):
        do.deal_indirect(removed.value, do.you)
