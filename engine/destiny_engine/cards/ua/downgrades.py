"""Uncharted Alliances downgrades."""

from destiny_engine.dsl import Activated, Do, after, card, when


@card(
    "UA 36",
    "After its character is activated, you may either give 1 shield to a bounty hunter or take 1 "
    "shield off a character.",
)
@after(Activated, when.attached_character)
def hunters_guild_target(do: Do, _: Activated) -> None:
    hunters, shielded = do.characters.that("bounty hunter"), do.characters.shielded
    if do.may(hunters or shielded):
        if do.either("give a shield", "remove a shield"):
            do.give_shields(do.choose(hunters), 1)
        else:
            do.remove_shields(do.choose(shielded), 1)
