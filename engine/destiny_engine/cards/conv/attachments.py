"""Convergence upgrades and downgrades."""

from functools import partial

from destiny_engine.cards import when
from destiny_engine.cards.idioms import controls_host
from destiny_engine.cards.kit import (
    action_for,
    adds,
    after,
    cannot,
    card,
    is_host,
    only_on,
    printed,
    sets,
    special,
)
from destiny_engine.core import stats
from destiny_engine.core.abilities import Limit, Silence
from destiny_engine.core.do import Do
from destiny_engine.core.events import Defeated, Played, Resolved
from destiny_engine.facts import DAMAGE


@card(
    "CONV 5",
    "Its host loses every ability but its specials. Action for the host's player: exhaust the "
    "host to discard this.",
    Silence(lambda do: [do.host] if do.host else []),
)
@action_for(controls_host)
def mind_extraction(do: Do) -> None:
    if do.exhaust(do.host):
        do.discard(do.this)


def _storm(do: Do, must_exhaust: bool) -> None:
    if do.this.in_play and (not must_exhaust or do.exhaust(do.this)):
        do.place(do.this, resources=1)
    do.deal(do.choose(do.characters), do.this.resources)
    do.reroll_instead()


force_storm = card(
    "CONV 14",
    "For a Blue character. Special: exhaust it to put a resource on it. Either way, deal a "
    "character 1 damage for each resource there, and reroll its die.",
    only_on("blue"),
    special(partial(_storm, must_exhaust=True)),
)
force_storm_as_printed = printed(
    "CONV 14",
    "For a Blue character. Special: put a resource on it, deal a character 1 damage for each "
    "resource there, and reroll its die.",
    only_on("blue"),
    special(partial(_storm, must_exhaust=False)),
)


@card("CONV 39", "After its host is defeated, you may draw 3 cards.")
@after(Defeated, when.attached_character)
def death_mark(do: Do, _: Defeated) -> None:
    if do.may():
        do.draw(3)


target_acquired = card(
    "CONV 76",
    "For a damaged character, who must be assigned their player's indirect damage first.",
    only_on(where=lambda do, host: host.damage),
    sets(stats.ASSIGNING_ORDER, -1, is_host),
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


def _too_much_for_the_injured(do: Do, way: Resolved) -> bool:
    def own_dice(each: Resolved) -> int:
        return sum(die.card is do.host for die in each.dice)

    modified = way.die.card is do.host and bool(way.modifiers)
    earlier = sum(map(own_dice, do.history(Resolved, "turn")))
    return modified or own_dice(way) > max(0, 1 - earlier)


hampered = card(
    "CONV 121",
    "Only one of its host's character dice can be resolved in a turn, and none can be modified.",
    cannot(Resolved, _too_much_for_the_injured),
)


@card("CONV 143", "After its host is defeated, you may gain 2 resources.")
@after(Defeated, when.attached_character)
def wanted(do: Do, _: Defeated) -> None:
    if do.may():
        do.gain(2)


wounded = card("CONV 161", "Its host has 1 less health.", adds(stats.HEALTH, -1, is_host))
