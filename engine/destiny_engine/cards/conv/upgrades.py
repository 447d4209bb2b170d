"""Convergence upgrades."""

from functools import partial

from destiny_engine.dsl import (
    DAMAGE,
    Do,
    Limit,
    Played,
    after,
    card,
    only_on,
    printed,
    special,
    when,
)


def _storm(do: Do, must_exhaust: bool) -> None:
    if do.this.in_play and (not must_exhaust or do.exhaust(do.this)):
        do.place(do.this, resources=1)
    do.deal_to_one(do.this.resources)
    do.reroll_instead()


force_storm = card(
    "CONV 14",
    "Blue character only. Special: exhaust it to put a resource on it. Either way, deal a "
    "character 1 damage for each resource there, and reroll its die.",
    only_on("blue"),
    special(partial(_storm, must_exhaust=True)),
)


force_storm_as_printed = printed(
    "CONV 14",
    "Blue character only. Special: put a resource on it, deal a character 1 damage for each "
    "resource there, and reroll its die.",
    only_on("blue"),
    special(partial(_storm, must_exhaust=False)),
)


@card(
    "CONV 119",
    "For a Blue character, who may keep only one form. When you play it, you may remove a "
    "damage die. Special: remove a damage die and give a character 1 shield.",
    only_on("blue"),
    Limit(1, "form"),
    after(Played, when.you_play_this)(
        lambda do, _: do.remove(do.may_choose(do.dice.showing(*DAMAGE)))
    ),
)
@special
def soresu_mastery(do: Do) -> None:
    do.remove(do.choose(do.dice.showing(*DAMAGE)))
    do.give_shields(do.choose(do.characters), 1)
