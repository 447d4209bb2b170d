"""What might mend a faulty step. These are guesses: whoever offers one tries it first."""

from dataclasses import dataclass
from typing import TypeAlias

from destiny_engine.facts import Facts


@dataclass(frozen=True)
class Reword:
    """Another step in its place, or several with a line each."""

    text: str


@dataclass(frozen=True)
class Swap:
    """Other words for some of the step's, which a regular expression finds in any case."""

    pattern: str
    words: str


@dataclass(frozen=True)
class Rename:
    """Another name for the card or die that the step calls by this title."""

    title: str
    name: str
    is_die: bool = False


@dataclass(frozen=True)
class Number:
    """The number of this card after its title, in place of any other."""

    card: Facts


@dataclass(frozen=True)
class Bring:
    """A Given that puts this card where the step needs it."""

    card: Facts
    player: int | None = None


@dataclass(frozen=True)
class Rehome:
    """This card taken out of the step that introduces it, and put where one of its type can be."""

    card: Facts
    player: int


@dataclass(frozen=True)
class Omit:
    """This title taken out of the step's list."""

    title: str


@dataclass(frozen=True)
class Prepare:
    """A Given above all others."""

    text: str


@dataclass(frozen=True)
class Promote:
    """This character made elite, in the step that introduces it."""

    card: Facts


Remedy: TypeAlias = Promote | Reword | Swap | Rename | Number | Bring | Rehome | Omit | Prepare
