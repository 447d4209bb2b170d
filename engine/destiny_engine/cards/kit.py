"""The words that card definitions are written in.

    @card("AW 35", "After you activate him, you draw a card.")
    @after(Activated, when.you_activate_this)
    def luke_skywalker(do: Do, _: Activated) -> None:
        do.draw()

Further abilities are passed to `card` in text order, ahead of the decorated one.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Generic

from destiny_engine.core import stats
from destiny_engine.core.abilities import (
    A,
    Ability,
    Action,
    ClaimAbility,
    E,
    Effect,
    HasKeyword,
    HostRestriction,
    Modify,
    Ongoing,
    OnPlay,
    Prohibition,
    RefersTo,
    Restriction,
    Special,
    Text,
    Timing,
    Trigger,
)
from destiny_engine.core.do import Do
from destiny_engine.core.state import Card, Player, Zone
from destiny_engine.core.stats import Stat, Subject, Value
from destiny_engine.facts import Keyword, Trait


@dataclass(frozen=True)
class Definition:
    ref: str
    text: Text
    is_printed: bool = False

    def __call__(self, ability: Ability) -> "Definition":
        return replace(self, text=Text(self.text.summary, (*self.text.abilities, ability)))


def card(ref: str, summary: str, *abilities: Ability) -> Definition:
    """Define a card, and with it every reprint, as it reads today."""
    return Definition(ref, Text(summary, abilities))


def printed(ref: str, summary: str, *abilities: Ability) -> Definition:
    """Define a card as it read before its erratum."""
    return Definition(ref, Text(summary, abilities), is_printed=True)


def works_from(ability: A, *zones: Zone) -> A:
    """The same ability, working while its card is in these zones and not otherwise."""
    return replace(ability, zones=zones)


def refers_to(*refs: str) -> RefersTo:
    return RefersTo(refs)


# Keywords

AMBUSH = HasKeyword("ambush")
CHARM = HasKeyword("charm")
DETECT = HasKeyword("detect")
GUARDIAN = HasKeyword("guardian")
PARALLEL_DIE = HasKeyword("parallel die")
PILOTING = HasKeyword("piloting")
REDEPLOY = HasKeyword("redeploy")
RESILIENCE = HasKeyword("resilience")


def renew(cost: int) -> HasKeyword:
    return HasKeyword("renew", cost)


def modify(*traits: Trait) -> tuple[Ability, ...]:
    return HasKeyword("modify"), Modify(traits)


def team_up(points: int, listed: Callable[[Do, Card], object]) -> tuple[Ability, ...]:
    cheaper = adds(stats.POINTS, -points, lambda do, card: is_mine(do, card) and listed(do, card))
    return HasKeyword("team up", points), cheaper


# Abilities that a player sets off

on_play = OnPlay
special = Special
claim = ClaimAbility
action = Action


def power_action(effect: Effect) -> Action:
    return Action(effect, power=True)


def action_for(players: Callable[[Do, Player], object]) -> Callable[[Effect], Action]:
    """An action open to other players than the card's controller. Its user is its "you"."""
    return lambda effect: Action(effect, usable_by=players)


# Triggered abilities


@dataclass(frozen=True)
class Condition(Generic[E]):
    """A trigger condition. Call it on an effect to make the ability."""

    timing: Timing
    event: type[E]
    when: Callable[[Do, E], object]

    def __call__(self, effect: Callable[[Do, E], object]) -> Trigger[E]:
        return Trigger(self.timing, self.event, self.when, effect)

    def one_or_more(self, effect: Callable[[Do, list[E]], object]) -> Trigger[E]:
        """Fire once for all the matching events of one effect."""
        return Trigger(self.timing, self.event, self.when, effect, once_for_all=True)


def after(event: type[E], *when: Callable[[Do, E], object]) -> Condition[E]:
    return Condition("after", event, _all_of(when))


def before(event: type[E], *when: Callable[[Do, E], object]) -> Condition[E]:
    return Condition("before", event, _all_of(when))


def instead(event: type[E], *when: Callable[[Do, E], object]) -> Condition[E]:
    """A replacement. Its effect calls `cancel()` on the event if it does replace it."""
    return Condition("instead", event, _all_of(when))


def _all_of(tests: tuple[Callable[[Do, E], object], ...]) -> Callable[[Do, E], object]:
    if len(tests) == 1:
        return tests[0]
    return lambda do, event: all(test(do, event) for test in tests)


# Ongoing abilities


def cannot(event: type[E], *when: Callable[[Do, E], object]) -> Prohibition[E]:
    return Prohibition(event, _all_of(when))


def ongoing(
    stat: Stat[Subject, Value],
) -> Callable[[Callable[[Do, Subject, Value], Value]], Ability]:
    """An ability that is given a stat's subject and value so far, and returns the new value."""
    return lambda change: Ongoing(stat, change)


def adds(stat: Stat[Subject, int], amount: int, to: Callable[[Do, Subject], object]) -> Ability:
    return Ongoing(stat, lambda do, subject, value: value + amount if to(do, subject) else value)


def sets(stat: Stat[Subject, Value], new: Value, of: Callable[[Do, Subject], object]) -> Ability:
    return Ongoing(stat, lambda do, subject, value: new if of(do, subject) else value)


def grants_keyword(keyword: Keyword, to: Callable[[Do, Card], object]) -> Ability:
    def change(do: Do, card: Card, keywords: Mapping[Keyword, int]) -> Mapping[Keyword, int]:
        return {keyword: 1, **keywords} if to(do, card) else keywords

    return Ongoing(stats.KEYWORDS, change)


def grants_trait(trait: Trait, to: Callable[[Do, Card], object]) -> Ability:
    """`to` must not ask for the traits of the card that it is given."""
    return Ongoing(stats.TRAITS, lambda do, card, own: own | {trait} if to(do, card) else own)


# Whom an ability applies to


def is_this(do: Do, card: Card) -> bool:
    return card is do.this


def is_host(do: Do, card: Card) -> bool:
    return card is do.host


def is_attached_character(do: Do, card: Card) -> bool:
    """The host, unless it is a support that only stands in for a character."""
    return card is do.character


def is_mine(do: Do, card: Card) -> bool:
    return card.controller is do.you


def is_you(do: Do, player: Player) -> bool:
    return player is do.you


def anyone(do: Do, player: Player) -> bool:
    return True


def controls_host(do: Do, player: Player) -> bool:
    return do.host is not None and do.host.controller is player


# Play restrictions

only_if = Restriction


def only_on(*traits: Trait, where: Callable[[Do, Card], object] = lambda do, host: True) -> Ability:
    """A restriction on the host, such as "Blue character only"."""
    return HostRestriction(traits, where)
