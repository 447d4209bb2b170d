"""The kinds of ability that a card's text is made of."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, get_args

from destiny_engine.core.state import Card, Die, Player, Zone
from destiny_engine.core.stats import Stat, Subject, Value
from destiny_engine.facts import Facts, Keyword, Symbol, Trait
from destiny_engine.terms import ListPart

if TYPE_CHECKING:
    from destiny_engine.core.do import Do
    from destiny_engine.core.events import Event, Played, Resolved, SideCost

A = TypeVar("A", bound="Ability")
E = TypeVar("E", bound="Event")
Effect = Callable[["Do"], object]
"""A function of a `Do`. Where it serves as a test, what it returns is taken as true or false."""
Timing = Literal["instead", "before", "after"]
Stage = Literal["set", "change", "limit"]
"""When an ongoing ability applies: those that set a stat, then increases, decreases and gains, and
last those that limit it. Within a stage, the one that came into force first applies first."""
STAGES: tuple[Stage, ...] = get_args(Stage)
ANYWHERE: tuple[Zone, ...] = get_args(Zone)
"""Every zone, for `works_from`."""


@dataclass(frozen=True, eq=False)
class Ability:
    """One ability of any kind. Without `works_from`, it works while its card is in play."""

    zones: tuple[Zone, ...] = field(default=("play",), kw_only=True)
    """Where its card must be for it to work."""

    @cached_property
    def keys(self) -> list[object]:
        """Core only. What the rules look it up by, among the abilities in force."""
        return [type(self)]


@dataclass(frozen=True, eq=False)
class Text:
    """A card's abilities in text order, and a summary of them for readers."""

    summary: str
    abilities: tuple[Ability, ...] = ()

    @cached_property
    def works_out_of_play(self) -> bool:
        return any(ability.zones != ("play",) for ability in self.abilities)

    @cached_property
    def keywords(self) -> Mapping[Keyword, int]:
        return {each.keyword: each.number for each in self.of_kind(HasKeyword)}

    @cached_property
    def in_force(self) -> Mapping[Zone, list[Ability]]:
        """By the zone that its card is in, the abilities that the rules look for in the game."""
        found: dict[Zone, list[Ability]] = defaultdict(list)
        for ability in self.abilities:
            for zone in () if isinstance(ability, _READ_FROM_TEXT) else ability.zones:
                found[zone].append(ability)
        return found

    def of_kind(self, kind: type[A]) -> list[A]:
        found = self._by_kind.get(kind)
        if found is None:
            found = self._by_kind[kind] = [a for a in self.abilities if isinstance(a, kind)]
        return found

    @cached_property
    def _by_kind(self) -> dict[type, list[Any]]:
        return {}


@dataclass(frozen=True, eq=False)
class Trigger(Ability, Generic[E]):
    """A before or after ability, or a replacement, whose effect cancels the event to replace it."""

    timing: Timing
    event: type[E]
    when: Callable[[Do, E], object]
    effect: Callable[[Do, Any], object]
    once_for_all: bool = False
    """Fire once with the list of simultaneous events ("one or more"), not once for each."""
    tests: tuple[Callable[[Do, E], object], ...] = ()
    """The parts of `when`, by which another card can tell what the ability says."""
    firings: Callable[[Do, E], list[E]] | None = None
    """If one event can set it off several times, what `effect` is handed each time."""

    @cached_property
    def keys(self) -> list[object]:
        kinds = self.event.family()
        timed: list[object] = [(self.timing, kind) for kind in kinds]
        return timed if self.timing == "after" else [*timed, *kinds]


@dataclass(frozen=True, eq=False)
class Prohibition(Ability, Generic[E]):
    event: type[E]
    when: Callable[[Do, E], object]

    @cached_property
    def keys(self) -> list[object]:
        kinds = self.event.family()
        return [*(("cannot", kind) for kind in kinds), *kinds]


@dataclass(frozen=True, eq=False)
class Ongoing(Ability, Generic[Subject, Value]):
    stat: Stat[Subject, Value]
    change: Callable[[Do, Subject, Value], Value]
    stage: Stage = "change"

    @cached_property
    def rank(self) -> int:
        return STAGES.index(self.stage)


@dataclass(frozen=True, eq=False)
class StateTrigger(Ability):
    """Text such as "discard this if it is empty". `effect` must make `holds` false."""

    holds: Effect
    effect: Effect


Standing = StateTrigger
"""Its name in release 0.1.0."""


@dataclass(frozen=True, eq=False)
class Action(Ability):
    effect: Effect
    power: bool = False
    usable_by: Callable[[Do, Player], object] | None = None
    """By default, the card's controller alone."""


@dataclass(frozen=True, eq=False)
class OnPlay(Ability):
    """What an event does."""

    effect: Effect


@dataclass(frozen=True, eq=False)
class ClaimAbility(Ability):
    effect: Effect


@dataclass(frozen=True, eq=False)
class HasKeyword(Ability):
    """A keyword printed on the card, with its number if it takes one."""

    keyword: Keyword
    number: int = 1


