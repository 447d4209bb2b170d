"""A verdict on a list, in sentences."""

from destiny_engine import catalogue
from destiny_engine.decks.deck import Member
from destiny_engine.decks.formats import formats
from destiny_rules.decks.checking import ReadList

_DICE = {2: "elite ", 3: "three-dice "}


def headline(checked: ReadList) -> str:
    word, in_format = checked.verdict.capitalize(), checked.ruling.format
    return f"{word} in {in_format.title}" if in_format else f"{word} by the rulebook"


def notes(checked: ReadList) -> list[str]:
    """What the verdict rests on, and what it does not cover."""
    deck, ruling = checked.deck, checked.ruling
    said = []
    if in_format := ruling.format:
        said.append(f"The points, sets and bans are those of {in_format.as_of}.")
        if deck.format not in (None, in_format.name):
            said.append(f"The list itself says that it is for {formats()[deck.format].title}.")
    else:
        titles = ", ".join(each.title for each in checked.legal_in)
        said.append("It was checked at printed points, and against no format.")
        said.append(f"It is legal in: {titles}." if titles else "It is legal in no format.")
    if ruling.aside:
        cards = ", ".join(str(catalogue.facts(ref)) for ref in ruling.aside)
        said.append(f"Taken to be set aside for a card's ability, and not in the deck: {cards}.")
    return said


def member_name(member: Member) -> str:
    return f"{_DICE.get(member.dice, '')}{catalogue.facts(member.ref)}"
