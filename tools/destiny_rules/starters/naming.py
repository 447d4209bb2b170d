"""Which card an author means, and names for its files."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass

from destiny_engine import catalogue
from destiny_engine.facts import Facts, title_key
from destiny_steps.faults import nearest
from destiny_steps.language.titles import (
    by_title,
    card_ref,
    no_such_card,
    no_such_number,
    offered,
    plain,
    slug,
)

_TITLE_AND_NUMBER = re.compile(r"(.*?) ?\(([^()]*)\)")
_NUMBER = re.compile(r"[a-z]{2,4}\d?[ #_-]*\d+[a-z]?")
_LONGEST_NAME = 60
_LONGEST_CARD = 200


class CannotStart(ValueError):
    pass


@dataclass(frozen=True)
class NamedCard:
    ref: str
    title: str | None
    """Unknown if the catalogue lacks the card and the author gave only its number."""
    facts: Facts | None


def named_card(text: str) -> NamedCard:
    """From `AW 164`, `aw164`, `Hunker Down (AW 164)`, `hunker down` or a title and subtitle."""
    text = " ".join(text.split())[:_LONGEST_CARD]
    both = _TITLE_AND_NUMBER.fullmatch(text)
    title, number = (both[1], both[2]) if both else ("", text)
    if ref := card_ref(number):
        return _by_number(ref, title)
    if title_key(text) not in by_title() and _NUMBER.fullmatch(plain(number)):
        raise CannotStart(no_such_number(number))
    facts = _by_title(text)
    return NamedCard(facts.ref, facts.title, facts)


def _by_number(ref: str, title: str) -> NamedCard:
    facts = catalogue.find(ref)
    if not facts:
        if problem := no_such_card(ref):
            raise CannotStart(problem)
        return NamedCard(ref, title or None, None)
    if title and title_key(title) != title_key(facts.title):
        raise CannotStart(f"The title and number disagree: {ref} is {facts.title}.")
    return NamedCard(ref, facts.title, facts)


def _by_title(text: str) -> Facts:
    key = title_key(text)
    cards = by_title().get(key) or [
        card for card in catalogue.cards() if title_key(f"{card.title} {card.subtitle}") == key
    ]
    originals = [card for card in cards if not card.reprint_of] or cards
    if len(originals) == 1:
        return originals[0]
    if originals:
        choices = "".join(f"\n  {c.ref}: {c.title}, {c.subtitle or c.type}" for c in originals)
        raise CannotStart(f"Several cards have that title. Give one of these numbers:{choices}")
    near = nearest(key, by_title(), 0.75)
    hint = f" Did you mean {' or '.join(map(str, offered(by_title()[near])))}?" if near else ""
    raise CannotStart(
        f"No card is titled '{text}'.{hint} "
        "For a card of a new set, give its number too, as in 'Its Title (SET 37)'."
    )


def file_stem(text: str) -> str:
    """Whole words in ASCII, joined by hyphens, and short enough for a file's name or an id."""
    letters = "-".join(re.findall(r"[a-z0-9]+", slug(text)))
    return f"{letters}-"[: _LONGEST_NAME + 1].rpartition("-")[0]


def title_stem(title: str) -> str:
    """Its `file_stem`, and a digest if that drops words, so that other titles get other names."""
    stem = file_stem(title)
    if stem and stem == slug(title):
        return stem
    whole = unicodedata.normalize("NFKC", title).casefold().encode(errors="replace")
    return "-".join(filter(None, [stem, hashlib.sha256(whole).hexdigest()[:8]]))
