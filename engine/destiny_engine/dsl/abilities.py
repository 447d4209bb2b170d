"""The kinds of ability, in the words that card definitions use."""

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
    Stage,
    Timing,
    Trigger,
)
from destiny_engine.core.do import Do
from destiny_engine.core.events import Resolved
from destiny_engine.core.state import Card, Player, Zone
from destiny_engine.core.stats import Stat, Subject, Value
from destiny_engine.dsl.subjects import is_mine
from destiny_engine.facts import Keyword, Trait


def works_from(ability: A, *zones: Zone) -> A:
    """The same ability, working while its card is in these zones and not otherwise."""
    return replace(ability, zones=zones)


def refers_to(*refs: str) -> RefersTo:
    """Name the cards that this card's text brings in, so that a player may set them aside."""
    return RefersTo(refs)


# Keywords

AMBUSH = HasKeyword("ambush")
"""After playing this card, you may take another action."""
CHARM = HasKeyword("charm")
"""After you activate this card, you may put a charm token on any character."""
DETECT = HasKeyword("detect")
"""After this card is activated, a random card in an opponent's hand is turned faceup."""
GUARDIAN = HasKeyword("guardian")
"""As this character activates, it may be dealt an opposing die's damage to remove that die."""
PARALLEL_DIE = HasKeyword("parallel die")
"""This card uses the die of the card that its facts name as `parallel_die`."""
PILOTING = HasKeyword("piloting")
"""After this character is activated, it may pilot and activate one of your vehicles."""
REDEPLOY = HasKeyword("redeploy")
"""This upgrade may move to another of your characters when its own is defeated."""
RESILIENCE = HasKeyword("resilience")
"""No more than one of this character's dice can be removed in one action."""


def renew(cost: int) -> HasKeyword:
    """This card can be played from the discard pile for `cost`. An event is then set aside."""
    return HasKeyword("renew", cost)


def modify(*traits: Trait) -> tuple[Ability, ...]:
    """This card is played on a card with these traits. Unpack it with `*`."""
    return HasKeyword("modify"), Modify(traits)


def lowers_points(points: int, listed: Callable[[Do, Card], object]) -> Ability:
    """The point value of each card on your team that passes `listed` is decreased."""
    return adds(stats.POINTS, -points, lambda do, card: is_mine(do, card) and listed(do, card))


def team_up(points: int, listed: Callable[[Do, Card], object]) -> tuple[Ability, ...]:
    """Each card on your team that passes `listed` costs `points` less. Unpack it with `*`."""
    return HasKeyword("team up", points), lowers_points(points, listed)


# Abilities that a player sets off

on_play = OnPlay
"""What an event does. For "after you play this" on any other card, use `after`."""
special = Special
"""What the special side of this card's die does."""
claim = ClaimAbility
"""What a battlefield lets the player who claims it do."""
action = Action
""" "Action": an ability that takes a turn's action. Its effect pays any cost itself."""


def power_action(effect: Effect) -> Action:
    """An action that can be used once a round."""
    return Action(effect, power=True)


def action_for(players: Callable[[Do, Player], object]) -> Callable[[Effect], Action]:
    """An action open to other players than the card's controller. Its user is its "you"."""
    return lambda effect: Action(effect, usable_by=players)


def action_if(holds: Effect) -> Callable[[Effect], Action]:
    """An action that ends "use this only if". It is illegal while the test fails."""
    return action_for(lambda do, player: player is do.you and holds(do))


# Triggered abilities


