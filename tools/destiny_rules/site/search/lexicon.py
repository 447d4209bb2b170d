"""What each term may stand for. A phone would keep a first search waiting while it found out."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TypedDict

from destiny_rules.site.search.words import ARTICLES, stem, words


class Lexicon(TypedDict):
    forms: dict[str, str]
    """For each known term, its words in the index. A term of the slang may have none."""
    titles: dict[str, list[int]]
    """For each term, the places of the cards that have it in their titles."""
    slang: dict[str, list[str]]
    nicknames: dict[str, list[str]]
    """A title's initials, or its words run together: slang that needs no writing down."""
    spellings: str
    """The words of the slang and the nicknames, for which a slip may be meant."""


def lexicon(
    indexed: Iterable[str], titles: Mapping[int, str], slang: Mapping[str, list[str]]
) -> Lexicon:
    forms = defaultdict(list)
    # Items that tie keep the order in which they are met, and `2` is read before `two`.
    for word in sorted(indexed, key=lambda word: not word.isdigit()):
        forms[stem(word)].append(word)
    spellings = [word for phrase in slang for word in words(phrase)]
    taken = {*forms, *map(stem, spellings)}
    nicknames = defaultdict(list)
    for title in dict.fromkeys(titles.values()):
        parts = words(title)
        nickname = "".join(part[0] for part in parts) if len(parts) > 2 else "".join(parts)
        if stem(nickname) in taken:
            continue
        nicknames[stem(nickname)].append(title)
        # Initials are too short for a slip in them to be told from another word.
        if len(parts) == 2:
            spellings.append(nickname)
    return {
        "forms": {term: " ".join(forms[term]) for term in [*forms, *map(stem, spellings)]},
        "titles": _by_term(titles),
        "slang": _by_phrase(slang),
        "nicknames": nicknames,
        "spellings": " ".join(spellings),
    }


def _by_term(titles: Mapping[int, str]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for place, title in titles.items():
        joined = ["".join(words(name)) for name in title.split() if re.search(".-.", name)]
        for term in dict.fromkeys(map(stem, [*words(title), *joined])):
            places[term].append(place)
    return places


def _by_phrase(slang: Mapping[str, list[str]]) -> dict[str, list[str]]:
    """In the form in which `phraseKey` in `docs/assets/search/query.js` looks a phrase up."""
    meanings: defaultdict[str, list[str]] = defaultdict(list)
    for phrase, meant in slang.items():
        run = words(phrase)
        run[1:-1] = [word for word in run[1:-1] if word not in ARTICLES]
        meanings[" ".join(map(stem, run))] += meant
    return meanings
