"""Events of resources, damage, shields and other tokens."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from destiny_engine.core.events.base import Event, counted
from destiny_engine.core.state import Card, Player, Token
from destiny_engine.facts import Symbol

if TYPE_CHECKING:
    from destiny_engine.core.events.dice import Resolved


@dataclass(eq=False)
class _ResourceChange(Event):
    player: Player
    """The player whose resources change."""
    amount: int
    """How many resources."""
    rule = "resources.currency"
    mechanic = "resources"

    @property
    def resources(self) -> str:
        """Core only. The amount in words."""
        return counted(self.amount, "resource")

    def possible(self) -> bool:
        return self.amount > 0

    def apply(self) -> None:
        self.player.resources -= self.amount


class Gained(_ResourceChange):
    """A player gains resources."""

    story = "{e.player} gains {e.resources}"

    def apply(self) -> None:
        self.player.resources += self.amount


@dataclass(eq=False)
class Lost(_ResourceChange):
    """A player loses resources, which is not spending them."""

    taker: Player | None = None
    """The player who takes them, if they are taken."""
    story = "{e.player} loses {e.resources}"


class Spent(_ResourceChange):
    """A player spends resources."""

    story = "{e.player} spends {e.resources}"


@dataclass(eq=False)
class _CardChange(Event):
    card: Card
    """The card that it happens to."""
    amount: int
    """How much damage, or how many tokens."""

    @property
    def shields(self) -> str:
        """Core only. The amount in words."""
        return counted(self.amount, "shield")

    def possible(self) -> bool:
        return self.amount > 0 and self.card.in_play


@dataclass(eq=False)
class _Damage(_CardChange):
    symbol: Symbol | None
    """Melee, ranged or indirect, if the damage is of a kind."""
    unblockable: bool
    """Whether shields and blocking abilities are passed by."""
    resolution: Resolved | None
    """The resolution whose symbol dealt it."""
    mechanic = "damage"


@dataclass(eq=False)
class Dealt(_Damage):
    """Damage on its way to a character, before any of it is blocked."""

    shielded: int = 0
    """How much of it shields blocked, once the hit is over."""
    blocked: int = 0
    """How much of it was blocked in any way, once the hit is over."""
    taken: int = 0
    """How much of it the card took, once the hit is over."""
    rule = "damage.placed-on-character"
    story = "{e.card} is dealt {e.amount} damage"


@dataclass(eq=False)
class Taken(_Damage):
    """Damage about to land. Its before abilities may block it, as shields do."""

    shielded: int = 0
    """How much of it shields have blocked."""
    blocked: int = 0
    """How much of it has been blocked in any way."""
    redirected: bool = False
    """Whether it was dealt to another card. Shields block only what is dealt to their own."""
    rule = "taking-damage.tokens-placed"
    story = "{e.card} takes {e.amount} damage"
    needs_state_check = True

    def block(self, amount: int) -> None:
        """Block this much of it. Blocking abilities are not offered against unblockable damage."""
        stopped = min(amount, self.amount)
        self.blocked += stopped
        self.amount -= stopped

    def possible(self) -> bool:
        return super().possible() and (self.card.is_open_to(self.symbol) or self.card.shields > 0)

    def prepare(self) -> None:
        # A card that stands in for a character may have no health to cap the damage on it.
        if self.card.health or not self.card.is_open_to(self.symbol):
            self.amount = min(self.amount, self.card.remaining_health)

    def apply(self) -> None:
        self.card.damage += self.amount


@dataclass(eq=False)
class IndirectDealt(Event):
    """Indirect damage dealt to a player, who is about to assign it."""

    player: Player
    """The player who must assign it."""
    amount: int
    """How much damage."""
    rule = "indirect.opponent-distributes"
    story = "{e.player} is dealt {e.amount} indirect damage"
    mechanic = "indirect-damage"

    def possible(self) -> bool:
        return self.amount > 0


class Healed(_CardChange):
    """Damage is healed from a card."""

    rule = "heal.removes-damage"
    story = "{e.card} heals {e.amount} damage"
    mechanic = "damage"

    def apply(self) -> None:
        self.card.damage -= self.amount


@dataclass(eq=False)
class ShieldsGained(_CardChange):
    """A card gains shields."""

    stops_at_limit: bool
    """Whether shields over the limit are never gained, and not gained and then removed."""
    moved: bool
    """Whether they are moved from another card, and not given."""
    rule = "shields.limit-three"
    story = "{e.card} gains {e.shields}"
    mechanic = "shields"
    needs_state_check = True

    def prepare(self) -> None:
        if self.stops_at_limit and self.card.is_character:
            self.amount = min(self.amount, self.card.shield_limit - self.card.shields)

    def apply(self) -> None:
        self.card.shields += self.amount


class ShieldsRemoved(_CardChange):
    """Shields come off a card."""

    rule = "shields.block-one-each"
    story = "{e.card} loses {e.shields}"
    mechanic = "shields"

    def apply(self) -> None:
        self.card.shields -= self.amount


@dataclass(eq=False)
class TokensChanged(_CardChange):
    """Tokens placed on a card or, for a negative amount, taken off it. No damage is dealt."""

    token: Token
    """The kind of token."""
    rule = "supply.tokens-come-and-go"
    mechanic = "abilities"
    needs_state_check = True

    def possible(self) -> bool:
        # A set-aside battlefield is the one card out of play that keeps tokens.
        return self.amount != 0 and (self.card.in_play or self.card.type == "battlefield")

    def apply(self) -> None:
        setattr(self.card, self.token, getattr(self.card, self.token) + self.amount)

    def __str__(self) -> str:
        tokens = counted(abs(self.amount), f"{self.token.removesuffix('s')} token")
        return f"{self.card} {'gets' if self.amount > 0 else 'gives up'} {tokens}"
