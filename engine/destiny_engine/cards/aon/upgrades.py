"""Allies of Necessity upgrades."""

from destiny_engine.dsl import (
    REDEPLOY,
    UNBLOCKABLE,
    Do,
    Played,
    after,
    card,
    force_discard,
    grants_trait,
    is_attached_character,
    is_on,
    only_on,
    when,
)


@card(
    "AoN 2",
    "After you play it, you may do one of two things. On a Sith: deal 1 damage to any character "
    "without shields. On Count Dooku: have an opponent discard a card of their choice from hand.",
)
@after(Played, when.you_play_this)
def count_dookus_lightsaber(do: Do, _: Played) -> None:
    on_sith, on_dooku = do.host and do.host.has("sith"), is_on(do, "Count Dooku")
    targets = do.open_to(None).where(lambda each: on_sith and not each.shields)
    if do.may(targets or on_dooku):
        if do.either("deal 1 damage", "force a discard"):
            do.deal_to_one(1, targets)
        elif on_dooku:
            force_discard(do, do.opponent())


@card(
    "AoN 5",
    "Only for a Blue character. Its character is a Jedi. After you play it, you may give any "
    "character 1 shield.",
    only_on("blue"),
    grants_trait("jedi", is_attached_character),
)
@after(Played, when.you_play_this)
def knighthood(do: Do, _: Played) -> None:
    do.give_shields(do.may_choose(do.characters), 1)


electro_sword = card("AoN 18", "Redeploy. Its die's damage is unblockable.", REDEPLOY, UNBLOCKABLE)
