"""A verdict on a list, in sentences."""

from collections import Counter
from collections.abc import Iterable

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
    return said + _aside_notes(checked)


def _aside_notes(checked: ReadList) -> list[str]:
    deck, ruling = checked.deck, checked.ruling
    said = []
    if deck.aside:
        said.append(f"Listed as set aside, and not in the deck: {_named(deck.aside)}.")
    if ruling.aside:
        cards = _named(ruling.aside)
        said.append(f"Taken to be set aside for a card's ability, and not in the deck: {cards}.")
    if ruling.unsure:
        said.append(
            f"Check by hand that a card in the list names {_named(ruling.unsure)}. The format "
            "allows that set aside only if one does, and the engine lacks some of their texts."
        )
    is_too_big = len(deck.cards) > 30 and any(each.reason == "size" for each in ruling.faults)
    if is_too_big and not deck.aside:
        said.append("Any cards that are brought set aside belong under a line 'Set aside:'.")
    return said


def _named(refs: Iterable[str]) -> str:
    counts = Counter(refs).items()
    return ", ".join(f"{f'{n}x ' * (n > 1)}{catalogue.facts(ref)}" for ref, n in counts)


def member_name(member: Member) -> str:
    return f"{_DICE.get(member.dice, '')}{catalogue.facts(member.ref)}"
