"""Whole abilities that several cards have in common."""

from collections.abc import Callable

from destiny_engine.core import stats
from destiny_engine.core.abilities import Ability
from destiny_engine.core.do import Do
from destiny_engine.core.events import (
    BattlefieldTaken,
    Claimed,
    Defeated,
    Event,
    PhaseEnded,
    Played,
    Relocated,
    RoundEnded,
    SetupEnded,
)
from destiny_engine.core.state import Card
from destiny_engine.dsl import when
from destiny_engine.dsl.abilities import (
    action,
    after,
    cannot,
    grants_trait,
    instead,
    ongoing,
    only_if,
    power_action,
    sets,
)
from destiny_engine.dsl.phrases import discard_this_from_play, is_on, stays_in_play
from destiny_engine.dsl.subjects import is_mine, is_this
from destiny_engine.facts import Trait

NEEDS_BATTLEFIELD = only_if(lambda do: do.has_battlefield)
""" "Play only if you control the battlefield." """

BLUE_AFTER_SETUP = after(SetupEnded)(lambda do, _: do.lasting(grants_trait("blue", is_this)))
"""Once setup is over, this card is Blue as well for the rest of the game."""

YELLOW_AFTER_SETUP = after(SetupEnded)(lambda do, _: do.lasting(grants_trait("yellow", is_this)))
"""Once setup is over, this card is Yellow as well for the rest of the game."""


def _put_off_defeat(do: Do, defeat: Defeated) -> None:
    defeat.cancel()
    stayed = stays_in_play(do.this)

    def is_put_off_again(do: Do, again: Defeated) -> bool:
        keeps_ability = LASTS_THE_ROUND in do.game.effects.current_text(do.this).abilities
        return again.by_damage and stayed() and keeps_ability

    # The damage stays on it, and would otherwise start the same defeat after every event.
    reprieve = cannot(Defeated, when.this_card, is_put_off_again)
    do.lasting(reprieve, until=when.end_of_round)
    round_ends = after(RoundEnded, lambda do, _: stayed())
    do.later(round_ends(lambda do, _: do.defeat(do.this)), until=when.end_of_round)


LASTS_THE_ROUND: Ability = instead(Defeated, when.this_card, lambda do, defeat: defeat.by_damage)(
    _put_off_defeat
)
"""A defeat by damage is replaced by one defeat after the round ends."""


LEAVES_AFTER_ACTION_PHASE = after(PhaseEnded, when.action_phase)(
    lambda do, _: discard_this_from_play(do)
)
"""After the action phase ends, this card is discarded from play."""


def needs_spotted(*traits: Trait) -> Ability:
    """The card can be played only if you spot a card with all these traits."""
    return only_if(lambda do: do.spot(*traits))


def set_aside_instead(*conditions: Callable[[Do, Relocated], object]) -> Ability:
    """This card is set aside whenever it would leave play for somewhere else."""

    def leaves_play(do: Do, event: Relocated) -> bool:
        return event.origin == "play" and event.to != "set-aside"

    def redirect(do: Do, event: Relocated) -> None:
        event.cancel()
        do.set_aside(do.this)

    return instead(Relocated, when.this_card, leaves_play, *conditions)(redirect)


def non_unique_on(title: str) -> Ability:
    """While this upgrade is on a character with that title, your copies of it are non-unique."""

    def change(do: Do, other: Card, traits: frozenset[Trait]) -> frozenset[Trait]:
        paired = is_on(do, title) and is_mine(do, other) and other.titled(do.this.title)
        return traits - {"unique"} | {"non-unique"} if paired else traits

    return ongoing(stats.TRAITS, "set")(change)


def carries_one(*traits: Trait, as_character: Trait) -> tuple[Ability, ...]:
    """This support takes one upgrade with these traits, as if it were such a character."""

    def fits(do: Do, pair: tuple[Card, Card]) -> bool:
        upgrade, host = pair
        return host is do.this and upgrade.has(*traits)

    counts_as = frozenset[Trait](["character", as_character])
    return sets(stats.STANDS_IN, counts_as, fits), sets(stats.UPGRADE_LIMIT, 1, is_this)


def docks_with(title: str) -> tuple[Ability, ...]:
    """A power action that makes this support a mod on another, and an action that undoes it."""

    def dock(do: Do) -> None:
        if mothership := do.choose(do.spot().titled(title)):
            do.become(do.this, "upgrade", mothership)

    return power_action(dock), action(lambda do: do.become(do.this, "support"))


def after_claiming_or_taking(effect: Callable[[Do, Event], object]) -> tuple[Ability, ...]:
    """After you claim the battlefield or take control of it. A claim that does both counts once."""
    claiming = after(Claimed, when.about_you)
    taking = after(BattlefieldTaken, when.about_you, lambda do, event: not event.by_claiming)
    return claiming(effect), taking(effect)


def after_leaving_hand(
    test: Callable[[Do, Played | Relocated], object], effect: Callable[[Do, Event], object]
) -> tuple[Ability, ...]:
    """After a card leaves a hand, whether it is played or goes elsewhere. Unpack it with `*`."""

    def leaves(do: Do, event: Played | Relocated) -> object:
        return event.origin == "hand" and test(do, event)

    return after(Played, leaves)(effect), after(Relocated, leaves)(effect)
