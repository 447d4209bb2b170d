"""Finding the card titles in a step.

Titles hold words such as "and", "on" and "for", so they are swapped for numbered marks like `<0>`
before a step is matched against the sentences.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from destiny_engine import catalogue
from destiny_engine.facts import Facts
from destiny_steps.faults import AwaitedCard, StepError, suggestion

_QUOTES = str.maketrans("\u2018\u2019\u02bc`\u00b4\u201c\u201d\u2010\u2011\u2013", "'''''\"\"---")
_NUMBER = re.compile(r" ?\( ?([a-z]+\d? ?\d{1,6}[a-z]?) ?\)")
_GLOSS = re.compile(r"(?<=option) ?\([^()]*\)")
_QUOTED_END = re.compile(r'(?<=titled) ".*"\.?$')


@dataclass(frozen=True)
class Mention:
    key: str
    """The title, reduced to its letters and digits."""
    facts: Facts | None
    """The card, if its number was given."""


def plain(text: str) -> str:
    """Text with the differences of case, accents, quotes and spacing taken out."""
    decomposed = unicodedata.normalize("NFKD", text.translate(_QUOTES))
    kept = "".join(c for c in decomposed if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(kept.lower().split())


@cache
def title_key(title: str) -> str:
    return re.sub(r"\W", "", plain(title))


def numbered_cards(text: str) -> list[Facts]:
    """The catalogue's cards that a step names by number, with their other faces."""
    refs = (catalogue.parse_ref(number) for number in _NUMBER.findall(plain(text)))
    cards = [card for ref in refs if ref and (card := catalogue.find(ref))]
    return [face for card in cards for face in (card, *catalogue.faces(card))]


def mark_titles(text: str, known: Iterable[str]) -> tuple[str, list[Mention]]:
    """A step in plain form with its titles marked, and what each mark stands for."""
    text = _GLOSS.sub("", plain(text)).replace("<", "(").replace(">", ")")
    quoted = _QUOTED_END.search(text)
    text, tail = (text[: quoted.start()], quoted[0]) if quoted else (text, "")
    mentions: list[Mention] = []

    def mark(title: str, facts: Facts | None = None) -> str:
        mentions.append(Mention(title_key(title), facts))
        return f"<{len(mentions) - 1}>"

    while found := _NUMBER.search(text):
        facts, start = _card_before(text[: found.start()], found[1])
        text = text[:start] + mark(facts.title, facts) + text[found.end() :]
    for title in sorted(known, key=len, reverse=True):
        while found := _pattern(title).search(text):
            text = text[: found.start()] + mark(title) + text[found.end() :]
    return (text + tail).rstrip(". ").replace(" ,", ","), mentions


@cache
def _pattern(title: str, at_end: bool = False) -> re.Pattern[str]:
    """Matches a title whatever its inner punctuation."""
    text = plain(title)
    words = r"[^\w<>]{0,3}".join(re.findall(r"\w+", text))
    ending = re.escape(re.sub(r".*\w", "", text))
    return re.compile(rf"(?<![\w<]){words}(?![\w>])(?:{ending})?" + "$" * at_end)


def _card_before(text: str, number: str) -> tuple[Facts, int]:
    """The card of that number, and where its title starts at the end of `text`."""
    ref = catalogue.parse_ref(number)
    facts = catalogue.find(ref) if ref else None
    if facts and (found := _pattern(facts.title, at_end=True).search(text)):
        return facts, found.start()
    titled = [card for card in catalogue.cards() if _pattern(card.title, at_end=True).search(text)]
    longest = max((len(card.title) for card in titled), default=0)
    meant = " or ".join(str(card) for card in titled if len(card.title) == longest)
    hint = f" Did you mean {meant}?" if meant else ""
    if facts:
        raise StepError(f"The title and number disagree: {ref} is {facts.title}.{hint}")
    if ref and not ref.startswith(catalogue.EXAMPLES):
        raise AwaitedCard(ref)
    hint = hint or suggestion(number.split()[0], catalogue.sets())
    raise StepError(f"No card has the number {number.upper()}.{hint}")
