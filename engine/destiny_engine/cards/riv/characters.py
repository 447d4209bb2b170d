"""Rivals characters."""

from destiny_engine.dsl import (
    Activated,
    Defeated,
    Do,
    after,
    before,
    card,
    grants_keyword,
    rules_out,
    special,
    when,
)


@card(
    "RIV 1",
    "Darth Vader cannot be on your team. Special: you discard from hand, either a hero card for 2 "
    "shields on any character, or a villain card for 2 damage to any character.",
    rules_out("team", "a team without Darth Vader", lambda do: do.my_cards.titled("Darth Vader")),
)
@special
def anakin_skywalker(do: Do) -> None:
    if do.either("discard a hero card", "discard a villain card"):
        if do.discard(do.choose(do.hand.that("hero"))):
            do.give_shields(do.choose(do.characters), 2)
    elif do.discard(do.choose(do.hand.that("villain"))):
        do.deal_to_one(2)


@card(
    "RIV 2",
    "He has Guardian for as long as you control the battlefield. Special: resolve a die of yours, "
    "for 2 more than its value.",
    grants_keyword("guardian", lambda do, other: other is do.this and do.has_battlefield),
)
@special
def lobot(do: Do) -> None:
    do.resolve_one(do.my_dice, bonus=2)


@card("RIV 3", "Before a character of yours is defeated, you may move one of its weapons to her.")
@before(Defeated, lambda do, defeat: defeat.card in do.my_characters.other_than(do.this))
def ketsu_onyo(do: Do, defeat: Defeated) -> None:
    do.move(do.may_choose(defeat.card.upgrades.that("weapon")), do.this)


@card(
    "RIV 4",
    "After you activate it, you may discard from play an upgrade or support of yours that costs at "
    "least 2, to gain 1 resource.",
)
@after(Activated, when.you_activate_this)
def jawa_scavenger(do: Do, _: Activated) -> None:
    scrap = do.my_cards.any_of("support", "upgrade").costing(2)
    if do.discard(do.may_choose(scrap)):
        do.gain(1)