@dataclass(frozen=True, eq=False)
class EntersWith(Ability):
    """The tokens that a card has on it from the moment it enters play, and if it is exhausted."""

    resources: int = 0
    damage: int = 0
    shields: int = 0
    exhausted: bool = False


@dataclass(frozen=True, eq=False)
class Limit(Ability):
    """At most `count` upgrades of this subtype on the host."""

    count: int
    subtype: Trait


@dataclass(frozen=True, eq=False)
class Silence(Ability):
    """The cards given lose their keywords and every ability but their specials."""

    cards: Callable[[Do], Iterable[Card]]


@dataclass(frozen=True, eq=False)
class Borrow(Ability):
    """The card given by `borrower` has the abilities printed on those given by `lenders`."""

    borrower: Callable[[Do], Card | None]
    lenders: Callable[[Do], Iterable[Card]]


# Playing cards


class AnyRestriction(Ability):
    """A play restriction of either kind."""


@dataclass(frozen=True, eq=False)
class Restriction(AnyRestriction):
    """A play restriction."""

    met: Effect


@dataclass(frozen=True, eq=False)
class HostRestriction(AnyRestriction):
    """A play restriction on the host. `traits` are those that it has or counts as having."""

    traits: tuple[Trait, ...]
    met: Callable[[Do, Card], object]


@dataclass(frozen=True, eq=False)
class Modify(Ability):
    """The traits of the cards that a mod is played on."""

    traits: tuple[Trait, ...]


@dataclass(frozen=True, eq=False)
class Discount(Ability):
    """A "before you play" decrease, for the plays that pass `when`.

    It applies if `pay` returns something true. Legal plays can count on it in advance.
    """

    amount: int
    when: Callable[[Do, Played], object]
    pay: Effect
    optional: bool = True
    """False for a text with no "may", whose player is not asked."""


# Dice


@dataclass(frozen=True, eq=False)
class Special(Ability):
    effect: Effect


@dataclass(frozen=True, eq=False)
class DieDiscount(Ability):
    """An optional "before you resolve" decrease, for the costs that pass `when`.

    It applies if `pay` returns something true. Legal resolutions can count on it in advance.
    """

    amount: int
    when: Callable[[Do, SideCost], object]
    pay: Effect
    uses: Callable[[Do], int] | None = None
    """For how many dice of one resolution it could be paid. By default, one."""


@dataclass(frozen=True, eq=False)
class XValue(Ability):
    """What the X on this card's die, or in its cost, stands for."""

    value: Callable[[Do], int]


@dataclass(frozen=True, eq=False)
class ModifiesAny(Ability):
    """Which dice the sides with no symbol can modify."""

    fits: Callable[[Do, Die], object]


@dataclass(frozen=True, eq=False)
class DieText(Ability):
    """Untimed text on how this die resolves, alone or as a modifier.

    `shape` changes the fields of the `Resolved` before anything responds to it.
    """

    shape: Callable[[Do, Resolved], object]


@dataclass(frozen=True, eq=False)
class Substitution(Ability):
    """Its player may resolve a die that `fits` and shows one of `symbols` as `becomes`.

    With a `value`, the die counts as showing that value too. `shape` changes any other terms.
    """

    fits: Callable[[Do, Die], object]
    symbols: tuple[Symbol, ...]
    becomes: Symbol
    value: int | None = None
    shape: Callable[[Do, Resolved], object] | None = None


# Building a team and deck


@dataclass(frozen=True, eq=False)
class RefersTo(Ability):
    """Cards, with their dice, that this card's text can bring in if they were set aside."""

    refs: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Requirement(Ability):
    """An "include only" condition on its owner's list."""

    part: ListPart
    met: Effect
    needs: str = "its condition for being included to be met"
    """The condition in words, to follow the card's title and "needs"."""
    culprits: Callable[[Do], Iterable[Card]] = lambda do: ()
    """The other cards that break it."""


@dataclass(frozen=True, eq=False)
class FormatOnly(Ability):
    """The card is only for formats of one kind, such as `Infinite`. With no format, it is legal."""

    kind: str


@dataclass(frozen=True, eq=False)
class BringsAside(Ability):
    """Its player may bring up to `count` fitting cards of their choice, set aside, for its text."""

    count: int
    fits: Callable[[Facts], object]
    listed: bool = False
    """Whether they are picked before a tournament, and so may be written in among the deck."""


@dataclass(frozen=True, eq=False)
class Allowance(Ability):
    """Lets up to `count` fitting cards break the named deck rules. Allowances never combine."""

    waives: tuple[Literal["affiliation", "color", "copies"], ...]
    fits: Callable[[Do, Card], object]
    count: float = inf
    different: bool = False
    """Whether no two of those cards may have the same title."""


_READ_FROM_TEXT = (
    AnyRestriction, ClaimAbility, DieText, EntersWith, HasKeyword, ModifiesAny, Modify, OnPlay,
    RefersTo, Special, XValue,
)  # fmt: skip
"""The kinds that are only ever asked of one card or die, and so need no place in the index."""
