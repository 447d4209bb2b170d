"""A card's facts, to and from the form in which a request carries them."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, cast

from destiny_engine import catalogue
from destiny_engine.facts import Facts, Side, Subtype

if TYPE_CHECKING:
    from destiny_engine.protocol.messages import CardFacts, TextChoice


@cache
def as_message(facts: Facts, text: TextChoice = "current") -> CardFacts:
    """For a card of the catalogue. Every request shares the result, so do not change it."""
    return {
        "title": facts.title,
        "subtitle": facts.subtitle,
        "type": facts.type,
        "affiliation": facts.affiliation,
        "color": facts.color,
        "rarity": facts.rarity,
        "unique": facts.unique,
        "cost": facts.cost,
        "health": facts.health,
        "parallel_die": facts.parallel_die,
        "reprint_of": facts.reprint_of,
        "subtypes": list(facts.subtypes),
        "points": list(facts.points),
        "sides": [side.as_json() for side in facts.sides],
        "text": text,
    }


def from_message(ref: str, sent: CardFacts) -> Facts:
    """The facts as they were sent. The catalogue adds only which text goes with the ref."""
    known = catalogue.find(ref)
    if known and as_message(known, sent["text"]) == sent:
        return known
    return Facts(
        ref,
        sent["title"],
        sent["type"],
        sent["affiliation"],
        sent["color"],
        sent["rarity"],
        unique=sent["unique"],
        subtitle=sent["subtitle"],
        # A subtype that we have not heard of is harmless: no ability asks for it.
        subtypes=cast(tuple[Subtype, ...], tuple(sent["subtypes"])),
        cost=sent["cost"],
        health=sent["health"],
        points=tuple(sent["points"]),
        sides=tuple(Side(**side) for side in sent["sides"]),
        parallel_die=sent["parallel_die"],
        reprint_of=known.reprint_of if known else sent["reprint_of"],
        textless=bool(known and known.textless),
    )
