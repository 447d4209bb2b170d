"""The things on the table: players, cards and dice."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from destiny_engine.core import stats
from destiny_engine.core.selections import Cards, Dice
from destiny_engine.facts import CardType, Facts, Keyword, Side, Symbol, Trait, title_key
from destiny_engine.terms import Place as Place
from destiny_engine.terms import Token as Token
from destiny_engine.terms import Zone as Zone

if TYPE_CHECKING:
    from destiny_engine.core.abilities import Action
    from destiny_engine.core.game import Game


@dataclass(eq=False, repr=False)
class Player:
    game: Game
    id: int
    resources: int = 0
    hand: Cards = field(default_factory=Cards)
    deck: Cards = field(default_factory=Cards)
    """Top card first."""
    discard_pile: Cards = field(default_factory=Cards)
    pool: Dice = field(default_factory=Dice)
    shown: Cards = field(default_factory=Cards)
    """Hidden cards that this player got to see during the current move."""
    has_claimed: bool = False
    has_replaced: bool = False
    eliminated: bool = False

    @property
    def cards(self) -> Cards:
        """The cards in play under this player's control."""
        return Cards([card for card in self.game.in_play if card.controller is self])

    @property
    def characters(self) -> Cards:
        return Cards([card for card in self.game.characters if card.controller is self])

    @property
    def aside(self) -> Cards:
        """The cards in this player's set-aside zone."""
        return Cards([c for c in self.game.cards if c.zone == "set-aside" and c.owner is self])

    @property
    def defeated(self) -> Cards:
        return self.aside.where(lambda card: card.defeated)

    @property
    def hand_size(self) -> int:
        return self.game.stat(stats.HAND_SIZE, self, 5)

    @property
    def opponents(self) -> list[Player]:
        return [player for player in self.game.players if self.opposes(player)]

    @property
    def side(self) -> list[Player]:
        """This player and any ally."""
        return [player for player in self.game.players if not self.opposes(player)]

    def opposes(self, other: Player | None) -> bool:
        if other is None or other is self:
            return False
        return self.game.format != "alliances" or (self.id - other.id) % 2 == 1

    def pile(self, zone: Zone) -> Cards | None:
        return {"hand": self.hand, "deck": self.deck, "discard": self.discard_pile}.get(zone)

    def __repr__(self) -> str:
        return f"Player {self.id}"


