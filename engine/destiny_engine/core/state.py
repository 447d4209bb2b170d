"""The things on the table: players, cards and dice."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from destiny_engine.core import stats
from destiny_engine.core.selections import Cards, Dice
from destiny_engine.facts import (
    COLORS,
    SUBTYPES,
    CardType,
    Color,
    Facts,
    Keyword,
    Side,
    Subtype,
    Symbol,
    Trait,
    title_key,
)
from destiny_engine.terms import Place as Place
from destiny_engine.terms import Token as Token
from destiny_engine.terms import Zone as Zone

if TYPE_CHECKING:
    from destiny_engine.core.abilities import Action
    from destiny_engine.core.game import Game


@dataclass(eq=False, repr=False)
class Player:
    """One player. Change a player through the verbs of `Do`, so that abilities can respond."""

    game: Game
    """Core only."""
    id: int
    """Their seat number, from 1."""
    resources: int = 0
    """How many resources they have, not counting those on cards."""
    hand: Cards = field(default_factory=Cards)
    """The cards in their hand."""
    deck: Cards = field(default_factory=Cards)
    """Their deck, top card first."""
    discard_pile: Cards = field(default_factory=Cards)
    """The cards in their discard pile."""
    pool: Dice = field(default_factory=Dice)
    """The dice in their pool."""
    shown: Cards = field(default_factory=Cards)
    """Core only. Hidden cards that this player got to see during the current move."""
    has_claimed: bool = False
    """Whether they have claimed the battlefield this round."""
    has_replaced: bool = False
    """Whether they have replaced an upgrade this round."""
    eliminated: bool = False
    """Whether they are out of the game."""

    @property
    def cards(self) -> Cards:
        """The cards in play under this player's control."""
        return Cards([card for card in self.game.in_play if card.controller is self])

    @property
    def characters(self) -> Cards:
        """The characters in play under this player's control."""
        return Cards([card for card in self.game.characters if card.controller is self])

    @property
    def owned(self) -> Cards:
        """Every card that this player brought to the game, wherever it is."""
        return self.game.cards.where(lambda card: card.owner is self)

    @property
    def aside(self) -> Cards:
        """The cards in this player's set-aside zone."""
        return Cards([c for c in self.game.cards if c.zone == "set-aside" and c.owner is self])

    @property
    def defeated(self) -> Cards:
        """This player's defeated characters, which are set aside."""
        return self.aside.where(lambda card: card.defeated)

    @property
    def hand_size(self) -> int:
        """How many cards they draw up to in upkeep."""
        return self.game.stat(stats.HAND_SIZE, self, 5)

    @property
    def opponents(self) -> list[Player]:
        """Their opponents who are still in the game."""
        return [player for player in self.game.players if self.opposes(player)]

    @property
    def side(self) -> list[Player]:
        """This player and any ally."""
        return [player for player in self.game.players if not self.opposes(player)]

    def opposes(self, other: Player | None) -> bool:
        """Whether the other is an opponent. An ally is not, and nor is None."""
        if other is None or other is self:
            return False
        return self.game.format != "alliances" or (self.id - other.id) % 2 == 1

    def pile(self, zone: Zone) -> Cards | None:
        """Core only."""
        if zone == "hand":
            return self.hand
        return self.deck if zone == "deck" else self.discard_pile if zone == "discard" else None

    def __repr__(self) -> str:
        return f"Player {self.id}"


