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


@card(
    "TPG 3",
    "Special: choose any number of characters, on any teams, and deal each of them 1 damage.",
)
@special
def droid_commandos(do: Do) -> None:
    do.deal(do.choose_cards(do.open_to(None)), 1)


@card(
    "TPG 10",
    "Action: exhaust it to reroll one Red die of yours. If that die lands on damage, deal any one "
    "character 1 damage.",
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
    "Ambush. It costs 1 less to play if any opponent has at least 3 resources.",
    AMBUSH,
    works_from(adds(stats.COST, -1, _this_against_the_rich), *ANYWHERE),
)


@card("TPG 32", "Action: put it from play on top of your deck to give any Blue character 1 shield.")
@action
def lukes_protection(do: Do) -> None:
    if do.put_on_top(do.this):
        do.give_shields(do.choose(do.characters.that("blue")), 1)


@card("TPG 33", "Action: discard it from play to remove one die, in any pool, that shows damage.")
@action
def honor_guard(do: Do) -> None:
    if do.discard(do.this):
        do.remove(do.choose(do.dice.showing(*DAMAGE)))
