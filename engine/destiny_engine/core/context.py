"""What the words of an ability refer to: "you", "this card", "this die", and all they can see."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, cast

from destiny_engine.core import stats
from destiny_engine.core.abilities import E, Ongoing
from destiny_engine.core.ongoing import InForce
from destiny_engine.core.selections import Cards, Dice
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.core.stats import Stat, Subject, Value
from destiny_engine.core.witness import witness
from destiny_engine.facts import Symbol, Trait
from destiny_engine.terms import Phase

if TYPE_CHECKING:
    from destiny_engine.core.do import Do
    from destiny_engine.core.events import Played, Resolved
    from destiny_engine.core.game import Game

Cause = Literal["card", "die", "action", "game"]
"""A card's effect, a die's effect (specials too), a player's basic action, or the rules alone."""
Span = Literal["action", "turn", "round"]
"""How far back `do.history` looks."""


@dataclass(eq=False, repr=False)
class Context:
    """Whom and what the words of an ability refer to, and all that it can see."""

    game: Game
    """Core only."""
    you: Player
    """The player who carries the effect out and makes its choices."""
    author: Player
    """The player whose effect it is."""
    cause: Cause
    """What kind of thing the effect comes from."""
    source: Card | None = None
    """The card that the effect comes from, or None if it comes from the rules."""
    host: Card | None = None
    """What this card was attached to when the ability triggered."""
    die: Die | None = None
    """The die whose effect this is."""
    resolution: Resolved | None = None
    """For a die's effect, the resolution that it is part of."""
    played: Played | None = None
    """For an event's effect and a card's play restrictions, the play itself."""
    assumed: tuple[InForce, ...] = ()
    """Core only. Ongoing abilities that hold only for what is done through this context."""
    borrowed: tuple[Card, ...] = ()
    """Core only. The cards whose specials were borrowed on the way to this effect."""
    keyword: str | None = None
    """Core only."""
    source_ids: tuple[str, ...] = ()
    """Core only. The names under which this ability's choices are answered."""
    occasion: object = field(default_factory=object)
    """Core only. Tells one resolution of an ability from the next."""

    @classmethod
    def of_card(
        cls,
        card: Card,
        player: Player | None = None,
        keyword: str | None = None,
        cause: Cause = "card",
    ) -> Do:
        """A new context for an ability of `card`, whose "you" is `player` or its controller."""
        you = player or card.controller
        context = cls(card.game, you, you, cause, card, card.host)
        context.keyword, context.source_ids = keyword, (card.id,)
        return context.do

    @classmethod
    def of_die(cls, die: Die, player: Player) -> Do:
        """Core only."""
        card = die.card or die.origin
        return cls(
            die.game, player, player, "die", card, card.host, die, source_ids=(card.id, die.id)
        ).do

    @property
    def do(self) -> Do:
        """Core only. This context with all its verbs, of which each layer sees only its own."""
        return cast("Do", self)

    def acting(self, player: Player) -> Do:
        """The same effect, for the part of it that another player chooses or is forced to do."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), you=player)
        return other.do

    def afresh(self) -> Do:
        """The same ability as a new resolution, whose choices are answered separately."""
        other = self.acting(self.you)
        other.occasion = object()
        return other

    def assuming(self, *abilities: Ongoing[Any, Any]) -> Do:
        """The same effect, with ongoing abilities that hold just for the play, resolution,
        activation or action ability that it goes on to. This is "as if" and "ignoring"."""
        other = self.acting(self.you)
        other.assumed += tuple((each, self.do) for each in abilities)
        return other

    def stat(self, stat: Stat[Subject, Value], subject: Subject, value: Value) -> Value:
        """What the ongoing abilities make of a value, counting those that this effect assumes."""
        return self.game.stat(stat, subject, value, self.assumed)

    def says(self, switch: str, outcome: str) -> bool:
        """Whether the edition being played gives a switch this outcome."""
        return self.game.says(switch, outcome)

    @property
    def this(self) -> Card:
        """The card that has the ability. It may have left play."""
        assert self.source, "the rules' own effects have no card"
        return self.source

    @property
    def character(self) -> Card | None:
        """ "This character" or "attached character", if that is a character in play."""
        if self.source and self.source.is_character:
            return self.source
        return self.host if self.host and self.host.is_character else None

    @property
    def this_dice(self) -> Dice:
        """This card's dice that are in a pool."""
        return self.this.dice.in_pool

    @property
    def players(self) -> list[Player]:
        """The players who are still in the game."""
        return self.game.players

    @property
    def in_turn_order(self) -> list[Do]:
        """This effect as each player carries it out, you first."""
        return [self.acting(p) for p in self.game.players_from(self.you) if not p.eliminated]

    @property
    def round(self) -> int:
        """The round's number, from 1."""
        return self.game.round

    @property
    def phase(self) -> Phase:
        """The phase that the game is in."""
        return self.game.phase

    @property
    def hand(self) -> Cards:
        """Your hand."""
        return self.you.hand

    @property
    def deck(self) -> Cards:
        """Your deck, top card first."""
        return self.you.deck

    @property
    def discard_pile(self) -> Cards:
        """Your discard pile."""
        return self.you.discard_pile

    @property
    def cards(self) -> Cards:
        """Every card in play."""
        return self.game.in_play

    @property
    def my_cards(self) -> Cards:
        """The cards in play that you control."""
        return self.you.cards

    @property
    def their_cards(self) -> Cards:
        """The cards in play that any opponent controls."""
        return self.cards.where(lambda card: self.you.opposes(card.controller))

    @property
    def characters(self) -> Cards:
        """Every character in play."""
        return self.game.characters

    @property
    def my_characters(self) -> Cards:
        """The characters in play that you control."""
        return self.you.characters

    @property
    def their_characters(self) -> Cards:
        """The characters in play that any opponent controls."""
        return self.characters.where(lambda card: self.you.opposes(card.controller))

    def open_to(self, symbol: Symbol | None) -> Cards:
        """Every character, then any other card that is dealt this kind of damage as if it were."""
        return self.characters.plus([card for card in self.cards if card.is_open_to(symbol)])

    @property
    def dice(self) -> Dice:
        """Every die in a pool."""
        return Dice([die for player in self.game.players for die in player.pool])

    @property
    def my_dice(self) -> Dice:
        """The dice in your pool."""
        return self.you.pool

    @property
    def their_dice(self) -> Dice:
        """The dice in every opponent's pool."""
        return Dice([die for player in self.you.opponents for die in player.pool])

    @property
    def unowned_dice(self) -> Dice:
        """What "resolve a die" reaches when the text does not say whose."""
        return self.dice if self.says("unspecified-die-owner", "either") else self.my_dice

    @property
    def detected_cards(self) -> Cards:
        """The detected cards in every player's hand."""
        return self.game.cards.where(lambda card: card.detected)

    @property
    def battlefield(self) -> Card | None:
        """The battlefield in play, if there is one."""
        return self.game.battlefield

    @property
    def has_battlefield(self) -> bool:
        """Whether you control the battlefield."""
        return self.game.battlefield_controller is self.you

    @property
    def is_on_own_battlefield(self) -> bool:
        """ "Fighting on your battlefield": you brought it, whoever controls it."""
        return self.battlefield is not None and self.battlefield.owner is self.you

    @property
    def spare_battlefields(self) -> Cards:
        """Every player's set-aside battlefields."""
        return self.game.cards.where(lambda c: c.type == "battlefield" and c.zone == "set-aside")

    def spare_dice(self, ref: str) -> Dice:
        """Set-aside dice of a card's first printing that were brought for no card.

        The owner of this card lends theirs when it is in another player's hands.
        """
        lenders = dict.fromkeys([self.you, self.source.owner if self.source else self.you])
        spare = self.game.dice.where(lambda die: die.place == "set-aside" and not die.card)
        return Dice([d for player in lenders for d in spare.printed_as(ref) if d.owner is player])

    def spot(self, *traits: Trait) -> Cards:
        """The cards with these traits that you can spot."""
        asker = self.played.by if self.played else self
        found = asker.stat(stats.SPOTTED, self.you, self.my_cards).where(
            lambda card: (
                asker.stat(stats.SPOTTED_AS, card, card.traits).issuperset(traits)
                or asker.stat(stats.GUISE, card, frozenset()).issuperset(traits)
            )
        )
        return witness.get().spotted(self, traits, found)

    def history(self, kind: type[E], span: Span = "round") -> list[E]:
        """Events of one kind so far in this action, turn or round."""
        game = self.game
        found = [event for event in game.history if isinstance(event, kind)]
        if span == "action":
            return [event for event in found if event.action == game.actions_taken]
        return [event for event in found if span == "round" or event.turn == len(game.turns)]

    def last_turn(self, kind: type[E], *players: Player) -> list[E]:
        """Events of one kind in each of these players' last finished turn this round."""
        last = {player: number for number, player in enumerate(self.game.turns)}
        turns = [last[player] for player in players if player in last]
        return [event for event in self.history(kind) if event.turn in turns]

    def previous_turn(self, kind: type[E]) -> list[E]:
        """Events of one kind in the turn before this one, if that was in this round."""
        return self.last_turn(kind, *self.game.turns[-1:])

    def __repr__(self) -> str:
        if self.keyword == "shields":
            return f"The block by {self.source}'s shields"
        return f"{self.keyword.title()} on {self.source}" if self.keyword else str(self.source)
