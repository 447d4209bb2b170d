"""Finding the card titles in a step.

Titles hold words such as "and", "on" and "for", so they are swapped for numbered marks like `<0>`
before a step is matched against the sentences.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache, partial

from destiny_engine import catalogue
from destiny_engine.facts import Facts, title_key
from destiny_steps.faults import AwaitedCard, StepError, suggestion

LONGEST_TITLE = 7
"""In words."""

_QUOTES = str.maketrans("\u2018\u2019\u02bc`\u00b4\u201c\u201d\u2010\u2011\u2013", "'''''\"\"---")
_NUMBER = re.compile(r" ?\( ?([a-z]+\d?(?:[ -]| ?#)?\d{1,6}[a-z]?) ?\)")
_GLOSS = re.compile(r"(?<=option) ?\([^()]*\)")
_QUOTED_END = re.compile(r'(?<=titled) ".*"\.?$')


@dataclass(frozen=True)
class Mention:
    key: str
    """The title, reduced to its letters and digits."""
    facts: Facts | None
    """The card, if its number was given."""


@dataclass(frozen=True)
class Misnumbered:
    """A card number that does not lead to the card titled before it."""

    wording: str
    """The words before the number."""
    number: str
    """As it stands in the step's plain form."""
    error: StepError


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """Text with the differences of case, accents, quotes and spacing taken out."""
    decomposed = unicodedata.normalize("NFKD", text.translate(_QUOTES))
    kept = "".join(c for c in decomposed if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(kept.lower().split())


def slug(text: str) -> str:
    """Text as it stands in an id."""
    return "-".join(re.findall(r"[^\W_]+", plain(text).replace("'", "")))


@cache
def by_title() -> dict[str, list[Facts]]:
    """The catalogue's cards by the key of their title. This reads every set, so it is slow."""
    cards: dict[str, list[Facts]] = {}
    for card in catalogue.cards():
        cards.setdefault(title_key(card.title), []).append(card)
    return cards


def card_ref(number: str) -> str | None:
    """The usual spelling of `aw35`, `AW-35`, `AW #35` or `AW 035`, if a set has that number."""
    return catalogue.parse_ref(re.sub(r" ?[#_-] ?", " ", plain(number)))


def numbered_cards(text: str) -> list[Facts]:
    """The catalogue's cards that a step names by number, with their other faces."""
    refs = map(card_ref, _NUMBER.findall(plain(text)))
    cards = [card for ref in refs if ref and (card := catalogue.find(ref))]
    return [face for card in cards for face in (card, *catalogue.faces(card))]


def mark_titles(text: str, known: Iterable[str]) -> tuple[str, list[Mention]]:
    """A step in plain form with its titles marked, and what each mark stands for."""
    text, tail = _searchable(text)
    mentions: list[Mention] = []

    def mark(title: str, facts: Facts | None = None) -> str:
        mentions.append(Mention(title_key(title), facts))
        return f"<{len(mentions) - 1}>"

    def mark_found(title: str, _: re.Match[str]) -> str:
        return mark(title)

    while found := _NUMBER.search(text):
        facts, start = _card_before(text[: found.start()], found[1])
        text = text[:start] + mark(facts.title, facts) + text[found.end() :]
    for title in sorted(known, key=len, reverse=True):
        text = _pattern(title).sub(partial(mark_found, title), text)
    return (text + tail).rstrip(". ").replace(" ,", ","), mentions


def misnumbered(text: str) -> list[Misnumbered]:
    """What would keep `mark_titles` from reading a step."""
    text, wrong, start = _searchable(text)[0], [], 0
    for found in _NUMBER.finditer(text):
        wording, start = text[start : found.start()], found.end()
        try:
            _card_before(wording, found[1])
        except StepError as error:
            wrong.append(Misnumbered(wording, found[0], error))
    return wrong


def _searchable(text: str) -> tuple[str, str]:
    """The part of a step in which titles name cards, and any quotation that closes it."""
    text = _GLOSS.sub("", plain(text)).replace("<", "(").replace(">", ")")
    quoted = _QUOTED_END.search(text)
    return (text[: quoted.start()], quoted[0]) if quoted else (text, "")


@lru_cache(maxsize=8192)
def _pattern(title: str, at_end: bool = False) -> re.Pattern[str]:
    """Matches a title whatever its inner punctuation."""
    text = plain(title)
    words = r"[^\w<>]{0,3}".join(re.findall(r"\w+", text)) or "(?!)"
    ending = re.escape(re.sub(r".*\w", "", text))
    return re.compile(rf"(?<![\w<]){words}(?![\w>])(?:{ending})?" + "$" * at_end)


def _card_before(text: str, number: str) -> tuple[Facts, int]:
    """The card of that number, and where its title starts at the end of `text`."""
    ref = card_ref(number)
    facts = catalogue.find(ref) if ref else None
    if facts and (found := _pattern(facts.title, at_end=True).search(text)):
        return facts, found.start()
    words = text.split()[-LONGEST_TITLE:]
    endings = (title_key(" ".join(words[start:])) for start in range(len(words)))
    titled = next((by_title()[key] for key in endings if key in by_title()), [])
    hint = f" Did you mean {' or '.join(map(str, titled))}?" if titled else ""
    if facts:
        hint = hint or f" Did you mean {facts}?"
        raise StepError(f"The title and number disagree: {ref} is {facts.title}.{hint}")
    error = no_such_card(ref) if ref else no_such_number(number)
    if ref and not error:
        raise AwaitedCard(ref, hint)
    raise StepError(f"{error}{hint}")


def no_such_card(ref: str) -> str | None:
    """Why a number that the catalogue lacks cannot be a card that the engine awaits."""
    bare = ref.rstrip("ABCD")
    printed = [card for face in ("", *"ABCD") if (card := catalogue.find(bare + face))]
    if ref.startswith(catalogue.EXAMPLES) or printed:
        others = f" There is {' and '.join(map(str, printed))}." if printed else ""
        return f"No card has the number {ref}.{others}"
    return None


def no_such_number(number: str) -> str:
    """What is wrong with a number that no set has."""
    code = re.split(r"[^a-z]", plain(number))[0]
    sizes = {
        each.lower(): f" {each} runs from 1 to {row.size}."
        for each, row in catalogue.sets().items()
    }
    hint = sizes.get(code) or suggestion(code, catalogue.sets())
    return f"No card has the number {number.upper()}.{hint}"
