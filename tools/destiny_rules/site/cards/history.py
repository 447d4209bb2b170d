"""How a card's text and facts have changed from edition to edition."""

from dataclasses import dataclass
from itertools import groupby

from destiny_engine import cards
from destiny_engine.editions import editions
from destiny_engine.facts import Facts
from destiny_rules.site.cards.wording import differences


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
        Period(list(names), summary, bool(printed) and summary == printed, differences(then, card))
        for (then, summary), names in groupby(editions(), version)
    ]
