"""The parts of a description that give an entry's headline and answer for named editions."""

import re
from dataclasses import dataclass

from destiny_engine.editions import editions
from destiny_rules.rulebook.links import split_sources

# An edition's name has a hyphen or a digit, which leaves "Rule in short:" as the prose that it is.
_NAME = r"[a-z]+[-\d][\w.-]*"
HEADING = re.compile(
    rf"^ *Rule (?i:(in|since|until) ({_NAME}(?:(?:,| and|, and) {_NAME})*)) ?:(.*)$", re.MULTILINE
)
SAME = "the same"
"""In place of a headline, it says that the entry's own headline and answer hold there too."""


@dataclass(frozen=True)
class Variant:
    """A line such as `Rule until ffg-1.7: A headline`, and the answer below it."""

    offset: int
    """Where it starts in the description."""
    editions: list[str]
    title: str
    text: str

    @property
    def is_same(self) -> bool:
        return self.title.lower().rstrip(".") == SAME


def names_in(heading: re.Match[str]) -> list[str]:
    return re.findall(_NAME, heading[2].lower())


def split_variants(description: str) -> tuple[str, list[Variant]]:
    """The main answer and each variant, less citations. A line that names no edition is prose."""
    headings = [each for each in HEADING.finditer(description) if editions_of(each)]
    ends = [*(each.start() for each in headings), len(description)]
    variants = [
        Variant(
            each.start(),
            editions_of(each),
            each[3].strip(),
            split_sources(description[each.end() : end])[0],
        )
        for each, end in zip(headings, ends[1:], strict=True)
    ]
    return split_sources(description[: ends[0]])[0], variants


def editions_of(heading: re.Match[str]) -> list[str]:
    """Empty if it names an edition that does not exist, or several with `since` or `until`."""
    every, names, scope = list(editions()), names_in(heading), heading[1].lower()
    if not set(names) <= set(every) or (scope != "in" and len(names) > 1):
        return []
    if scope == "in":
        return [name for name in every if name in names]
    place = every.index(names[0])
    return every[place:] if scope == "since" else every[: place + 1]
