"""Legacies villain events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NEEDS_BATTLEFIELD,
    Activated,
    Cards,
    Do,
    Player,
    activate_in_order,
    card,
    half_rounded_up,
    on_play,
    only_if,
    opponents_all_damaged,
    remove_any_shields,
    remove_one,
    turn_one,
)


@card("LEG 75", "Deal 1 damage to a Blue character of yours to turn any die to a blank.")
@on_play
def consumed_by_the_dark_side(do: Do) -> None:
    if do.deal_to_one(1, do.my_cards.that("blue")):
        turn_one(do, do.dice, "blank")


@card(
    "LEG 76",
    "Look at an opponent's top 5 cards. Discard one, and put the others back on top in any order.",
)
@on_play
def dark_scheme(do: Do) -> None:
    seen = do.look_at(do.opponent().deck.first(5))
    do.discard(chosen := do.choose(seen))
    do.put_on_top(do.in_any_order(seen.other_than(chosen)))


@card("LEG 77", "Resolve a die of yours that shows melee damage. It stays in your pool.")
@on_play
def double_strike(do: Do) -> None:
    do.resolve_one(do.my_dice, "melee", afterwards="stay")


@card("LEG 78", "Ambush. Remove up to 3 shields in all, from any characters.", AMBUSH)
@on_play
def frighten(do: Do) -> None:
    remove_any_shields(do, do.characters, 3)


@card(
    "LEG 79",
    "Resolve a character die of an opponent's as your own, unless they discard their whole hand.",
)
@on_play
def i_am_your_father(do: Do) -> None:
    if die := do.choose(do.resolvable(do.their_dice.that("character"))):
        opponent = do.acting(die.controller)
        if not (opponent.may(opponent.hand) and opponent.discard(opponent.hand)):
            do.resolve(die)


@card(
    "LEG 80",
    "Play only if a character of yours is exhausted. Exhaust any character.",
    only_if(lambda do: do.my_characters.exhausted),
)
@on_play
def snare(do: Do) -> None:
    do.exhaust(do.choose(do.characters.ready))


@card(
    "LEG 81",
    "Spot a Blue character to discard any deck's top card. If that card's cost is odd, remove a "
    "die.",
)
@on_play
def spell_of_removal(do: Do) -> None:
    discarded = do.discard_top(1, do.player()).items if do.spot("blue", "character") else []
    if any(each.cost % 2 for each in discarded):
        remove_one(do, do.dice)


@card(
    "LEG 82",
    "Reveal your deck's top 3 cards, keeping their order. Heal any one character of 1 damage for "
    "each of them whose cost is odd.",
)
@on_play
def witch_magick(do: Do) -> None:
    top = do.deck.first(3)
    do.reveal(top)
    do.heal(do.choose(do.characters), sum(each.cost % 2 for each in top))


@card(
    "LEG 84",
    "Play only if an opponent's characters are all damaged. Remove a die of that opponent's.",
    only_if(opponents_all_damaged),
)
@on_play
def battle_fatigue(do: Do) -> None:
    remove_one(do, do.dice.where(lambda die: die.pool in opponents_all_damaged(do)))


@card(
    "LEG 85",
    "Remove a die that shows any kind of damage. Then deal an opponent half its value, rounded "
    "up, as indirect damage.",
)
@on_play
def crush_the_rebellion(do: Do) -> None:
    if removed := remove_one(do, do.dice.showing(*DAMAGE)):
        do.deal_indirect(half_rounded_up(removed.value), do.opponent())


@card("LEG 86", "Resolve a die of yours with its value increased by 2.")
@on_play
def imperial_might(do: Do) -> None:
    do.resolve_one(do.my_dice, bonus=2)


@card(
    "LEG 87",
    "Play only if the battlefield is under your control. Deal an opponent 1 indirect damage for "
    "each die in their pool.",
    NEEDS_BATTLEFIELD,
)
@on_play
def scorched_earth(do: Do) -> None:
    opponent = do.opponent()
    do.deal_indirect(len(opponent.pool), opponent)


@card(
    "LEG 88",
    "Deal an opponent 1 indirect damage. Then you may remove a character die of the character "
    "that it was dealt to.",
)
@on_play
def shrapnel_blast(do: Do) -> None:
    if hits := do.deal_indirect(1, do.opponent()):
        do.remove(do.may_choose(Cards(hit.card for hit in hits).dice.that("character").in_pool))


@card("LEG 89", "Reroll any number of Red dice of yours. Then do so again, choosing afresh.")
@on_play
def target_practice(do: Do) -> None:
    if do.reroll(do.choose_dice(do.my_dice.that("red"))):
        do.reroll(do.choose_dice(do.my_dice.that("red")))


@card("LEG 90", "Take up to 3 extra actions.")
@on_play
def three_steps_ahead(do: Do) -> None:
    do.gain_actions(3)


@card(
    "LEG 92",
    "Deal yourself 1 indirect damage to play an upgrade or support for free, out of your hand.",
)
@on_play
def delve(do: Do) -> None:
    if do.deal_indirect(1, do.you):
        do.play_one(do.playable_hand.any_of("support", "upgrade"), free=True)


@card(
    "LEG 93",
    "Remove any number of dice of yours. Then deal an opponent 1 indirect damage for each.",
)
@on_play
def free_for_all(do: Do) -> None:
    if removed := do.remove(do.choose_dice(do.my_dice)):
        do.deal_indirect(removed.amount, do.opponent())


def _an_opponent_just_activated(do: Do) -> bool:
    return any(
        activation.actor is opponent and activation.card.has("character")
        for opponent in do.you.opponents
        for activation in do.last_turn(Activated, opponent)
    )


@card(
    "LEG 94",
    "Play only if an opponent activated a character in their last turn this round. Activate any "
    "number of Yellow characters of yours, in any order.",
    only_if(_an_opponent_just_activated),
)
@on_play
def in_pursuit(do: Do) -> None:
    activate_in_order(do, do.my_characters.that("yellow"))


@card(
    "LEG 95",
    "Heal an opponent's character of up to 2 damage, and gain 1 resource for each damage healed.",
)
@on_play
def no_good_to_me_dead(do: Do) -> None:
    amount = do.choose_number(2)
    do.gain(do.heal(do.choose(do.their_characters), amount).amount)


@card(
    "LEG 96",
    "An opponent must choose a card in their hand. Then look at the rest of that hand, and "
    "discard one card of the rest.",
)
@on_play
def rumors(do: Do) -> None:
    opponent = do.acting(do.opponent())
    if kept := opponent.choose(opponent.hand):
        do.discard(do.choose(do.look_at(opponent.hand.other_than(kept))))


@card(
    "LEG 97",
    "Choose any character with 3 or more damage, and remove a character die or upgrade die of it.",
)
@on_play
def subdue(do: Do) -> None:
    if character := do.choose(do.characters.where(lambda each: each.damage >= 3)):
        remove_one(do, character.all_dice)


@card("LEG 98", "Ambush. Reroll up to 2 Yellow dice of yours.", AMBUSH)
@on_play
def take_flight(do: Do) -> None:
    do.reroll(do.choose_dice(do.my_dice.that("yellow"), 0, 2))


def _outnumbered(do: Do) -> list[Player]:
    return [each for each in do.you.opponents if len(each.characters) < len(do.my_characters)]


@card(
    "LEG 99",
    "Play only if you have more characters in play than an opponent. Remove a die of that "
    "opponent's.",
    only_if(_outnumbered),
)
@on_play
def outnumber(do: Do) -> None:
    remove_one(do, do.dice.where(lambda die: die.pool in _outnumbered(do)))
