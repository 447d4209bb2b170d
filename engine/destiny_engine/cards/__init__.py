"""What each card does. Each set's definitions are a package, loaded when first needed.

A set has a module for each card type, in number order, with a card's back beside its front.
Awakenings has so many events that they are split by affiliation. What the sets share is in `kit`
(the kinds of ability), `when` (trigger conditions), `phrases` (parts of effects) and `idioms`
(whole abilities).
"""

import importlib
import pkgutil
from functools import cache
from importlib.util import find_spec

from destiny_engine import catalogue
from destiny_engine.cards.kit import Definition
from destiny_engine.core.abilities import Text
from destiny_engine.editions import Edition
from destiny_engine.facts import Facts

BLANK = Text("No abilities.")


class Unsupported(LookupError):
    """The engine does not play this card, and will not treat it as a blank."""

    def __init__(self, ref: str) -> None:
        super().__init__(f"the engine does not play {ref}")
        self.ref = ref


def text(facts: Facts, edition: Edition | None = None, *, as_printed: bool = False) -> Text:
    """A card's text today or, given an edition that lacks its erratum, as it was printed."""
    original = facts.original
    definitions = _definitions(original.partition(" ")[0])
    as_printed = as_printed or (edition is not None and original not in edition.errata)
    found = (as_printed and definitions.get((original, True))) or definitions.get((original, False))
    if found:
        return found
    if facts.textless:
        return BLANK
    raise Unsupported(facts.ref)


def summary(ref: str) -> str | None:
    """What the card does, in our own words, if the engine plays it."""
    facts = catalogue.find(ref)
    try:
        return text(facts).summary if facts else None
    except Unsupported:
        return None


def printed_summary(ref: str) -> str | None:
    """What the card did before its erratum, where that is known."""
    facts = catalogue.find(ref)
    found = facts and _definitions(facts.original.partition(" ")[0]).get((facts.original, True))
    return found.summary if found else None


def knows(facts: Facts) -> bool:
    """Whether the engine can play this card's text."""
    return facts.textless or (facts.original, False) in _definitions(
        facts.original.partition(" ")[0]
    )


def is_played(ref: str) -> bool:
    return summary(ref) is not None


@cache
def _definitions(set_code: str) -> dict[tuple[str, bool], Text]:
    package = f"{__name__}.{set_code.lower()}"
    if set_code not in catalogue.sets() or not find_spec(package):
        return {}
    names = [each.name for each in pkgutil.iter_modules(importlib.import_module(package).__path__)]
    return {
        (each.ref, each.is_printed): each.text
        for name in names
        for each in vars(importlib.import_module(f"{package}.{name}")).values()
        if isinstance(each, Definition)
    }
