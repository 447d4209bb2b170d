"""Allies of Necessity characters."""

from destiny_engine.dsl import (
    CHARACTER_SUBTYPES,
    Activated,
    Do,
    after,
    card,
    force_discard,
    grants_trait,
    is_this,
    power_action,
    when,
)


@card(
    "AoN 1",
    "Power action: pay for and play a Blue card from your hand. Then an opponent discards a card "
    "of their choice from hand.",
)
@power_action
def count_dooku(do: Do) -> None:
    if do.play_one(do.playable_hand.that("blue")):
        force_discard(do, do.opponent())


@card(
    "AoN 6",
    "Power action: pay for and play a Red card from your hand. Then deal an opponent 1 indirect "
    "damage.",
)
@power_action
def fenn_rau(do: Do) -> None:
    if do.play_one(do.playable_hand.that("red")):
        do.deal_indirect(1, do.opponent())


@card(
    "AoN 9",
    "Power action: pay for and play a Yellow card from your hand. Then reroll either one die of an "
    "opponent's or up to 3 of yours.",
)
@power_action
def outer_rim_outlaw(do: Do) -> None:
    if do.play_one(do.playable_hand.that("yellow")):
        theirs = do.either("reroll an opposing die", "reroll your dice")
        do.reroll(do.choose(do.their_dice) if theirs else do.choose_dice(do.my_dice, 0, 3))


@card(
    "AoN 13",
    "After you activate it, you may choose a character subtype for it to gain for the round.",
)
@after(Activated, when.you_activate_this)
def clawdite_shapeshifter(do: Do, _: Activated) -> None:
    if subtype := do.may_choose(CHARACTER_SUBTYPES, rule="choosing-subtypes.fixed-list"):
        do.lasting(grants_trait(subtype, is_this), until=when.end_of_round)
