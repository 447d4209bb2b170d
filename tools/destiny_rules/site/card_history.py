"""How a card's text and facts have changed from edition to edition."""

from dataclasses import dataclass
from itertools import groupby

from destiny_engine import cards
from destiny_engine.editions import editions
from destiny_engine.facts import Facts


@dataclass
class Period:
    """A run of editions in which a card stayed the same."""

    editions: list[str]
    summary: str | None
    is_as_printed: bool
    differences: list[str]
    """Each fact that was not as it is today, in words."""


def history(card: Facts) -> list[Period]:
    """Oldest first, through every edition."""

    def version(name: str) -> tuple[Facts, str | None]:
        edition = editions()[name]
        return edition.facts(card), cards.text(card, edition).summary if cards.knows(card) else None

    printed = cards.printed_summary(card.ref)
    return [
        Period(list(names), summary, bool(printed) and summary == printed, _differences(then, card))
        for (then, summary), names in groupby(editions(), version)
    ]


def _differences(then: Facts, today: Facts) -> list[str]:
    return [old for old, new in zip(_in_words(then), _in_words(today), strict=True) if old != new]


def _in_words(card: Facts) -> list[str]:
    numbers = {"cost": card.cost, "health": card.health}
    return [
        f"subtitle {card.subtitle}" if card.subtitle else "no subtitle",
        card.affiliation,
        card.color.title(),
        "unique" if card.unique else "non-unique",
        f"subtypes {', '.join(card.subtypes)}" if card.subtypes else "no subtype",
        *(f"no {name}" if n is None else f"{name} {n}" for name, n in numbers.items()),
        f"points {'/'.join(map(str, card.points))}",
        f"sides {', '.join(map(str, card.sides))}",
    ]
