"""Allies of Necessity upgrades."""

from destiny_engine.dsl import Do, Played, after, card, grants_trait, is_host, only_on, when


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
