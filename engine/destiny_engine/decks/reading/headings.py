"""The lines of a typed list that are not cards."""

import re
from dataclasses import dataclass

from destiny_engine.decks.reading.listing import TEAM_TYPES
from destiny_engine.facts import AFFILIATIONS, CARD_TYPES, COLORS, DECK_TYPES, SUBTYPES, title_key


@dataclass(frozen=True)
class Heading:
    types: tuple[str, ...] = ()
    """The types of card that it announces, if it says."""
    aside: bool = False


_ASIDE = "aside setaside setasidezone side sideboard sidedeck sb maybeboard outsidethedeck"
_DECK = "deck main maindeck mainboard drawdeck"
_OTHER = "card list decklist dice other misc mitigation removal abilities grey rogue force"
_KNOWN: dict[str, Heading] = {
    **dict.fromkeys(
        map(title_key, (*_OTHER.split(), *SUBTYPES, *COLORS, *AFFILIATIONS)), Heading()
    ),
    **{kind: Heading((kind,)) for kind in CARD_TYPES},
    **dict.fromkeys(("team", "char", "squad"), Heading(TEAM_TYPES)),
    "bf": Heading(("battlefield",)),
    **dict.fromkeys(_DECK.split(), Heading(DECK_TYPES)),
    **dict.fromkeys(_ASIDE.split(), Heading(aside=True)),
}
_FACTIONS = ("command", "general")
"""Headings only beside another, since each is also a card."""

_UNIT = r"(?:cards?|dice|die|points?|pts?|total)"
_TALLY = re.compile(
    rf"[ :-]*[(\[]?(?<!\w)x?(\d+)(?:/\d+)? ?({_UNIT})?(?:[, /]+\d+ ?{_UNIT})*[)\]]?:?$", re.I
)
_LEADING_TALLY = re.compile(r"^\d+x? ")


def known(text: str) -> Heading | None:
    """A heading in the usual words, such as `Upgrades (10)` or `Characters & plot`."""
    words = without_tally(text)[0]
    if not words:
        return Heading() if re.search(_UNIT, text, re.I) else None
    words, tallied = _LEADING_TALLY.subn("", words)
    parts = [title_key(part) for part in re.split(r"[/&+,]| and ", words, flags=re.I)]
    found = [_one(part) for part in parts if len(parts) == 1 or part not in _FACTIONS]
    headings = [each for each in found if each]
    if len(headings) < len(found):
        return None
    types = tuple(kind for each in headings for kind in each.types)
    # `10 Upgrades` is a heading, but `2 Troopers` may be meant for cards.
    if tallied and not types and not any(each.aside for each in headings):
        return None
    return Heading(types, any(each.aside for each in headings))


def without_tally(text: str) -> tuple[str, bool]:
    """The words before any total, and whether that total is not like a count of copies."""
    if found := _TALLY.search(text):
        return text[: found.start()], bool(found[2]) or int(found[1]) > 3
    return text, False


def _one(key: str) -> Heading | None:
    forms = key, key.removesuffix("s"), key.removesuffix("es"), key.removesuffix("cards")
    return next((_KNOWN[form] for form in forms if form in _KNOWN), None)
