"""A card's text, today and in earlier editions."""

from dataclasses import dataclass, replace

from destiny_engine.core.abilities import Ability, Text


@dataclass(frozen=True)
class Definition:
    """One text of one card. As a decorator, it adds the ability below it as the last."""

    ref: str
    text: Text
    is_printed: bool = False
    until: str | None = None
    """For a former text, the last edition that has it."""

    def __call__(self, ability: Ability) -> "Definition":
        return replace(self, text=Text(self.text.summary, (*self.text.abilities, ability)))


def card(ref: str, summary: str, *abilities: Ability) -> Definition:
    """Define a card, and with it every reprint, as it reads today. Abilities go in text order."""
    return Definition(ref, Text(summary, abilities))


def printed(ref: str, summary: str, *abilities: Ability) -> Definition:
    """Define a card as it was printed. That holds in the editions that list no erratum for it."""
    return Definition(ref, Text(summary, abilities), is_printed=True)


def formerly(ref: str, summary: str, *abilities: Ability, until: str) -> Definition:
    """Define a card as it read up to and including an edition. A card may have any number."""
    return Definition(ref, Text(summary, abilities), until=until)
