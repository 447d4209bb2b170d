"""What each card does. Each set's definitions are a package, loaded when first needed.

A set has a module for each card type, in number order, with a card's back beside its front.
A set with fifty events or more splits them by affiliation. They are written in the card
language, `destiny_engine.dsl`.
"""

import importlib
import pkgutil
from functools import cache
from importlib.util import find_spec

from destiny_engine import catalogue
from destiny_engine.core.abilities import Text
from destiny_engine.dsl import Definition
from destiny_engine.editions import Edition, newest
from destiny_engine.facts import Facts

BLANK = Text("No abilities.")


class Unsupported(LookupError):
    """The engine does not play this card, and will not treat it as a blank."""

    def __init__(self, ref: str) -> None:
        super().__init__(f"the engine does not play {ref}")
        self.ref = ref


def text(facts: Facts, edition: Edition | None = None, *, as_printed: bool = False) -> Text:
    """A card's text in an edition, by default the newest, or as it was before any erratum."""
    edition, texts = edition or newest(), _texts_of(facts)
    if as_printed or facts.original not in edition.errata:
        for each in texts:
            if each.is_printed:
                return each.text
    if former := edition.pick({each.until: each.text for each in texts if each.until}):
        return former
    if today := _today(facts):
        return today
    raise Unsupported(facts.ref)


def knows(facts: Facts) -> bool:
    """Whether the engine can play this card's text."""
    return _today(facts) is not None


def summary(ref: str) -> str | None:
    """What the card does, in our own words, if the engine plays it."""
    facts = catalogue.find(ref)
    today = _today(facts) if facts else None
    return today.summary if today else None


def printed_summary(ref: str) -> str | None:
    """What the card did before its erratum, where that is known."""
    facts = catalogue.find(ref)
    texts = _texts_of(facts) if facts else []
    return next((each.text.summary for each in texts if each.is_printed), None)


def is_played(ref: str) -> bool:
    return summary(ref) is not None


def _today(facts: Facts) -> Text | None:
    for each in _texts_of(facts):
        if not (each.is_printed or each.until):
            return each.text
    return BLANK if facts.textless else None


def _texts_of(facts: Facts) -> list[Definition]:
    return _definitions(facts.original.partition(" ")[0]).get(facts.original, [])


@cache
def _definitions(set_code: str) -> dict[str, list[Definition]]:
    package = f"{__name__}.{set_code.lower()}"
    if set_code not in catalogue.sets() or not find_spec(package):
        return {}
    found: dict[str, list[Definition]] = {}
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        for each in vars(importlib.import_module(f"{package}.{module.name}")).values():
            if isinstance(each, Definition):
                found.setdefault(each.ref, []).append(each)
    return found