@dataclass(eq=False, repr=False)
class Card:
    game: Game
    id: str
    order: int
    """Its place in the position's list of cards, which settles unstated orderings."""
    facts: Facts
    """The face that is up."""
    type: CardType
    owner: Player
    controller: Player
    zone: Zone
    other_face: Facts | None = None
    bought_dice: int = 1
    """Which of its point values was paid."""
    host: Card | None = None
    """The card that it is attached to or stacked under."""
    attachments: Cards = field(default_factory=Cards)
    dice: Dice = field(default_factory=Dice)
    """Its matching dice, wherever they are."""
    damage: int = 0
    shields: int = 0
    resources: int = 0
    charm: int = 0
    exhausted: bool = False
    defeated: bool = False
    detected: bool = False
    facedown: bool = False
    piloting: Card | None = None
    being_defeated: bool = False
    elite_by_effect: bool = False
    used_actions: tuple[Action, ...] = ()
    instance: int = 0
    """Counts its entries into play: each makes it a new card to the rules."""
    since: int = 0
    """When it last entered play, by the count that orders ongoing abilities."""

    def __post_init__(self) -> None:
        self.first_face = self.facts

    @property
    def title(self) -> str:
        return self.facts.title

    @property
    def in_play(self) -> bool:
        return self.zone == "play"

    @property
    def is_character(self) -> bool:
        """Whether it is a character in play."""
        return self.type == "character" and self.zone == "play"

    def tokens(self, token: Token) -> int:
        """How many it has of one kind."""
        count: int = getattr(self, token)
        return count

    @property
    def ready(self) -> bool:
        return not self.exhausted

    @property
    def traits(self) -> frozenset[Trait]:
        traits = self.facts.traits
        if self.type != self.facts.type:
            # Whatever is not an upgrade by birth attaches as a mod.
            gained: set[Trait] = {self.type, "mod"} if self.type == "upgrade" else {self.type}
            traits = traits - {self.facts.type} | gained
        return self.game.stat(stats.TRAITS, self, traits)

    def has(self, *traits: Trait) -> bool:
        return self.traits.issuperset(traits)

    def titled(self, *titles: str) -> bool:
        return self.facts.title_key in map(title_key, titles)

    @property
    def keywords(self) -> Mapping[Keyword, int]:
        """Each keyword that it has, with its number."""
        return self.game.effects.keywords(self)

    @property
    def cost(self) -> int:
        return self.facts.cost or 0

    @property
    def health(self) -> int:
        return self.game.stat(stats.HEALTH, self, self.facts.health or 0)

    @property
    def remaining_health(self) -> int:
        return max(0, self.health - self.damage)

    @property
    def shield_limit(self) -> int:
        return self.game.stat(stats.SHIELD_LIMIT, self, 3)

    @property
    def points(self) -> int:
        return self._points_on(self.facts)

    @property
    def starting_points(self) -> int:
        """The point value that was paid for it, whichever face is up now."""
        return self._points_on(self.first_face)

    def _points_on(self, face: Facts) -> int:
        values = face.points
        if self.game.says("point-value-order", "larger"):
            values = tuple(sorted(values))
        return values[: self.bought_dice][-1] if values else 0

    @property
    def elite(self) -> bool:
        if self.in_play and (self.dice or self.facts.sides):
            return len(self.dice) > 1
        return self.bought_dice > 1 or self.elite_by_effect

    @property
    def upgrades(self) -> Cards:
        return Cards([card for card in self.attachments if card.type == "upgrade"])

    @property
    def downgrades(self) -> Cards:
        return Cards([card for card in self.attachments if card.type == "downgrade"])

    @property
    def stacked(self) -> Cards:
        """The cards under this one."""
        return Cards([c for c in self.game.cards if c.zone == "under" and c.host is self])

    @property
    def all_dice(self) -> Dice:
        """Its own dice and those of its upgrades."""
        return Dice([*self.dice, *(die for upgrade in self.upgrades for die in upgrade.dice)])

    @property
    def pilots(self) -> Cards:
        return Cards([card for card in self.game.characters if card.piloting is self])

    def __repr__(self) -> str:
        return self.title


@dataclass(eq=False, repr=False)
class Die:
    game: Game
    id: str
    facts: Facts
    """The card that it was printed for, which gives it its sides and inherent abilities."""
    origin: Card
    """That card, or a stand-in outside the game for a spare die."""
    owner: Player
    card: Card | None
    """Its matching card, which can change or be absent."""
    place: Place
    pool: Player | None = None
    holder: Card | None = None
    face: int = 0

    @classmethod
    def spare(cls, id: str, facts: Facts, owner: Player) -> Die:
        """A set-aside die that was brought for no card."""
        stand_in = Card(owner.game, id, -1, facts, facts.type, owner, owner, "outside")
        return cls(owner.game, id, facts, stand_in, owner, None, "set-aside")

    @property
    def side(self) -> Side:
        return self.facts.sides[self.face]

    @property
    def symbol(self) -> Symbol | None:
        """The symbol that it shows. Only a die in a pool shows one."""
        return self.side.symbol if self.pool else None

    @property
    def value(self) -> int:
        return self.game.effects.value(self, self.side, self.controller)

    @property
    def controller(self) -> Player:
        keeper = self.holder or self.card
        return self.pool or (keeper.controller if keeper else self.owner)

    @property
    def traits(self) -> frozenset[Trait]:
        return (self.card or self.origin).traits

    def has(self, *traits: Trait) -> bool:
        return self.traits.issuperset(traits)

    def titled(self, *titles: str) -> bool:
        return (self.card or self.origin).titled(*titles)

    @property
    def character(self) -> Card | None:
        """The character in play whose character die this is."""
        return self.card if self.card and self.card.is_character else None

    def __repr__(self) -> str:
        return f"the {self.facts.title} die"
