"""The rules for building a deck."""

from collections.abc import Iterator, Sequence

from destiny_engine.core import stats
from destiny_engine.core.abilities import Allowance
from destiny_engine.core.building.allowances import unexcused
from destiny_engine.core.building.team import lacking, mismatches, team_traits
from destiny_engine.core.building.violation import Violation, by_title, named
from destiny_engine.core.do import Do
from destiny_engine.core.selections import Cards
from destiny_engine.core.state import Card, Player
from destiny_engine.facts import DECK_TYPES


def deck_size(player: Player) -> int:
    return player.game.stat(stats.DECK_SIZE, player, 30)


def deck_violations(player: Player) -> Iterator[Violation]:
    deck = player.deck
    if len(deck) != (size := deck_size(player)):
        changers = [do.this for _, do in player.game.effects.under[stats.DECK_SIZE]]
        changers = Cards(changers).of(player)
        because = f" because of {named(changers)}" if changers else ""
        message = f"The deck must have {size} cards{because}, and it has {len(deck)}."
        yield Violation("deck", "size", "deckbuilding.exactly-thirty", message, changers)
    titles = by_title(deck)
    for copies in titles:
        yield from _eligibility(copies)
    allowances = [(a, do) for a, do in player.game.effects.of_kind(Allowance) if do.you is player]
    offenders = _offenders(player, titles)
    left = set(unexcused(offenders, allowances))
    for copies in titles:
        reasons = {"copies"} if _surplus(copies) > 1 else set()
        covering = [
            (each, do)
            for each, do in allowances
            if any(card in offenders and each.fits(do, card) for card in copies)
        ]
        excusable = {reason for each, _ in covering for reason in each.waives}
        for broken in (offenders[card] for card in copies if card in left):
            # Blame what no allowance covers or, if allowances merely ran out or overlap, the rest.
            reasons |= broken - excusable or broken & {"copies"} or broken
        yield from _blamed(copies, reasons, covering)


def _eligibility(copies: Cards) -> Iterator[Violation]:
    if cards := copies.where(lambda card: card.facts.is_back):
        message = f"{named(cards)} is the back of a card, which cannot go in a deck."
        yield Violation("deck", "side", "double-sided.back-not-in-deck", message, cards)
    if cards := copies.where(lambda card: not card.facts.is_back and card.type not in DECK_TYPES):
        message = f"{named(cards)} is a {cards[0].type}, which cannot go in a deck."
        yield Violation("deck", "card type", "deckbuilding.card-types", message, cards)


def _surplus(copies: Cards, count: int | None = None) -> int:
    """By how many the first `count` copies of a title, by default all, are over its limit."""
    counted = copies[:count]
    return len(counted) - counted[-1].game.stat(stats.COPY_LIMIT, counted[-1], 2)


def _offenders(player: Player, titles: list[Cards]) -> dict[Card, set[str]]:
    """The cards that break a rule which an allowance could waive, each with those rules."""
    team = team_traits(player)
    if {"hero", "villain"} <= team and player.game.says("mixed-team-deck", "neither"):
        team -= {"hero", "villain"}
    found: dict[Card, set[str]] = {}
    for copies in titles:
        for count, card in enumerate(copies, 1):
            if broken := {*mismatches(card, team), *["copies"] * (_surplus(copies, count) > 0)}:
                found[card] = broken
    return {card: found[card] for card in player.deck if card in found}


def _blamed(
    copies: Cards, reasons: set[str], covering: Sequence[tuple[Allowance, Do]]
) -> Iterator[Violation]:
    def message(fault: str, reason: str) -> str:
        givers = [do.this for each, do in covering if reason in each.waives]
        more = f" The exception on {named(givers)} does not stretch this far." if givers else ""
        return f"{fault}.{more}"

    if "copies" in reasons:
        most = len(copies) - _surplus(copies)
        fault = f"The deck has {len(copies)} copies of {named(copies)}, and may have {most}"
        yield Violation(
            "deck", "copies", "deckbuilding.two-copies", message(fault, "copies"), copies
        )
    for reason in ("affiliation", "color"):
        if reason in reasons:
            team = team_traits(copies[0].owner)
            first = next((card for card in copies if reason in mismatches(card, team)), copies[0])
            fault = message(lacking(first, reason), reason)
            yield Violation("deck", reason, f"deckbuilding.{reason}", fault, copies)
