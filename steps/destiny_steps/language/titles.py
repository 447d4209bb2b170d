"""Finding the card titles in a step.

Titles hold words such as "and", "on" and "for", so they are swapped for numbered marks like `<0>`
before a step is matched against the sentences.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from destiny_engine import catalogue
from destiny_engine.facts import Facts, title_key
from destiny_steps.faults import AwaitedCard, StepError, nearest, suggestion
from destiny_steps.remedies import Number, Remedy, Swap

LONGEST_TITLE = 7
"""In words."""

_MOST_OFFERED = 6

_QUOTES = str.maketrans("\u2018\u2019\u02bc`\u00b4\u201c\u201d\u2010\u2011\u2013", "'''''\"\"---")
_NUMBER = re.compile(r" ?\( ?([a-z]+\d?(?:[ -]| ?#)?\d{1,6}[a-z]?) ?\)")
_GLOSS = re.compile(r"(?<=option) ?\([^()]*\)", re.IGNORECASE)
_QUOTED_END = re.compile(r'(?<=titled) ".*"\.?$', re.IGNORECASE)


class Mention(NamedTuple):
    key: str
    """The title, reduced to its letters and digits."""
    facts: Facts | None
    """The card, if its number was given."""


class Found(NamedTuple):
    """A place in a step where a title stands, or words that spell one."""

    start: int
    end: int
    mention: Mention
    has_capital: bool
    words: tuple[str, ...]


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
    return _unaccented(text).lower()


@lru_cache(maxsize=8192)
def _unaccented(text: str) -> str:
    text = unicodedata.normalize("NFKD", text.translate(_QUOTES))
    if not text.isascii():
        text = "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(text.split())


@lru_cache(maxsize=8192)
def slug(text: str) -> str:
    """Text as it stands in an id."""
    return "-".join(re.findall(r"[^\W_]+", plain(text).replace("'", "")))


@cache
def by_title() -> dict[str, list[Facts]]:
    """The catalogue's cards by the key of their title. This reads every set."""
    cards: dict[str, list[Facts]] = {}
    for card in catalogue.cards():
        cards.setdefault(card.title_key, []).append(card)
    return cards


def distinct(cards: Sequence[Facts]) -> list[Facts]:
    """With no reprint beside its first printing."""
    refs = {card.ref for card in cards}
    return [card for card in cards if card.reprint_of not in refs]


def offered(cards: Sequence[Facts]) -> list[Facts]:
    """Those worth naming in a hint."""
    return distinct(cards)[:_MOST_OFFERED]


def numberings(key: str) -> list[Number]:
    """One for each card that has the title with this key."""
    return [Number(card) for card in distinct(by_title().get(key, []))]


@lru_cache(maxsize=8192)
def card_ref(number: str) -> str | None:
    """The usual spelling of `aw35`, `AW-35`, `AW #35` or `AW 035`, if a set has that number."""
    return catalogue.parse_ref(re.sub(r" ?[#_-] ?", " ", plain(number)))


@lru_cache(maxsize=8192)
def numbered_cards(text: str) -> tuple[Facts, ...]:
    """The catalogue's cards that a step names by number, with their other faces."""
    refs = map(card_ref, _NUMBER.findall(plain(text)))
    cards = [card for ref in refs if ref and (card := catalogue.find(ref))]
    return tuple(face for card in cards for face in (card, *catalogue.faces(card)))


def find_titles(text: str, known: Iterable[str]) -> list[Found]:
    """Titles with their numbers, and then `known` titles, longest first. These may overlap."""
    written = _searchable(text)[0]
    lower, found = written.lower(), []

    def note(start: int, end: int, title: str, facts: Facts | None = None) -> None:
        has_capital = written[start:end] != lower[start:end]
        mention = Mention(title_key(title), facts)
        found.append(Found(start, end, mention, has_capital, _words(title)))

    for number in _NUMBER.finditer(lower):
        done = found[-1].end if found else 0
        facts, start = _card_before(lower[done : number.start()], number[1])
        note(done + start, number.end(), facts.title, facts)
    for title in sorted(dict.fromkeys(titles_within(text, known)), key=len, reverse=True):
        for each in _pattern(title).finditer(lower):
            note(each.start(), each.end(), title)
    return found


def titles_within(text: str, titles: Iterable[str]) -> tuple[str, ...]:
    """Those that a step may name, since it holds their longest word."""
    lower = plain(text)
    return tuple(title for title in titles if _longest_word(title) in lower)


@lru_cache(maxsize=8192)
def _longest_word(title: str) -> str:
    return max(_words(title), key=len, default="")


