"""Convergence supports."""

from destiny_engine.dsl import (
    Activated,
    Die,
    Do,
    action,
    after,
    card,
    fetch,
    may_activate_this,
    printed,
    refers_to,
    resolve_or_remove,
    special,
    when,
)


@card(
    "CONV 31",
    "Activating it rolls in a set-aside First Order Stormtrooper die, or two if you have a leader.",
    refers_to("AW 2"),
)
@after(Activated, when.you_activate_this)
def megablaster_troopers(do: Do, _: Activated) -> None:
    do.roll_spare("AW 2", 2 if do.spot("leader") else 1)


@card("CONV 47", "Action: exhaust it to fetch a bounty from your deck to your hand.")
@action
def bounty_board(do: Do) -> None:
    if do.exhaust(do.this):
        fetch(do, "bounty")
        do.shuffle()


@card("CONV 66", "Action: exhaust it, and you and one other player each draw a card.")
@action
def uneti_force_tree(do: Do) -> None:
    if do.exhaust(do.this):
        others = [player for player in do.players if player is not do.you]
        partner = do.choose(others) if len(others) > 1 else others[0]
        do.draw()
        do.draw(1, partner)


@card(
    "CONV 82",
    "After you activate it, you may discard 1 card from hand to resolve as many of its own and its "
    "upgrades' dice as you like, in any order.",
)
@after(Activated, when.you_activate_this)
def a_wing(do: Do, _: Activated) -> None:
    if do.discard(do.may_choose(do.hand)):
        do.resolve_many(lambda: do.this.all_dice)


def _land_trooper(do: Do) -> Die | None:
    die = do.choose(do.my_cards.dice.on_card.that("trooper"))
    do.reroll_instead()
    return die if do.roll(die) else None


@card(
    "CONV 84", "Special: roll in a trooper die of yours, resolve or remove it, and reroll this die."
)
@special
def laat_gunship(do: Do) -> None:
    resolve_or_remove(do, _land_trooper(do))


laat_gunship_as_printed = printed(
    "CONV 84",
    "Special: roll in a trooper die of yours, and reroll this die.",
    special(_land_trooper),
)


conscript_squad = card(
    "CONV 134",
    "After you activate any leader, you may activate it.",
    after(Activated, when.you_activate("leader"))(may_activate_this),
)