@dataclass(frozen=True)
class Condition(Generic[E]):
    """A trigger condition. Call it on an effect to make the ability."""

    timing: Timing
    event: type[E]
    when: Callable[[Do, E], object]
    """Whether an event passes every test."""
    tests: tuple[Callable[[Do, E], object], ...] = ()

    def __call__(self, effect: Callable[[Do, E], object]) -> Trigger[E]:
        return Trigger(self.timing, self.event, self.when, effect, tests=self.tests)

    def one_or_more(self, effect: Callable[[Do, list[E]], object]) -> Trigger[E]:
        """Fire once for all the matching events of one effect."""
        return Trigger(self.timing, self.event, self.when, effect, True, self.tests)

    def each_die(
        self: "Condition[Resolved]", effect: Callable[[Do, Resolved], object]
    ) -> Trigger[Resolved]:
        """Fire once for each die of a resolution, modifiers included, that passes the tests alone.

        An after ability is handed a copy whose `die` is that die. A before ability is handed the
        resolution itself, so that it can change the terms.
        """

        def firings(do: Do, way: Resolved) -> list[Resolved]:
            fitting = [part for part in way.parts() if self.when(do, part)]
            return fitting if self.timing == "after" else [way] * len(fitting)

        return replace(self(effect), firings=firings)


def after(event: type[E], *when: Callable[[Do, E], object]) -> Condition[E]:
    """A trigger for an event that passes every test. Its effect waits in the queue."""
    return Condition("after", event, _all_of(when), when)


def before(event: type[E], *when: Callable[[Do, E], object]) -> Condition[E]:
    """A trigger that interrupts an event that passes every test, and may change its fields."""
    return Condition("before", event, _all_of(when), when)


def instead(event: type[E], *when: Callable[[Do, E], object]) -> Condition[E]:
    """A replacement. Its effect calls `cancel()` on the event if it does replace it."""
    return Condition("instead", event, _all_of(when), when)


def _all_of(tests: tuple[Callable[[Do, E], object], ...]) -> Callable[[Do, E], object]:
    if len(tests) == 1:
        return tests[0]
    return lambda do, event: all(test(do, event) for test in tests)


# Ongoing abilities


def cannot(event: type[E], *when: Callable[[Do, E], object]) -> Prohibition[E]:
    """Forbid every event of this kind that passes all the tests."""
    return Prohibition(event, _all_of(when))


def ongoing(
    stat: Stat[Subject, Value], stage: Stage = "change"
) -> Callable[[Callable[[Do, Subject, Value], Value]], Ongoing[Subject, Value]]:
    """An ability that is given a stat's subject and value so far, and returns the new value."""
    return lambda change: Ongoing(stat, change, stage)


def adds(
    stat: Stat[Subject, int], amount: int, to: Callable[[Do, Subject], object]
) -> Ongoing[Subject, int]:
    """Increase a number or, with a negative amount, decrease it."""
    return Ongoing(stat, lambda do, subject, value: value + amount if to(do, subject) else value)


def sets(
    stat: Stat[Subject, Value], new: Value, of: Callable[[Do, Subject], object]
) -> Ongoing[Subject, Value]:
    """Give a stat a new value. Increases and decreases then apply to that."""
    return Ongoing(stat, lambda do, subject, value: new if of(do, subject) else value, "set")


def grants_keyword(keyword: Keyword, to: Callable[[Do, Card], object]) -> Ability:
    """Give a keyword to each card that passes `to`."""

    def change(do: Do, card: Card, keywords: Mapping[Keyword, int]) -> Mapping[Keyword, int]:
        return {keyword: 1, **keywords} if to(do, card) else keywords

    return Ongoing(stats.KEYWORDS, change)


def grants_trait(trait: Trait, to: Callable[[Do, Card], object]) -> Ability:
    """Give a trait to each card that passes `to`, which sees all traits but this gift."""
    return Ongoing(stats.TRAITS, lambda do, card, own: own | {trait} if to(do, card) else own)


# Play restrictions

only_if = Restriction
""" "Play only if": the card cannot be played unless the test passes."""


def only_on(*traits: Trait, where: Callable[[Do, Card], object] = lambda do, host: True) -> Ability:
    """A restriction on the host, such as "Blue character only"."""
    return HostRestriction(traits, where)
