"""What the readers make of a list."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import Self

from destiny_engine.decks.formats import formats
from destiny_engine.decks.reading import limits
from destiny_engine.decks.reading.problems import Problem, quoted
from destiny_engine.facts import CardType, Facts

TEAM_TYPES: tuple[CardType, ...] = ("character", "plot")


@dataclass(frozen=True)
class Copies:
    """Some copies of one card."""

    card: Facts
    dice: tuple[int, ...]
    """For each copy, which of its point values is paid: 2 for elite, and otherwise usually 1."""

    def written(
        self, name: str | None = None, *, always_count: bool = False, mark: str = ""
    ) -> str:
        """As one typed line that leaves no doubt."""
        card = self.card
        name = name or f"{full_title(card)} ({card.ref})"
        parts = []
        for dice, group in groupby(self.dice):
            one = {1: name, 2: f"elite {name}"}.get(dice, f"{name} ({dice} dice)")
            count = len(list(group))
            alone = f"1x {one}" if always_count else one
            if count == 1 or (dice == 1 and count_may_mean_dice(card, count)):
                parts += [alone] * count
            elif dice > 2:
                parts.append(f"{count}x {name} ({count * dice} dice)")
            else:
                parts.append(f"{count}x {one}")
        return " / ".join(part + mark for part in parts) or f"0x {name}"


class Doubt(Exception):
    """An entry that cannot be read. Its reader knows where it is, and how to write each option."""

    def __init__(self, message: str, options: Iterable[Copies] = ()) -> None:
        self.message = message
        self.options = tuple(options)


@dataclass
class Listing:
    line: int
    """The line on which it starts."""
    name: str | None = None
    format: str | None = None
    brought: list[Copies] = field(default_factory=list)
    aside: list[Copies] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    format_problems: list[Problem] = field(default_factory=list)
    """Kept apart, since they do not matter to someone who chooses the format."""

    @classmethod
    def refused(cls, line: int, message: str) -> Self:
        return cls(line, problems=[Problem(line, "", message)])

    @classmethod
    def too_long(cls, line: int) -> Self:
        return cls.refused(line, f"The list has more than {limits.ENTRIES} entries.")

    def add(self, copies: Copies, *, aside: bool = False) -> None:
        if copies.dice:
            (self.aside if aside else self.brought).append(copies)

    def doubt_format(self, line: int, text: str, name: str) -> None:
        known = ", ".join(each.title for each in formats().values())
        message = f"No format is called {quoted(name)}. The formats are {known}."
        self.format_problems.append(Problem(line, text, message))

    def finished(self) -> Self:
        cards = sum(len(each.dice) for each in (*self.brought, *self.aside))
        if not (cards or self.problems):
            self.problems.append(Problem(self.line, "", "The list names no cards."))
        elif cards > limits.CARDS:
            message = f"The list has more than {limits.CARDS} cards."
            self.problems.append(Problem(self.line, "", message))
        return self


def full_title(card: Facts) -> str:
    return f"{card.title}, {card.subtitle}" if card.subtitle else card.title


def can_be_elite(card: Facts) -> bool:
    return len(card.points) > 1


def count_may_mean_dice(card: Facts, count: int) -> bool:
    """Whether a typed `2x` may be the databases' way to say elite, as a team holds only one."""
    return (card.unique or card.type == "plot") and 1 < count <= len(card.points)
