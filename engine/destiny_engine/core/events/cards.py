"""Events of cards: where they are, what they are and who controls them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, Literal

from destiny_engine.core import placing, stats
from destiny_engine.core.abilities import EntersWith
from destiny_engine.core.events.base import Event
from destiny_engine.core.selections import Cards, Dice
from destiny_engine.core.state import Card, Player, Zone
from destiny_engine.facts import CardType
from destiny_engine.terms import USED_THIS_GAME

if TYPE_CHECKING:
    from destiny_engine.core.context import Context

Reason = Literal["defeat", "uniqueness", "limit", "replaced", "reroll", "random"]
"""Why a card is discarded. "reroll" pays for the reroll action, and "random" is by chance."""
_DESTINATIONS: dict[Zone, str] = {
    "hand": "goes to {e.card.owner}'s hand",
    "deck": "goes to {e.card.owner}'s deck",
    "set-aside": "is set aside",
    "under": "is stacked under {e.host}",
    "outside": "leaves the game",
}


@dataclass(eq=False)
class CardEvent(Event):
    """The base of most events that happen to one card."""

    card: Card
    """The card that it happens to."""


@dataclass(eq=False)
class Exhausted(CardEvent):
    """A ready card is exhausted, by an activation or otherwise."""

    by_activation: bool = False
    """Whether it is exhausted as part of being activated."""
    rule = "exhausted.exhausting"
    story = "{e.card} is exhausted"

    def possible(self) -> bool:
        return self.card.in_play and self.card.ready

    def apply(self) -> None:
        self.card.exhausted = True


class Readied(CardEvent):
    """An exhausted card is readied."""

    rule = "ready.readying"
    story = "{e.card} is readied"

    def possible(self) -> bool:
        return self.card.in_play and self.card.exhausted

    def apply(self) -> None:
        self.card.exhausted = False


@dataclass(eq=False)
class Activated(CardEvent):
    """A character or support is exhausted, and its dice and its upgrades' dice are rolled."""

    rolled: Dice = field(default_factory=Dice)
    """The dice that it rolled, once it has."""
    blanks: Dice = field(default_factory=Dice)
    """Those of them that came up blank, whatever has been done to them since."""
    rule = "activate.exhaust-and-roll"
    story = "{e.by.you} activates {e.card}"
    mechanic = "activating"
    told_first = True

    def possible(self) -> bool:
        card = self.card
        if not (card.in_play and card.ready):
            return False
        if card.type == "support":
            return bool(card.dice) or not self.stat(stats.NEEDS_DIE, True)
        return card.type == "character"

    def apply(self) -> None:
        do = self.by.do
        self.game.happen([Exhausted(do, self.card, by_activation=True)])
        self.rolled = Dice(do.roll(self.card.all_dice.on_card, self.card.controller).items)
        self.blanks = self.rolled.showing("blank")


@dataclass(eq=False)
class Relocated(CardEvent):
    """A card goes from one zone to another."""

    to: Zone
    """The zone that it goes to."""
    on_top: bool = False
    """Whether it goes on top of a deck, and not to the bottom."""
    host: Card | None = None
    """The card that it goes onto or under."""
    reason: Reason | None = None
    """Why it is discarded, if by the rules or at random."""
    facedown: bool = False
    """Whether it is set aside facedown."""
    origin: Zone = field(init=False)
    """The zone that it comes from."""
    holder: Player = field(init=False)
    """Who controlled it, or had it in their hand, deck or pile."""
    was_detected: bool = field(init=False)
    """Whether it was a detected card in a hand."""
    last_in_hand: bool = field(default=False, init=False)
    """Whether its going left that hand empty."""
    rule: ClassVar[str | None] = "out-of-play.leaves-play"
    mechanic = "cards"

    def __post_init__(self) -> None:
        self.origin, self.holder = self.card.zone, self.card.controller
        self.was_detected = self.card.detected

    def possible(self) -> bool:
        return self.card.zone == self.origin

    def prepare(self) -> None:
        if self.origin in ("play", "set-aside"):
            self.game.referee(self.holder).strip(self.card, self.by)

    def apply(self) -> None:
        placing.relocate(self.card, self.to, on_top=self.on_top)
        self.card.host = self.host
        self.card.facedown = self.facedown or self.to == "under"
        self.last_in_hand = self.origin == "hand" and not self.holder.hand

    def __str__(self) -> str:
        story = getattr(self, "story", None) or "{e.card} " + _DESTINATIONS[self.to]
        return story.format(e=self)


