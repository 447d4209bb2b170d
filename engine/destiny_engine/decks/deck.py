"""What a player brings to a game, as a plain value."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from typing import Self

from destiny_engine import catalogue
from destiny_engine.decks.formats import formats
from destiny_engine.decks.reading import read_lists
from destiny_engine.decks.reading.listing import TEAM_TYPES, Copies, Listing
from destiny_engine.decks.reading.problems import Candidate, Problem, Unreadable, one_line
from destiny_engine.facts import DECK_TYPES

__all__ = ["Candidate", "Deck", "Member", "Problem", "Unreadable"]


@dataclass(frozen=True)
class Member:
    """A character or plot on a team."""

    ref: str
    dice: int = 1
    """Which of its point values is paid: 2 for elite. It is 1 even for a card with no die."""


@dataclass(frozen=True)
class Deck:
    """A list as it was written, legal or not. Each copy of a card has an item of its own."""

    team: tuple[Member, ...] = ()
    cards: tuple[str, ...] = ()
    """Refs of the events, upgrades, downgrades and supports."""
    battlefields: tuple[str, ...] = ()
    aside: tuple[str, ...] = ()
    """Refs of any cards that the list says are brought set aside."""
    name: str | None = None
    format: str | None = None
    """The name of the format that the list says it is for."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read one list in any form, or raise `Unreadable` with all that is wrong with it.

        The cards come in order of set and number, with plots after characters, so the same list
        gives an equal deck however it was laid out.
        """
        first, *others = islice(read_lists(text), 2)
        problems = first.problems + first.format_problems
        for other in others:
            message = "The text goes on after its first list. Give one list at a time."
            problems.append(Problem(other.line, "", message))
        if problems:
            raise Unreadable(problems)
        return cls._of(first)

    @classmethod
    def parse_all(
        cls, text: str, *, any_format: bool = False
    ) -> Iterator[tuple[int, Self | Unreadable]]:
        """Each list in a text: the line on which it starts, and its deck or what is wrong.

        With `any_format`, a list that names an unknown format is read as one that names none.
        """
        for each in read_lists(text):
            problems = each.problems + ([] if any_format else each.format_problems)
            yield each.line, Unreadable(problems) if problems else cls._of(each)

    def as_text(self) -> str:
        """The list as a person might type it. `parse` reads it back, with the cards in order."""
        labels = [f"Name: {one_line(self.name)}"] if self.name else []
        if self.format:
            known = formats().get(self.format)
            labels.append(f"Format: {known.title if known else self.format}")
        blocks = [
            labels,
            _lines(self.team),
            _lines(map(Member, self.battlefields)),
            _lines(map(Member, self.cards)),
            ["Set aside:", *_lines(map(Member, self.aside))] if self.aside else [],
        ]
        return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"

    @classmethod
    def _of(cls, listing: Listing) -> Self:
        team = [
            Member(each.card.ref, dice)
            for each in listing.brought
            if each.card.type in TEAM_TYPES
            for dice in each.dice
        ]
        return cls(
            team=tuple(sorted(team, key=_team_order)),
            cards=_refs(each for each in listing.brought if each.card.type in DECK_TYPES),
            battlefields=_refs(each for each in listing.brought if each.card.type == "battlefield"),
            aside=_refs(listing.aside),
            name=listing.name,
            format=listing.format,
        )


def _team_order(member: Member) -> tuple[bool, tuple[int, int, str], int]:
    is_plot = catalogue.facts(member.ref).type == "plot"
    return is_plot, catalogue.collector_order(member.ref), -member.dice


def _refs(entries: Iterable[Copies]) -> tuple[str, ...]:
    ordered = sorted(entries, key=lambda each: catalogue.collector_order(each.card.ref))
    return tuple(each.card.ref for each in ordered for _ in each.dice)


def _lines(members: Iterable[Member]) -> list[str]:
    return [
        Copies(catalogue.facts(ref), tuple(each.dice for each in copies)).written()
        for ref, copies in groupby(members, key=lambda each: each.ref)
    ]
