"""From what a judge was handed to a verdict on each list in it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from destiny_engine.decks.deck import Deck, Unreadable
from destiny_engine.decks.formats import Format, formats
from destiny_engine.decks.legality import Ruling, check, legal_formats
from destiny_engine.decks.reading.problems import Problem
from destiny_engine.decoding import NotText, decode

MOST_BYTES = 10_000_000

Verdict = Literal["legal", "illegal", "unreadable"]


@dataclass
class ReadList:
    source: str
    """Its file, with its line if the file holds several lists."""
    deck: Deck
    ruling: Ruling
    file: str

    @property
    def verdict(self) -> Verdict:
        return "legal" if self.ruling.legal else "illegal"

    @cached_property
    def legal_in(self) -> list[Format]:
        return legal_formats(self.deck)


@dataclass
class UnreadList:
    source: str
    file: str
    problems: tuple[Problem, ...]
    verdict: Verdict = "unreadable"


Checked = ReadList | UnreadList


def check_bytes(data: bytes, file: str, deck_format: Format | None) -> list[Checked]:
    if len(data) > MOST_BYTES:
        return [unread(file, f"A file holds at most {MOST_BYTES:,} bytes. Split it.")]
    try:
        return check_text(decode(data), file, deck_format)
    except NotText as error:
        return [unread(file, str(error), error.line)]


def check_text(text: str, file: str, deck_format: Format | None) -> list[Checked]:
    """With no format given, each list is checked in the one that it names, if any."""
    lists = list(Deck.parse_all(text, any_format=deck_format is not None))
    checked: list[Checked] = []
    for line, deck in lists:
        source = f"{file}:{line}" if len(lists) > 1 else file
        if isinstance(deck, Unreadable):
            checked.append(UnreadList(source, file, deck.problems))
        else:
            in_format = deck_format or formats().get(deck.format or "")
            checked.append(ReadList(source, deck, check(deck, in_format), file))
    return checked


def unread(file: str, message: str, line: int = 1) -> UnreadList:
    return UnreadList(file, file, (Problem(line, "", message),))
