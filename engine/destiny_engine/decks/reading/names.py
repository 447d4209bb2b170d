"""Finding cards by what people call them."""

import re
from collections import Counter
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cache, lru_cache

from destiny_engine import catalogue
from destiny_engine.facts import Facts, title_key

_DATABASE_SPELLINGS = {"Slave I": "Slave 1", "Saw Gerrera": "Saw Gererra"}

_WORTH_OFFERING = 0.6
_LIKELY_A_SLIP = 0.8
_SHORTLIST = 10
_OFFERS = 5


def called(words: str) -> list[Facts]:
    """Every printing with this title, or this title and subtitle, oldest first."""
    return _by_name().get(title_key(words), [])


def by_code(code: str) -> Facts | None:
    """The printing that the databases call `01035` or `13001A`."""
    return _by_code().get(code.upper())


def set_called(words: str) -> str | None:
    """The code of the set with this code or name."""
    return _sets().get(title_key(words))


def distinct(printings: Iterable[Facts]) -> list[Facts]:
    """The first of each group of printings that are the same for building a deck."""
    firsts: dict[object, Facts] = {}
    for card in printings:
        same = card.original, card.points, card.unique, frozenset(card.subtypes)
        firsts.setdefault(same, card)
    return list(firsts.values())


def shortened(words: str) -> list[Facts]:
    """The printings whose title has all of these words, as Poe Dameron has `Poe`."""
    having = [_by_word().get(word, {}) for word in _words(words)]
    return [card for card in having[0] if all(card in each for each in having)] if having else []


def near(words: str) -> list[Facts]:
    """The printings that may have been meant, likeliest first."""
    alike = _alike(title_key(words))
    close = [key for score, key in alike if score >= max(_WORTH_OFFERING, alike[0][0] - 0.15)]
    slips = [key for score, key in alike if score > _LIKELY_A_SLIP and key in close]
    found = [*_printings(slips), *_leading(words), *shortened(words)] or _printings(close)
    return [card for card in dict.fromkeys(found) if card.set_code != catalogue.EXAMPLES]


def is_near(words: str) -> bool:
    """Whether these words are more likely a slip for a card than a name or a heading."""
    key = title_key(words)
    # One wrong letter is a large part of a short title.
    enough = _LIKELY_A_SLIP if len(key) > 5 else 0.65
    return bool(_leading(words) or shortened(words)) or any(
        score > enough and (len(key) > 5 or abs(len(key) - len(other)) < 2)
        for score, other in _alike(key)
    )


def _leading(words: str) -> list[Facts]:
    """The printings whose title comes before some remark, or a subtitle that is not theirs."""
    return called(re.split(r"[,;(\[\t]| - ", words)[0])


def _printings(keys: Iterable[str]) -> list[Facts]:
    return [card for key in keys for card in _by_name()[key]]


@lru_cache(maxsize=1024)
def _alike(key: str) -> list[tuple[float, str]]:
    """Scored names, best first. Shared pairs of letters pick the few that are worth scoring."""
    key = key[:60]
    shared: Counter[str] = Counter()
    for pair in _pairs(key):
        shared.update(_by_pair().get(pair, ()))
    shortlist = sorted(shared, key=lambda name: -shared[name] / (len(name) + len(key)))
    matcher = SequenceMatcher(b=key)
    scored = []
    for name in shortlist[:_SHORTLIST]:
        matcher.set_seq1(name)
        scored.append((matcher.ratio(), name))
    return sorted(scored, key=lambda each: -each[0])[:_OFFERS]


def _pairs(key: str) -> list[str]:
    padded = f" {key} "
    return list(dict.fromkeys(padded[at : at + 2] for at in range(len(key) + 1)))


def _words(text: str) -> list[str]:
    return [key for word in text.split() if (key := title_key(word))]


@cache
def _by_name() -> dict[str, list[Facts]]:
    found: dict[str, list[Facts]] = {}
    for card in catalogue.cards():
        titles = card.title, _DATABASE_SPELLINGS.get(card.title, card.title)
        endings = "", card.subtitle or ""
        for key in dict.fromkeys(title_key(title + end) for title in titles for end in endings):
            found.setdefault(key, []).append(card)
    return found


@cache
def _by_pair() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for key in _by_name():
        for pair in _pairs(key):
            found.setdefault(pair, []).append(key)
    return found


@cache
def _by_word() -> dict[str, dict[Facts, None]]:
    found: dict[str, dict[Facts, None]] = {}
    for card in catalogue.cards():
        if card.set_code != catalogue.EXAMPLES:
            for word in _words(card.title) + _words(card.title.replace("-", " ")):
                found.setdefault(word, {})[card] = None
    return found


@cache
def _by_code() -> dict[str, Facts]:
    return {code: card for card in catalogue.cards() if (code := catalogue.database_code(card.ref))}


@cache
def _sets() -> dict[str, str]:
    sets = catalogue.sets().values()
    return {title_key(name): each.code for each in sets for name in (each.code, each.name)}
