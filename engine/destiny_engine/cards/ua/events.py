"""Uncharted Alliances events."""

from destiny_engine.dsl import (
    DAMAGE,
    Do,
    card,
    on_play,
    only_if,
    put_on_top_or_bottom,
    remove_one,
    turn_one,
)


@card("UA 2", "Remove a die whose value is below the damage on any one Blue character of yours.")
@on_play
def bend_to_my_power(do: Do) -> None:
    damage = max((each.damage for each in do.my_characters.that("blue")), default=0)
    remove_one(do, do.dice.valued(most=damage - 1))


@card(
    "UA 6",
    "Reroll all dice. Each player deals themselves 1 indirect damage for each die of theirs that "
    "shows damage.",
)
@on_play
def surface_attack(do: Do) -> None:
    do.reroll(do.dice)
    for each, count in [(e, len(e.my_dice.showing(*DAMAGE))) for e in do.in_turn_order]:
        each.deal_indirect(count, each.you)


@card(
    "UA 10",
    "Choose an opponent's die, which that opponent may remove. If they do not, deal them its value "
    "in indirect damage and remove another die.",
)
@on_play
def there_will_be_no_bargain(do: Do) -> None:
    if die := do.choose(do.their_dice):
        opponent = do.acting(die.controller)
        if not (opponent.may() and opponent.remove(die)):
            do.deal_indirect(die.value, opponent.you)
            remove_one(do, do.dice.other_than(die))


@card(
    "UA 16",
    "If you spot a Blue character, turn a creature die to any side. If you spot a creature, turn a "
    "character die to any side.",
)
@on_play
def uncharted_alliances(do: Do) -> None:
    if do.spot("blue", "character"):
        turn_one(do, do.dice.that("creature"))
    if do.spot("creature"):
        turn_one(do, do.dice.that("character"))


@card(
    "UA 20",
    "Play only if a Red die of yours shows a value of 1. Remove a die that shows a value of 1.",
    only_if(lambda do: do.my_dice.that("red").with_value(1)),
)
@on_play
def one_for_one(do: Do) -> None:
    remove_one(do, do.dice.with_value(1))


@card(
    "UA 24",
    "Take 1 resource off a card of yours to choose a partisan die in your pool. Then resolve a "
    "side of that die other than the one that it shows, which uses the die up.",
)
@on_play
def save_the_rebellion(do: Do) -> None:
    if do.place(do.choose(do.my_cards.where(lambda each: each.resources)), resources=-1):
        do.resolve_other_sides(do.choose(do.my_dice.that("partisan")))


@card("UA 34", "If you spot a creature, remove a die.")
@on_play
def nature(do: Do) -> None:
    if do.spot("creature"):
        remove_one(do, do.dice)


@card(
    "UA 35",
    "Spot a scavenger or creature to reveal your deck's top 4 cards. You may play one of them, "
    "paying for it. Put the rest all on its top or all on its bottom, in any order.",
)
@on_play
def forage(do: Do) -> None:
    if do.spot("scavenger") or do.spot("creature"):
        top = do.deck.first(4)
        do.reveal(top)
        do.play_one(top.where(lambda each: each in do.deck), optional=True)
        put_on_top_or_bottom(do, top.where(lambda each: each in do.deck))