class Discarded(Relocated):
    """A card goes to the discard pile, from any zone."""

    rule = None
    story = "{e.card} is discarded"


class Drawn(Relocated):
    """A card is drawn. `holder` is the player who draws it."""

    rule = "draw.top-card"
    story = "{e.holder} draws {e.card}"


@dataclass(eq=False)
class EnteredPlay(Relocated):
    """A card enters play, whether or not it was played."""

    controller: Player = field(kw_only=True)
    """The player under whose control it enters."""
    exhausted: bool = field(kw_only=True)
    """Whether it enters exhausted."""
    bought_dice: int | None = field(default=None, kw_only=True)
    """For a character that joins as elite or as non-elite, which point value it is taken at."""
    rule = "in-play.enters-play"
    story = "{e.card} enters play"

    def apply(self) -> None:
        card = self.card
        if self.bought_dice:
            card.bought_dice = self.bought_dice
            for die in card.dice[self.bought_dice :]:
                placing.match(die, None)
            spare = self.by.acting(card.owner).spare_dice(card.facts.original)
            for die in spare[: self.bought_dice - len(card.dice)]:
                placing.match(die, card)
        placing.relocate(card, "play")
        card.controller, card.exhausted = self.controller, self.exhausted
        if self.host:
            card.type = "downgrade" if card.type == "downgrade" else "upgrade"
            placing.attach(card, self.host)
        for ability in self.game.effects.text(card.facts).of_kind(EntersWith):
            card.resources += ability.resources
            card.damage += ability.damage
            card.shields += ability.shields
            card.exhausted |= ability.exhausted


@dataclass(eq=False)
class Defeated(CardEvent):
    """A character is defeated: what is on it is discarded, and it is set aside."""

    by_damage: bool = False
    """Whether damage defeats it, and not an effect that says "defeat"."""
    controller: Player = field(init=False)
    """The player who controlled it."""
    dice: Dice = field(default_factory=Dice, init=False)
    """The character dice that it had as it fell, those gained in play included."""
    attachments: Cards = field(init=False)
    """The upgrades and downgrades that were on it as it began to fall."""
    vehicle: Card | None = field(init=False)
    """The vehicle that it was piloting."""
    rule = "defeated.leaves-with-dice"
    story = "{e.card} is defeated"
    mechanic = "damage"
    looks_back = True

    def __post_init__(self) -> None:
        self.controller, self.vehicle = self.card.controller, self.card.piloting
        self.attachments = Cards(self.card.attachments)

    def possible(self) -> bool:
        return self.card.is_character

    def prepare(self) -> None:
        self.game.referee(self.controller).strip(self.card, self.by, "defeat")

    def apply(self) -> None:
        self.dice = Dice(self.card.dice)
        placing.relocate(self.card, "set-aside")
        self.card.defeated = True


class StandInDefeated(Defeated):
    """Core only. A stand-in for a character leaves play. Only its upgrades see this."""

    story = "{e.card} counts as defeated for its upgrades"

    def possible(self) -> bool:
        return self.card.in_play

    def heard_by(self, listener: Context) -> bool:
        return listener.host is self.card

    def prepare(self) -> None:
        self.game.referee(self.controller).discard(self.card.upgrades, reason="defeat")

    def apply(self) -> None:
        """The event that this is part of takes the card out of play."""


@dataclass(eq=False)
class Moved(CardEvent):
    """A card in play goes onto a host."""

    host: Card
    """The card that it goes onto."""
    rule = "move.upgrade-die-returns"
    story = "{e.card} moves to {e.host}"
    mechanic = "upgrades"

    def possible(self) -> bool:
        return self.card.in_play and self.host.in_play and self.host is not self.card.host

    def apply(self) -> None:
        placing.attach(self.card, self.host)
        if self.card.type == "upgrade":
            self.card.controller = self.host.controller
        for die in self.card.dice.in_pool:
            placing.send_home(die)


@dataclass(eq=False)
class TypeChanged(CardEvent):
    """A card in play becomes another type, and loses its attachments and tokens."""

    type: CardType
    """The type that it becomes."""
    rule = "type-change.loses-old-type"
    story = "{e.card} changes type to {e.type}"
    mechanic = "changing-type"

    def possible(self) -> bool:
        return self.card.in_play and self.card.type != self.type

    def prepare(self) -> None:
        self.game.referee(self.card.controller).discard(self.card.attachments)

    def apply(self) -> None:
        card = self.card
        card.type, card.piloting = self.type, None
        placing.attach(card, None)
        placing.clear_tokens(card)
        for die in card.dice.in_pool:
            placing.send_home(die)


