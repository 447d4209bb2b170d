"""Cuts text into words, and words into terms, exactly as `docs/assets/search/words.js` does."""

import re
import unicodedata
from functools import cache

_WORD = re.compile(r"\+\d+(?![a-z\d])|[a-z\d]+", re.ASCII)
_LEFT_OUT = re.compile(r"['\u2019`](s\b)?|[\u0300-\u036f]")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PAIRS = """dice:die dealt:deal taken:take took:take chosen:choose chose:choose choice:choose
    paid:pay lost:lose won:win drew:draw drawn:draw given:give gave:give kept:keep spent:spend
    stolen:steal stole:steal shown:show brought:bring held:hold built:build fell:fall fallen:fall
    threw:throw thrown:throw blew:blow blown:blow sat:sit stood:stand goes:go went:go used:use
    using:use ran:run hidden:hide heroes:hero removal:remove activation:activate resolution:resolve
    payment:pay uniqueness:unique tied:tie ties:tie cant:cannot dont:not doesnt:not isnt:not
    didnt:not wont:not arent:not couldnt:cannot itself:self himself:self herself:self myself:self
    yourself:self opposing:opponent differ:different difference:different erratum:errata
    simultaneously:simultaneous randomly:random separately:separate"""
IRREGULAR = dict(pair.split(":") for pair in _PAIRS.split())
ARTICLES = frozenset(("a", "an", "her", "his", "my", "our", "the", "their", "ur", "your"))


def words(text: str) -> list[str]:
    """Lower-case words, without accents or apostrophes. `+2` is kept whole."""
    return _WORD.findall(_LEFT_OUT.sub("", unicodedata.normalize("NFKD", text).lower()))


@cache
def stem(word: str) -> str:
    word = IRREGULAR.get(word, word)
    if word in _NUMBERS:
        return str(_NUMBERS.index(word))
    if len(word) < 4 or re.search(r"\d", word):
        return word
    singular = re.sub(r"([^su])s$", r"\1", re.sub(r"ies$", "y", word))
    root = re.sub(r"^(.*[aeiouy].+)(ing|ed)$", r"\1", re.sub(r"ied$", "y", singular))
    if len(root) < 4:
        return root
    undoubled = re.sub(r"(..([^aeiouls]))\2$", r"\1", root.removesuffix("e"))
    return re.sub(r"(..[eo]l)l$", r"\1", undoubled)
