"""Which kinds of card each sentence takes, so that completion builds none that is refused."""

import re
from collections.abc import Iterator
from typing import Literal, TypedDict

from destiny_engine import catalogue
from destiny_engine.facts import Facts


class Takes(TypedDict, total=False):
    """What a slot is narrowed to."""

    kinds: list[str]
    """Cards that are any of these, as `kinds_of` has them."""
    adds: Literal["always", "if new"]
    """Whether it takes a card with its number, which adds a copy to the position."""
    words: list[str]


Narrowed = tuple[list[str], dict[int, Takes]]
"""A wording's parts, and by index what some of them take."""

_HOSTS = ["character", "support"]
_STANDING = [*_HOSTS, "plot"]
_ATTACHED = ["upgrade", "downgrade"]
_LASTING = [*_STANDING, *_ATTACHED, "battlefield"]
_IN_DECKS = ["event", "support", *_ATTACHED]

_SLOTS: dict[str, dict[str, Takes]] = {
    "given": {
        r"^\{player\} has \*": {"kinds": _STANDING, "adds": "always"},
        r"^\* is attached": {"kinds": _ATTACHED, "adds": "always"},
        r"attached to \*": {"kinds": _HOSTS},
        r"battlefield is \*": {"kinds": ["battlefield"], "adds": "always"},
        r"brings \*|^\* is under": {"adds": "always"},
        r"(holds( only)?|deck is|with) \*|^\* is in .*pile": {"kinds": _IN_DECKS, "adds": "always"},
        r"^\* has .* on its back": {"kinds": ["several backs"]},
        r"\* on its back": {"kinds": ["one of several backs"], "adds": "always"},
        r"^\* is piloting": {"kinds": ["character"]},
        r"is piloting \*": {"kinds": ["support"]},
        r"^\* has |(under|on|for|controls) \*": {"kinds": _LASTING},
    },
    "when": {
        r"plays \*|discards \*": {"kinds": _IN_DECKS},
        r"activates \*|plays \{card\} on \*": {"kinds": _HOSTS},
        r"replacing \*": {"kinds": ["upgrade"]},
    },
    "then": {
        r"battlefield is \*": {"kinds": ["battlefield"]},
    },
}
"""By phase. Each pattern is tried on the wording, with a star for the slot in question."""

_DIE_PLACES = ["on its card", "on their cards", "set aside", "out of the game"]
_MARKED: list[tuple[str, Takes, list[str]]] = [
    ("{cards}", {"kinds": _LASTING}, ["exhausted", "ready", "face down"]),
    ("{cards}", {"kinds": ["character"]}, ["detected"]),
]
_STATES: dict[str, list[tuple[str, Takes, list[str]]]] = {
    "given": [
        ("{cards}", {"kinds": ["character"], "adds": "if new"}, ["defeated"]),
        *_MARKED,
        ("{cards}", {"adds": "if new"}, ["set aside"]),
        ("{cards}", {}, ["out of the game"]),
        ("{dice}", {}, _DIE_PLACES),
    ],
    "given not": [("{cards}", {"kinds": ["character"]}, ["defeated"]), *_MARKED],
    "then": [
        ("{cards}", {"kinds": ["character"]}, ["defeated"]),
        *_MARKED,
        ("{cards}", {}, ["in play", "set aside", "out of the game"]),
        ("{cards}", {"kinds": ["two faces"]}, ["flipped"]),
        ("{dice}", {}, [*_DIE_PLACES, "in play"]),
    ],
}
"""Each subject, and the states that it can be in."""


def narrowed(parts: list[str], phase: str) -> Iterator[Narrowed]:
    if parts[-1] == "{state}":
        is_denied = phase == "given" and "not" in parts[1]
        for subject, takes, words in _STATES["given not" if is_denied else phase]:
            yield [subject, *parts[1:]], {0: takes, len(parts) - 1: {"words": words}}
        return
    found: dict[int, Takes] = {}
    for index in (n for n, part in enumerate(parts) if part.startswith("{card")):
        starred = "".join([*parts[:index], "*", *parts[index + 1 :]])
        fitting = (takes for each, takes in _SLOTS[phase].items() if re.search(each, starred))
        if narrower := next(fitting, None):
            found[index] = narrower
    yield parts, found


def kinds_of(card: Facts) -> list[str]:
    """Beyond its type."""
    faces = catalogue.faces(card)
    kinds = {
        "elite": card.type == "character" and len(card.points) > 1,
        "two faces": bool(faces),
        "several backs": len(card.backs) > 1,
        "one of several backs": any(
            card.ref in each.backs and len(each.backs) > 1 for each in faces
        ),
    }
    return [kind for kind, holds in kinds.items() if holds]