@dataclass(eq=False)
class Flipped(CardEvent):
    """A double-sided card is turned over."""

    dice: int
    """How many dice the new face gets."""
    rule = "double-sided.flip-keeps-state"
    story = "{e.card.other_face.title} flips to {e.card}"
    mechanic = "double-sided"

    def possible(self) -> bool:
        return self.card.other_face is not None

    def apply(self) -> None:
        card = self.card
        assert card.other_face
        for die in card.dice.where(lambda die: die.facts is card.facts):
            placing.match(die, None)
        card.facts, card.other_face = card.other_face, card.facts
        card.type = card.facts.type
        placing.attach(card, card.host if card.type in ("upgrade", "downgrade") else None)
        for die in self.by.acting(card.owner).spare_dice(card.facts.original)[: self.dice]:
            placing.match(die, card)


@dataclass(eq=False)
class ControlTaken(CardEvent):
    """A card in play changes hands, with its upgrades and their dice."""

    player: Player
    """The player who takes it."""
    rule = "controller.by-area"
    story = "{e.player} takes control of {e.card}"
    mechanic = "control"

    def possible(self) -> bool:
        return self.card.in_play and self.card.controller is not self.player

    def apply(self) -> None:
        for card in (self.card, *self.card.upgrades):
            for die in card.dice.in_pool.of(card.controller):
                placing.place_die(die, "pool", self.player)
            card.controller = self.player
        self.game.rearranged()
        self.game.referee(self.player).discard(self.card.downgrades.of(self.player))


@dataclass(eq=False)
class Piloted(CardEvent):
    """A character starts to pilot a vehicle, which is the event's `card`."""

    pilot: Card
    """The character."""
    rule = "piloting.activate-vehicle"
    story = "{e.pilot} pilots {e.card}"

    def apply(self) -> None:
        self.pilot.piloting = self.card


@dataclass(eq=False)
class Seen(CardEvent):
    """A hidden card is shown to some players."""

    viewers: list[Player]
    """The players who see it."""
    origin: Zone = field(init=False)
    """The zone that it is in."""
    rule = "look-at.keeps-position"
    story = "{e.by.you} looks at {e.card}"
    mechanic = "revealing"

    def __post_init__(self) -> None:
        self.origin = self.card.zone

    def possible(self) -> bool:
        return self.card.zone == self.origin and not self.card.detected

    def apply(self) -> None:
        for player in self.viewers:
            player.shown.append(self.card)


class Revealed(Seen):
    """A hidden card is shown to every player."""

    rule = "reveal.shown-to-all"
    story = "{e.card} is revealed"


class Detected(Revealed):
    """A card in a hand is revealed, and stays faceup."""

    rule = "detect.reveal-random"
    story = "{e.card} is detected"

    def apply(self) -> None:
        super().apply()
        self.card.detected = True


class Undetected(CardEvent):
    """A detected card is turned facedown again in its hand."""

    rule = "detect.reveal-random"
    story = "{e.card} is no longer detected"
    mechanic = "detect"

    def possible(self) -> bool:
        return self.card.detected

    def apply(self) -> None:
        self.card.detected = False


@dataclass(eq=False)
class Noted(CardEvent):
    """A card remembers a choice, or that an ability of its has been used for the game."""

    notes: tuple[Card | str | int, ...]
    """All that it remembers from now on."""
    rule = "edge.cards-remember"
    mechanic = "notes"

    def possible(self) -> bool:
        return self.card.in_play

    def apply(self) -> None:
        self.card.notes = self.notes
        self.game.rearranged()

    def __str__(self) -> str:
        if self.notes == (USED_THIS_GAME,):
            return f"{self.card} has been used this game"
        return f"{self.card} remembers {', '.join(map(str, self.notes))}"


@dataclass(eq=False)
class Shuffled(Event):
    """A deck is shuffled."""

    player: Player
    """The player whose deck it is."""
    rule = "deck.hidden-and-ordered"
    story = "{e.player}'s deck is shuffled"
    mechanic = "cards"

    def apply(self) -> None:
        self.player.deck[:] = self.game.decider.shuffle(self.player.deck, self.player)