@dataclass(eq=False, repr=False)
class Card:
    """One card, in any zone. Change it through the verbs of `Do`, so that abilities can respond."""

    game: Game
    """Core only."""
    id: str
    """Core only."""
    order: int
    """Core only. Its place in the position's list of cards, which settles unstated orderings."""
    facts: Facts
    """What is printed on the face that is up."""
    type: CardType
    """Its type, which an effect can change."""
    owner: Player
    """The player who brought it to the game."""
    controller: Player
    """The player who controls it. Out of play, that is its owner."""
    zone: Zone
    """Where it is."""
    other_face: Facts | None = None
    """What is printed on the face that is down, if it is double-sided."""
    bought_dice: int = 1
    """Which of its point values was paid: 1 for the first, 2 for the second."""
    host: Card | None = None
    """The card that it is attached to or stacked under."""
    attachments: Cards = field(default_factory=Cards)
    """The upgrades and downgrades on it."""
    dice: Dice = field(default_factory=Dice)
    """Its matching dice, wherever they are."""
    damage: int = 0
    """How much damage is on it."""
    shields: int = 0
    """How many shields are on it."""
    resources: int = 0
    """How many resources are on it."""
    charm: int = 0
    """How many charm tokens are on it."""
    exhausted: bool = False
    """Whether it is exhausted."""
    defeated: bool = False
    """Whether it is a character that was set aside by a defeat."""
    detected: bool = False
    """Whether it is faceup in a hand."""
    facedown: bool = False
    """Whether it is facedown, as a stacked card is."""
    piloting: Card | None = None
    """The vehicle that it is piloting, if any."""
    notes: tuple[Card | str | int, ...] = ()
    """What `do.note` has had it remember since it entered play."""
    being_defeated: bool = False
    """Core only."""
    elite_by_effect: bool = False
    """Core only."""
    used_actions: tuple[Action, ...] = ()
    """Core only."""
    instance: int = 0
    """Counts its entries into play: each makes it a new card to the rules."""
    since: int = 0
    """Core only. When it last entered play, by the count that orders ongoing abilities."""

    def __post_init__(self) -> None:
        self.first_face = self.facts

    @property
    def title(self) -> str:
        """The title of the face that is up, without its subtitle."""
        return self.facts.title

    @property
    def in_play(self) -> bool:
        """Whether it is in play. An event that is resolving is not."""
        return self.zone == "play"

    @property
    def is_character(self) -> bool:
        """Whether it is a character in play."""
        return self.type == "character" and self.zone == "play"

    def is_open_to(self, symbol: Symbol | None) -> bool:
        """Whether it is a character in play, or is dealt this kind of damage as if it were."""
        if self.type == "character" or not self.in_play:
            return self.in_play
        return symbol in self.game.stat(stats.OPEN_TO, self, ())

    def tokens(self, token: Token) -> int:
        """How many tokens of one kind are on it."""
        count: int = getattr(self, token)
        return count

    @property
    def ready(self) -> bool:
        """Whether it is not exhausted."""
        return not self.exhausted

    @property
    def traits(self) -> frozenset[Trait]:
        """Its type, color, affiliation, subtypes and uniqueness, after ongoing abilities."""
        traits = self.facts.traits
        if self.type != self.facts.type:
            # Whatever is not an upgrade by birth attaches to a support as a mod.
            is_mod = self.type == "upgrade" and not (self.host and self.host.is_character)
            gained: set[Trait] = {self.type, "mod"} if is_mod else {self.type}
            traits = traits - {self.facts.type} | gained
        return self.game.stat(stats.TRAITS, self, traits)

    def has(self, *traits: Trait) -> bool:
        """Whether it has all of these traits."""
        return self.traits.issuperset(traits)

    @property
    def colors(self) -> list[Color]:
        """Each color that it has."""
        traits = self.traits
        return [color for color in COLORS if color in traits]

    @property
    def subtypes(self) -> list[Subtype]:
        """Each subtype that it has."""
        traits = self.traits
        return [subtype for subtype in SUBTYPES if subtype in traits]

    def titled(self, *titles: str) -> bool:
        """Whether it has any of these titles, whatever the capitals."""
        return self.facts.title_key in map(title_key, titles)

    @property
    def keywords(self) -> Mapping[Keyword, int]:
        """Each keyword that it has, with its number."""
        return self.game.effects.keywords(self)

    @property
    def cost(self) -> int:
        """Its printed cost, or 0 if it has none. For what a player would pay, see `do.cost_of`.

        A cost of X is worked out for its controller.
        """
        return self.game.effects.cost(self, self.controller)

    @property
    def health(self) -> int:
        """Its full health, after ongoing abilities."""
        return self.game.stat(stats.HEALTH, self, self.facts.health or 0)

    @property
    def remaining_health(self) -> int:
        """Its health less its damage. Shields do not count."""
        return max(0, self.health - self.damage)

    @property
    def shield_limit(self) -> int:
        """How many shields it may keep."""
        return self.game.stat(stats.SHIELD_LIMIT, self, 3)

    @property
    def points(self) -> int:
        """Its point value on the face that is up, for as many dice as were bought."""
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
        """Whether it has more than one die or, out of play or with no die, counts as elite."""
        if self.in_play and (self.dice or self.facts.sides):
            return len(self.dice) > 1
        return self.bought_dice > 1 or self.elite_by_effect

    @property
    def upgrades(self) -> Cards:
        """The upgrades on it."""
        return Cards([card for card in self.attachments if card.type == "upgrade"])

    @property
    def counted_upgrades(self) -> Cards:
        """The upgrades on it that count toward its upgrade limit."""
        return self.upgrades.where(
            lambda card: self.game.stat(stats.COUNTS_TOWARD_LIMIT, card, True)
        )

    @property
    def downgrades(self) -> Cards:
        """The downgrades on it."""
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
        """The characters that are piloting it."""
        return Cards([card for card in self.game.characters if card.piloting is self])

    def __repr__(self) -> str:
        return self.title


