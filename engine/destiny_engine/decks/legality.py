"""Whether a deck list is legal, by the engine's own rules for building."""

from collections.abc import Iterable
from dataclasses import dataclass

from destiny_engine import cards, catalogue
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
    unsure: tuple[str, ...] = ()
    """Refs of set-aside cards that the format allows only if some card of the list names them,
    when the list has a card whose text the engine lacks."""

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
    violations = building.violations(player)
    unsure = [each for each in violations if _may_be_named(player, each)]
    faults = (
        ListFault(each.reason, _refs(each.cards), each.rule, each.message)
        for each in violations
        if each not in unsure
    )
    costs = tuple(map(building.team_points, player.cards))
    unsure_refs = _refs(card for each in unsure for card in each.cards)
    return Ruling(deck_format, costs, aside, tuple(dict.fromkeys(faults)), unsure_refs)


def legal_formats(deck: Deck) -> list[Format]:
    refs = {*(member.ref for member in deck.team), *deck.cards, *deck.battlefields}
    listed = list(map(catalogue.facts, refs))
    # Most formats are ruled out by one card, which is much quicker to find than a whole ruling.
    allowed = {"legal", "restricted"}
    likely = (each for each in formats().values() if {*map(each.status, listed)} <= allowed)
    return [each for each in likely if check(deck, each).legal]


def status(card: Facts, deck_format: Format) -> Status:
    """Whether one card may be brought in a format."""
    if any(only.kind not in deck_format.kinds for only in _text(card).of_kind(FormatOnly)):
        return "not in format"
    return deck_format.status(card)


def _text(facts: Facts) -> Text:
    """A card of a new set may have facts but no definition yet. It is taken at its facts."""
    return cards.text(facts) if cards.knows(facts) else cards.BLANK


def _refs(listed: Iterable[Card]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(card.facts.ref for card in listed))


def _may_be_named(player: Player, violation: building.Violation) -> bool:
    """Whether a format's fault is with set-aside cards that an unplayed card may call for."""
    if violation.reason not in ("not in format", "banned"):
        return False
    picks = [brings for brings, _ in player.game.effects.of_kind(BringsAside)]
    spare = player.aside.without("battlefield")
    return all(
        card in spare and not any(brings.fits(card.facts) for brings in picks)
        for card in violation.cards
    ) and any(not cards.knows(card.facts) for card in player.game.cards if card not in spare)


def _set_extra_cards_aside(player: Player) -> tuple[str, ...]:
    """The databases list some cards that an ability brings as part of the deck, making it too big.

    They do not say which those are, so the list gets the reading that is kindest to it.
    """
    moved = []
    for brings, _ in player.game.effects.of_kind(BringsAside):
        room = brings.count - sum(bool(brings.fits(card.facts)) for card in player.aside)
        extra = len(player.deck) - building.deck_size(player)
        for _ in range(min(room, extra) if brings.listed else 0):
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
