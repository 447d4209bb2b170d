"""What a format asks of a list: its sets, bans and restrictions."""

from collections.abc import Iterator, Mapping, Sequence

from destiny_engine.core.abilities import FormatOnly
from destiny_engine.core.building.kit import named_by_cards
from destiny_engine.core.building.violation import Violation, named
from destiny_engine.core.selections import Cards
from destiny_engine.core.state import Card, Player
from destiny_engine.terms import DeckFormat, ListPart, ListReason


def format_violations(player: Player, rules: DeckFormat) -> Iterator[Violation]:
    parts: dict[Card, ListPart] = dict.fromkeys(player.cards, "team")
    parts |= dict.fromkeys(player.deck, "deck")
    parts |= dict.fromkeys(player.aside.that("battlefield"), "kit")
    # A card that another one names is brought along whatever the format. One that is the player's
    # own pick must be allowed, but it is not counted among the restricted cards.
    unnamed = player.aside.other_than(*_named_aside(player))
    picked: dict[Card, ListPart] = dict.fromkeys(unnamed, "kit")
    listed, title = parts | picked, rules["title"]
    for copies in _by_card(Cards(listed), rules["excluded"]):
        message = f"{named(copies)} is in no set of {title}."
        yield from _in_each_part(listed, "not in format", "formats.sets", message, copies)
    for copies in _by_card(Cards(listed), rules["banned"]):
        message = f"{named(copies)} is banned in {title}."
        yield from _in_each_part(listed, "banned", "formats.banned", message, copies)
    for only, do in player.game.effects.of_kind(FormatOnly):
        if do.this in parts and only.kind not in rules["kinds"]:
            message = f"{do.this.facts} is only for the {only.kind} format, which {title} is not."
            rule = "formats.card-names-a-format"
            yield from _in_each_part(parts, "not in format", rule, message, [do.this])
    if len(groups := _by_card(Cards(parts), rules["restricted"])) > 1:
        cards = [card for copies in groups for card in copies]
        message = f"{title} allows one restricted card, and the list has {named(cards)}."
        yield from _in_each_part(parts, "restricted", "formats.restricted", message, cards)
    for pair in rules["pairs"]:
        if len(groups := _by_card(Cards(parts), pair)) > 1:
            cards = [card for copies in groups for card in copies]
            message = f"{title} does not allow {named(cards)} in one list."
            yield from _in_each_part(parts, "restricted", "formats.pairs", message, cards)


def _named_aside(player: Player) -> list[Card]:
    refs = named_by_cards(player) if player.aside.without("battlefield") else []
    return [card for card in player.aside if card.facts.original in refs]


def _by_card(cards: Cards, originals: Sequence[str]) -> list[Cards]:
    return [copies for ref in originals if (copies := cards.printed_as(ref))]


def _in_each_part(
    parts: Mapping[Card, ListPart],
    reason: ListReason,
    rule: str,
    message: str,
    cards: Sequence[Card],
) -> Iterator[Violation]:
    for part in dict.fromkeys(parts[card] for card in cards):
        yield Violation(part, reason, rule, message, cards)
