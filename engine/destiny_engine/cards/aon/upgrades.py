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
    is_host,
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
    unshielded = do.open_to(None).where(lambda each: not each.shields)
    if not on_dooku:
        do.deal(do.may_choose(unshielded, on_sith), 1)
    elif do.may():
        if on_sith and do.either("deal 1 damage", "force a discard"):
            do.deal_to_one(1, unshielded)
        else:
            force_discard(do, do.opponent())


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


electro_sword = card("AoN 18", "Redeploy. Its die's damage is unblockable.", REDEPLOY, UNBLOCKABLE)
