"""Allies of Necessity cards."""

from destiny_engine.cards import when
from destiny_engine.cards.kit import (
    after,
    card,
    grants_trait,
    is_host,
    is_this,
    only_on,
    power_action,
)
from destiny_engine.core.do import Do
from destiny_engine.core.events import Activated, Played
from destiny_engine.facts import CHARACTER_SUBTYPES


@card(
    "AoN 5",
    "For a Blue character, who becomes a Jedi. "
    "When you play it, you may give a character 1 shield.",
    only_on("blue"),
    grants_trait("jedi", is_host),
)
@after(Played, when.you_play_this)
def knighthood(do: Do, _: Played) -> None:
    do.give_shields(do.may_choose(do.characters), 1)


@card("AoN 9", "Power action: play a Yellow card, then reroll an opposing die or up to 3 of yours.")
@power_action
def outer_rim_outlaw(do: Do) -> None:
    if do.play_one(do.hand.that("yellow")):
        theirs = do.either("reroll an opposing die", "reroll your dice")
        do.reroll(do.choose(do.their_dice) if theirs else do.choose_dice(do.my_dice, 0, 3))


@card("AoN 13", "After you activate it, it may gain a character subtype for the round.")
@after(Activated, when.you_activate_this)
def clawdite_shapeshifter(do: Do, _: Activated) -> None:
    if subtype := do.may_choose(CHARACTER_SUBTYPES, rule="choosing-subtypes.fixed-list"):
        do.lasting(grants_trait(subtype, is_this), until=when.end_of_round)