@dataclass(eq=False, repr=False)
class Die:
    """One die, in any place. Change it through the verbs of `Do`, so that abilities can respond."""

    game: Game
    """Core only."""
    id: str
    """Core only."""
    facts: Facts
    """The card that it was printed for, which gives it its sides and inherent abilities."""
    origin: Card
    """Core only. The card that it was printed for, or a stand-in for a spare die."""
    owner: Player
    """The player who brought it to the game."""
    card: Card | None
    """Its matching card, which can change or be absent."""
    place: Place
    """Where it is."""
    pool: Player | None = None
    """The player whose pool it is in, if any."""
    holder: Card | None = None
    """The card that `do.hold` has put it on, if any."""
    face: int = 0
    """The index in `facts.sides` of the side that is up."""

    @classmethod
    def spare(cls, id: str, facts: Facts, owner: Player) -> Die:
        """Core only. A set-aside die that was brought for no card."""
        stand_in = Card(owner.game, id, -1, facts, facts.type, owner, owner, "outside")
        return cls(owner.game, id, facts, stand_in, owner, None, "set-aside")

    @property
    def sides(self) -> tuple[Side, ...]:
        """Its sides in printed order, as they read after ongoing abilities."""
        return self.game.stat(stats.SIDES, self, self.facts.sides)

    @property
    def side(self) -> Side:
        """The side that is up, or that was when it left its pool. See also `value`."""
        return self.game.stat(stats.SIDES, self, self.facts.sides)[self.face]

    @property
    def cost(self) -> int:
        """The cost that it shows, in resources or indirect damage, before any decrease."""
        return self.side.cost + self.side.indirect_cost

    @property
    def symbol(self) -> Symbol | None:
        """The symbol that it shows. Only a die in a pool shows one."""
        return self.side.symbol if self.pool else None

    @property
    def value(self) -> int:
        """The value of the side that is up, after ongoing abilities. A special or blank has 0."""
        return self.game.effects.value(self, self.side, self.controller)

    @property
    def controller(self) -> Player:
        """The player whose pool it is in, or else who controls its card, or else its owner."""
        keeper = self.holder or self.card
        return self.pool or (keeper.controller if keeper else self.owner)

    @property
    def traits(self) -> frozenset[Trait]:
        """The traits of its matching card or, with none, of the card that it was printed for."""
        return (self.card or self.origin).traits

    def has(self, *traits: Trait) -> bool:
        """Whether it has all of these traits: `die.has("blue", "character")`."""
        return self.traits.issuperset(traits)

    @property
    def subtypes(self) -> list[Subtype]:
        """Each subtype that it has."""
        return (self.card or self.origin).subtypes

    @property
    def title(self) -> str:
        """The title that it shares with its card, and with each copy of it."""
        return (self.card or self.origin).title

    def titled(self, *titles: str) -> bool:
        """Whether its card has any of these titles."""
        return (self.card or self.origin).titled(*titles)

    @property
    def character(self) -> Card | None:
        """The character in play whose character die this is."""
        return self.card if self.card and self.card.is_character else None

    @property
    def bearer(self) -> Card | None:
        """The character in play whose character die or upgrade die this is."""
        card = self.card.host if self.card and self.card.type == "upgrade" else self.card
        return card if card and card.is_character else None

    def __repr__(self) -> str:
        return f"the {self.facts.title} die"
