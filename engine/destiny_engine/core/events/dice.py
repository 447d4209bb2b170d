"""Events of dice."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from destiny_engine.core import placing
from destiny_engine.core.events.base import Event
from destiny_engine.core.selections import Cards, Dice
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.facts import Side, Symbol

if TYPE_CHECKING:
    from destiny_engine.core.do import Do

Afterwards = Literal["return", "stay", "reroll"]
"""What a die does once resolved: go back to its card, stay in the pool, or be rerolled."""


@dataclass(eq=False)
class DieEvent(Event):
    """The base of the events that happen to one die."""

    die: Die
    """The die that it happens to."""

    def possible(self) -> bool:
        return self.die.pool is not None


@dataclass(eq=False)
class Rolled(DieEvent):
    """A roll into a pool, or a reroll."""

    pool: Player
    """The player whose pool it lands in."""
    reroll: bool
    """Whether it was in that pool already."""
    rule = "rolling.includes-rerolls"
    story = "{e.die} rolls {e.die.side}"
    mechanic = "rolling"

    def possible(self) -> bool:
        die = self.die
        return self.reroll == (die.pool is self.pool) and die.place not in ("held", "outside")

    def apply(self) -> None:
        self.die.face = self.game.decider.roll(self.die)
        if not self.reroll:
            placing.place_die(self.die, "pool", self.pool)


@dataclass(eq=False)
class Turned(DieEvent):
    """A die in a pool is turned to another side."""

    face: int
    """The index in `die.facts.sides` of the new side."""
    rule = "turn-die.new-side-shows"
    story = "{e.die} turns to {e.die.side}"
    mechanic = "turning"

    def apply(self) -> None:
        self.die.face = self.face


@dataclass(eq=False)
class Placed(DieEvent):
    """A die is put into a pool with a given side up, which is neither a roll nor a turn."""

    pool: Player
    """The player whose pool it goes into."""
    face: int
    """The index in `die.sides` of the side that is up."""
    rule = "golden-rule.card-wins"
    story = "{e.die} goes into {e.pool}'s pool showing {e.die.side}"
    mechanic = "abilities"

    def possible(self) -> bool:
        return self.die.place in ("card", "set-aside")

    def apply(self) -> None:
        self.die.face = self.face
        placing.place_die(self.die, "pool", self.pool)


@dataclass(eq=False)
class Removed(DieEvent):
    """A die is removed from a pool. A die that leaves after resolving is `Returned` instead."""

    pool: Player
    """Whose pool it was in."""
    value: int
    """The value that it showed there."""
    side: Side = field(init=False)
    """The side that it showed there."""
    rule = "removing-dice.back-to-card"
    story = "{e.die} is removed"
    mechanic = "abilities"

    def __post_init__(self) -> None:
        self.side = self.die.side

    def apply(self) -> None:
        placing.send_home(self.die)


class Returned(DieEvent):
    """A die goes back to its card by the rules, which is not removing it."""

    rule = "resolve-dice.return-to-card"
    story = "{e.die} leaves the pool"

    def apply(self) -> None:
        placing.send_home(self.die)


@dataclass(eq=False)
class Held(DieEvent):
    """A die is put on a card that it does not match."""

    holder: Card
    """The card that it is put on."""
    rule = "controller.by-area"
    story = "{e.die} is placed on {e.holder}"
    mechanic = "abilities"

    def possible(self) -> bool:
        return self.holder.in_play

    def apply(self) -> None:
        placing.place_die(self.die, "held", holder=self.holder)


@dataclass(eq=False)
class Matched(DieEvent):
    """A die gets a new matching card or, with none, is set aside."""

    card: Card | None
    """Its new matching card."""
    rule = "elite.gains-set-aside-die"
    mechanic = "elite"

    def possible(self) -> bool:
        return self.card is None or self.card.in_play

    def apply(self) -> None:
        placing.match(self.die, self.card)

    def __str__(self) -> str:
        if self.card:
            return f"{self.card} gains {self.die}"
        return f"{self.by.you} sets {self.die} aside"


@dataclass(eq=False)
class Resolved(DieEvent):
    """One die resolved, with its modifiers. Before abilities and die text may change its terms."""

    side: Side
    """The side that is resolved."""
    symbol: Symbol | None
    """The symbol that it counts as showing."""
    pool: Player | None
    """Whose pool it was in. A side can also be resolved with its die in none."""
    modifiers: Dice = field(default_factory=Dice)
    """The dice that are added to it."""
    bonus: int = 0
    """How much is added to its value or, if negative, taken off."""
    bonus_each: int = 0
    """How much is added for each of its dice, modifiers included. It joins `bonus` at the start."""
    bonus_against: Callable[[Card], int] | None = None
    """How much is added to its melee or ranged damage, given the card that it is aimed at."""
    fixed_value: int | None = None
    """A value that the die counts as showing. Modifiers and `bonus` add to it."""
    unblockable: bool = False
    """Whether its damage is unblockable."""
    free: bool = False
    """Whether the costs on its sides are ignored."""
    discount: int = 0
    """How much its cost is decreased, besides by ongoing abilities."""
    opponent: Player | None = None
    """The player that indirect damage, a disrupt or a discard is aimed at, once there is one."""
    turnable: Dice | None = None
    """The dice that a focus can turn, in place of those of its player's side."""
    against: list[Card] | None = None
    """Cards that each get the whole effect, in place of one chosen card."""
    afterwards: Afterwards = "return"
    """What the die does once it is resolved. It says nothing of its modifiers."""
    modifiers_stay: bool = False
    """Whether its modifiers stay in the pool once they are resolved."""
    again: bool = False
    """Whether a card lets the die go again, though it has been resolved in this action."""
    effect: Callable[[Do, int], object] | None = None
    """What happens with the value, in place of the symbol's usual effect."""
    as_if: Symbol | None = None
    """Core only. The symbol that an effect has it resolved as."""
    value: int = 0
    """What it was resolved for, once it has been, without `bonus_against`."""
    values: list[int] = field(default_factory=list)
    """The value that each of `dice` showed, without `bonus`, once it has been resolved."""
    targets: Cards = field(default_factory=Cards)
    """The cards that it was resolved against."""
    resources_due: int = field(default=0, init=False)
    """What its dice cost in resources. Before abilities see it while it is still unpaid."""
    rule = "symbol.decides-effect"
    mechanic = "resolving"

    def __post_init__(self) -> None:
        self.bonus += self.bonus_each * (1 + len(self.modifiers))

    @property
    def dice(self) -> Dice:
        """The die, then its modifiers."""
        return Dice([self.die, *self.modifiers])

    @property
    def sides(self) -> list[Side]:
        """The side of each of `dice`."""
        return [self.side, *(die.side for die in self.modifiers)]

    @property
    def costs(self) -> list[SideCost]:
        """The cost of each of `dice` that shows one."""
        if not (self.modifiers or self.side.cost or self.side.indirect_cost):
            return []
        shown = zip(self.dice, self.sides, strict=True)
        return [SideCost(die, side, self) for die, side in shown if side.cost or side.indirect_cost]

    def parts(self) -> list[Resolved]:
        """Core only. For each of `dice`, a copy that tells of that die alone."""
        parts = []
        for index, (die, side) in enumerate(zip(self.dice, self.sides, strict=True)):
            part = copy(self)
            part.die, part.side, part.modifiers = die, side, Dice()
            part.values = self.values[index : index + 1]
            parts.append(part)
        return parts

    def possible(self) -> bool:
        return self.pool is None or self.die.pool is self.pool

    def __str__(self) -> str:
        sides = " and ".join(map(str, self.sides))
        counted_as = f" as {self.symbol}" if self.symbol != self.side.symbol else ""
        return f"{self.by.you} resolves {self.die} ({sides}){counted_as}"


@dataclass(frozen=True)
class SideCost:
    """The cost that one die of a resolution shows."""

    die: Die
    """That die."""
    side: Side
    """Its side. The cost is in resources if `side.cost` is set, and else in indirect damage."""
    resolution: Resolved
    """The resolution, of which the die may be a modifier."""
