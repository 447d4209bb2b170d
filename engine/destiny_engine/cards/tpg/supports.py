"""Two-Player Game supports."""

from destiny_engine.dsl import (
    AMBUSH,
    ANYWHERE,
    DAMAGE,
    Do,
    Played,
    action,
    adds,
    card,
    special,
    stats,
    works_from,
)


@card("TPG 3", "Special: as many characters as you like are dealt 1 damage each.")
@special
def droid_commandos(do: Do) -> None:
    do.deal(do.choose_cards(do.characters), 1)


@card(
    "TPG 10", "Action: exhaust it to reroll your Red die, and deal 1 damage if that rolls damage."
)
@action
def armored_support(do: Do) -> None:
    if do.exhaust(do.this):
        rerolled = do.reroll(do.choose(do.my_dice.that("red")))
        if any(die.symbol in DAMAGE for die in rerolled.items):
            do.deal_to_one(1)


@card("TPG 26", "Special: any one character heals 1 damage.")
@special
def medical_droid(do: Do) -> None:
    do.heal(do.choose(do.characters), 1)


def _this_against_the_rich(do: Do, play: Played) -> bool:
    return play.card is do.this and any(each.resources >= 3 for each in play.player.opponents)


strike_team = card(
    "TPG 27",
    "Ambush. It costs 1 less while an opponent has at least 3 resources.",
    AMBUSH,
    works_from(adds(stats.COST, -1, _this_against_the_rich), *ANYWHERE),
)


@card("TPG 32", "Action: put it back on top of the deck, and a Blue character gains 1 shield.")
@action
def lukes_protection(do: Do) -> None:
    if do.put_on_top(do.this):
        do.give_shields(do.choose(do.characters.that("blue")), 1)


@card("TPG 33", "Action: discard it to remove one damage die.")
@action
def honor_guard(do: Do) -> None:
    if do.discard(do.this):
        do.remove(do.choose(do.dice.showing(*DAMAGE)))
