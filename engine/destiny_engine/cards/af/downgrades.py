"""Awaiting Fate downgrades."""

from destiny_engine.dsl import (
    Activated,
    Defeated,
    Do,
    Removed,
    Resolved,
    action,
    after,
    card,
    grants_keyword,
    spend_from_this,
    when,
)

four_lom = card(
    "AF 32",
    "It has Redeploy while you control Zuckuss.",
    grants_keyword("redeploy", lambda do, each: each is do.this and do.my_cards.titled("Zuckuss")),
)


def _close_in(do: Do, _: Activated) -> None:
    dice = do.resolvable(do.my_dice.that("bounty hunter"))
    if do.may_exhaust(dice):
        do.resolve_one(dice)


@card(
    "AF 33",
    "After its character is activated, you may exhaust it to resolve a bounty hunter die of yours. "
    "After its character is defeated, you may roll into your pool a die that is on a bounty hunter "
    "of yours.",
    after(Activated, when.attached_character)(_close_in),
)
@after(Defeated, when.attached_character)
def no_escape(do: Do, _: Defeated) -> None:
    do.roll(do.may_choose(do.my_cards.that("bounty hunter").dice.on_card))


@card(
    "AF 60",
    "After each character die of its character is resolved or removed, place 1 resource on it. "
    "Action: exhaust it and remove 2 resources from it to play a Red card for 1 less.",
    after(Resolved, when.attached_characters_die).each_die(
        lambda do, _: do.place(do.this, resources=1)
    ),
    after(Removed, when.attached_characters_die)(lambda do, _: do.place(do.this, resources=1)),
)
@action
def new_republic_bureaucracy(do: Do) -> None:
    if do.exhaust(do.this) and spend_from_this(do, 2):
        do.play_one(do.hand_or_renewable.that("red"), renew=True, discount=1)