def mark(text: str, titles: Iterable[Found]) -> tuple[str, tuple[Mention, ...]]:
    """A step in plain form with titles marked, and what each mark stands for.

    Of titles that overlap, the first is marked.
    """
    kept: list[Found] = []
    taken: set[int] = set()
    for each in titles:
        if taken.isdisjoint(span := range(each.start, each.end)):
            taken.update(span)
            kept.append(each)
    kept.sort(key=lambda each: each.start)
    marked, tail = map(str.lower, _searchable(text))
    for index, each in reversed(list(enumerate(kept))):
        marked = f"{marked[: each.start]}<{index}>{marked[each.end :]}"
    return (marked + tail).rstrip(". ").replace(" ,", ","), tuple(each.mention for each in kept)


@lru_cache(maxsize=8192)
def _words(title: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", plain(title)))


def fold(text: str) -> str:
    """As `plain`, but letter for letter, so that places in the text keep their numbers."""
    return "".join(plain(letter)[:1] or " " for letter in text)


def title_spans(text: str, title: str) -> list[tuple[int, int]]:
    """Where a title stands in a step as it was written."""
    return [found.span() for found in _pattern(title).finditer(fold(text))]


def misnumbered(text: str) -> list[Misnumbered]:
    """What would keep `find_titles` from reading a step."""
    if "(" not in _searchable(text)[0]:
        return []
    text, wrong, start = _searchable(text)[0].lower(), [], 0
    for found in _NUMBER.finditer(text):
        wording, start = text[start : found.start()], found.end()
        try:
            _card_before(wording, found[1])
        except StepError as error:
            wrong.append(Misnumbered(wording, found[0], error))
    return wrong


@lru_cache(maxsize=8192)
def _searchable(text: str) -> tuple[str, str]:
    """The part of a step in which titles name cards, and any quotation that closes it."""
    text = _GLOSS.sub("", _unaccented(text)).replace("<", "(").replace(">", ")")
    quoted = _QUOTED_END.search(text)
    return (text[: quoted.start()], quoted[0]) if quoted else (text, "")


@lru_cache(maxsize=8192)
def _pattern(title: str) -> re.Pattern[str]:
    """Matches a title whatever its inner punctuation, and with or without that at its ends."""
    text = plain(title)
    words = r"\W{0,3}".join(_words(title)) or "(?!)"
    opening, ending = (re.escape(re.sub(rest, "", text)) for rest in (r"\w.*", r".*\w"))
    return re.compile(rf"(?:{opening})?(?<!\w){words}(?!\w)(?:{ending})?")


@lru_cache(maxsize=8192)
def _card_before(text: str, number: str) -> tuple[Facts, int]:
    """The card of that number, and where its title starts at the end of `text`."""
    ref = card_ref(number)
    facts = catalogue.find(ref) if ref else None
    if facts:
        pattern, start = _pattern(facts.title), 0
        while found := pattern.search(text, start):
            if found.end() == len(text):
                return facts, found.start()
            start = found.start() + 1
    words = text.split()[-LONGEST_TITLE:]
    endings = [title_key(" ".join(words[start:])) for start in range(len(words))]
    key = next((key for key in endings if key in by_title()), "")
    # "Darth Vadar's Lightsaber" ends in another card's title, but is only misspelt.
    longer = [each for each in endings if len(each) > len(key)]
    is_misspelt = facts and nearest(facts.title_key, longer, 0.9)
    titled = [] if is_misspelt else offered(by_title().get(key, []))
    hint = f" Did you mean {' or '.join(map(str, titled))}?" if titled else ""
    remedies: list[Remedy] = [*numberings(key)] if titled else []
    if facts:
        hint = hint or f" Did you mean {facts}?"
        remedies.append(_retitling(words, facts, number))
        message = f"The title and number disagree: {ref} is {facts.title}.{hint}"
        raise StepError(message, *remedies)
    error = no_such_card(ref) if ref else no_such_number(number)
    if ref and not error:
        raise AwaitedCard(ref, hint)
    raise StepError(f"{error}{hint}", *remedies)


def _retitling(words: list[str], card: Facts, number: str) -> Swap:
    """The card's title for the words before its number that are another title, or most like it."""
    endings = {title_key(" ".join(words[at:])): len(words) - at for at in range(len(words))}
    other = next((key for key in endings if key in by_title()), "")
    key = nearest(card.title_key, endings, 0.9) or other or nearest(card.title_key, endings, 0.4)
    count = endings.get(key or "", 1)
    return Swap(rf"(?:\S+ ){{{count - 1}}}[^\s(]+ ?\( ?{re.escape(number)} ?\)", str(card))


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
