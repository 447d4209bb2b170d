"""Laying a deck list out on the table, ready for setup."""

from collections.abc import Sequence
from dataclasses import replace

from destiny_engine import catalogue
from destiny_engine.core.building import named_by_cards
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.decks.deck import Deck
from destiny_engine.decks.formats import Format
from destiny_engine.facts import Facts
from destiny_engine.terms import Place, Zone

_SPARE_COPIES = 3
"""Beside the one that `bring` adds. No card calls for more than four at once."""
_PLAIN_BATTLEFIELD = "EX 1"
"""For a list that names none."""


def seat_for_game(game: Game, decks: Sequence[Deck]) -> None:
    """Give each player of a new game their list, and all that they would have to hand for it."""
    for player, deck in zip(game.players, decks, strict=True):
        seat = Seat(player)
        seat.bring(deck if deck.battlefields else replace(deck, battlefields=(_PLAIN_BATTLEFIELD,)))
        seat.bring_spares()
    game.index_cards()
    game.phase = "setup"


class Seat:
    """One player's place. Call `game.index_cards()` once every player has brought a list."""

    def __init__(self, player: Player, deck_format: Format | None = None) -> None:
        self.player, self.game, self.deck_format = player, player.game, deck_format

    def bring(self, deck: Deck) -> None:
        """A list does not say which cards and dice its own cards name, so one of each comes too."""
        for member in deck.team:
            self.add_card(member.ref, "play", member.dice)
        self.player.deck += [self.add_card(ref, "deck") for ref in deck.cards]
        for ref in (*deck.battlefields, *deck.aside):
            self.add_card(ref, "set-aside")
        for ref in named_by_cards(self.player):
            if catalogue.facts(ref).type != "battlefield":
                self.add_card(ref, "set-aside")
                self.add_spare_die(ref)

    def bring_spares(self) -> None:
        """What a player would have to hand for a whole game: more of all that their cards name,
        a second die for whatever an effect makes elite, and the dice of their cards' backs."""
        own = self.player.owned
        backs = [card.other_face for card in own if card.other_face]
        for facts in dict.fromkeys([*(card.facts for card in own), *backs]):
            for _ in range(2):
                self.add_spare_die(facts.ref)
        for ref in named_by_cards(self.player):
            if catalogue.facts(ref).type != "battlefield":
                for _ in range(_SPARE_COPIES):
                    self.add_card(ref, "set-aside")
                    self.add_spare_die(ref)

    def add_card(self, ref: str, zone: Zone, dice: int = 1) -> Card:
        game, player, facts = self.game, self.player, self.facts(ref)
        number = len(game.cards)
        card = Card(game, f"card-{number}", number, facts, facts.type, player, player, zone)
        card.bought_dice = dice
        if faces := catalogue.faces(facts):
            card.other_face = self.facts(faces[0].ref)
        game.cards.append(card)
        for _ in range(dice if facts.sides else 0):
            place: Place = "card" if zone == "play" else "set-aside"
            card.dice.append(Die(game, f"die-{len(game.dice)}", facts, card, player, card, place))
            game.dice.append(card.dice[-1])
        return card

    def add_spare_die(self, ref: str) -> None:
        if (facts := self.facts(ref)).sides:
            self.game.dice.append(Die.spare(f"die-{len(self.game.dice)}", facts, self.player))

    def facts(self, ref: str) -> Facts:
        facts = self.game.edition.facts(catalogue.facts(ref))
        return self.deck_format.facts(facts) if self.deck_format else facts
