"""Which items have each word, and how prominently. A phone would take seconds to work this out.

Words are listed as they are written. `lexicon.py` gathers the forms of each.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from string import ascii_lowercase

from destiny_rules.site.search.words import words

Fields = Mapping[str, str]

# What a word counts for in each field, and the length in letters at which it does (BM25F).
_FIELDS = {
    "title": (3.0, 50),
    "name": (1.5, 30),
    "terms": (2.0, 10),
    "cards": (1.0, 30),
    "where": (0.7, 25),
    "text": (1.0, 200),
    "questions": (1.2, 600),
    "other": (0.6, 150),
}
# Search ignores these among others, and they would make up a third of the index.
_COMMONEST = """a an and any are as at be but by can do does for from has have he her his if in
    into is it its of on or she so that the their them they this to when with you your"""
_FILLER = frozenset(_COMMONEST.split())


def index_of(items: Iterable[Fields]) -> dict[str, str]:
    """For each word, such as `3k12m`: how far on each item that has it is, and a grade."""
    counts: defaultdict[str, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
    for place, fields in enumerate(items):
        for field, text in fields.items():
            weight, usual = _FIELDS[field]
            count = weight / (0.5 + 0.5 * len(text) / usual)
            for word in (*words(text), *_joined(text)):
                counts[word][place] += count
    return {word: _packed(found) for word, found in counts.items() if word not in _FILLER}


def _joined(text: str) -> list[str]:
    """The parts of `Qui-Gon` and `C-3PO` run together, as people type them."""
    names = (each for each in re.findall(r"\b\w+(?:-\w+)+", text) if not each.islower())
    return ["".join(words(name)) for name in names]


def _packed(counts: Mapping[int, float]) -> str:
    """The letter `e` is a count of 1, and every second letter doubles it."""
    parts, last = [], 0
    for place, count in counts.items():
        grade = max(0, round(2 * math.log2(count)) + 4)
        parts.append(f"{place - last}{ascii_lowercase[grade]}")
        last = place
    return "".join(parts)
