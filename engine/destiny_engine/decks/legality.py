"""Whether a deck list is legal, by the engine's own rules for building."""

from dataclasses import dataclass

from destiny_engine import cards
from destiny_engine.core import building, placing
from destiny_engine.core.abilities import BringsAside, FormatOnly, Text
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card, Player
from destiny_engine.decks.deck import Deck
from destiny_engine.decks.formats import Format, Status, formats
from destiny_engine.decks.seating import Seat
from destiny_engine.editions import newest
from destiny_engine.facts import Facts
from destiny_engine.protocol.answers.decider import ScriptedDecider
from destiny_engine.terms import ListReason


@dataclass(frozen=True)
class ListFault:
    reason: ListReason
    cards: tuple[str, ...]
    """Refs, each once."""
    entry: str
    """The id of the entry that has the rule."""
    message: str


@dataclass(frozen=True)
class Ruling:
    format: Format | None
    costs: tuple[int, ...]
    """What each member of the team counts for, in the list's order."""
    aside: tuple[str, ...]
    """Refs of cards listed with the deck that were taken to be set aside for a card's ability."""
    faults: tuple[ListFault, ...]

    @property
    def points(self) -> int:
        return sum(self.costs)

    @property
    def legal(self) -> bool:
        return not self.faults


def check(deck: Deck, deck_format: Format | None = None) -> Ruling:
    """By the newest edition. With no format, at printed points and with every card allowed."""
    game = Game(newest(), _text, ScriptedDecider(), "duel", 2)
    game.phase, player = "setup", game.players[0]
    Seat(player, deck_format).bring(deck)
    game.index_cards()
    if deck_format:
        game.deck_format = deck_format.rules_for(card.facts for card in game.cards)
    aside = _set_extra_cards_aside(player)
    faults = (
        ListFault(v.reason, tuple(dict.fromkeys(c.facts.ref for c in v.cards)), v.rule, v.message)
        for v in building.violations(player)
    )
    costs = tuple(map(building.team_points, player.cards))
    return Ruling(deck_format, costs, aside, tuple(dict.fromkeys(faults)))


def legal_formats(deck: Deck) -> list[Format]:
    return [each for each in formats().values() if check(deck, each).legal]


def status(card: Facts, deck_format: Format) -> Status:
    """Whether one card may be brought in a format."""
    if any(only.kind not in deck_format.kinds for only in _text(card).of_kind(FormatOnly)):
        return "not in format"
    return deck_format.status(card)


def _text(facts: Facts) -> Text:
    """The engine plays every card that bends building, so any other's text is of no account."""
    return cards.text(facts) if cards.knows(facts) else cards.BLANK


def _set_extra_cards_aside(player: Player) -> tuple[str, ...]:
    """The databases list the cards that an ability brings as part of the deck, making it too big.

    They do not say which those are, so the list gets the reading that is kindest to it.
    """
    moved = []
    for brings, _ in player.game.effects.of_kind(BringsAside):
        for _ in range(min(brings.count, len(player.deck) - building.deck_size(player))):
            fitting = {card.facts: card for card in player.deck if brings.fits(card.facts)}
            if card := min(fitting.values(), key=_faults_without, default=None):
                placing.relocate(card, "set-aside")
                moved.append(card.facts.ref)
    return tuple(moved)


def _faults_without(card: Card) -> tuple[int, int]:
    placing.relocate(card, "set-aside")
    faults = building.violations(card.owner)
    placing.relocate(card, "deck")
    return sum(each.part == "kit" for each in faults), sum(len(each.cards) for each in faults)
