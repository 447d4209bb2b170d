"""Taking apart the words for one card, such as `2x eRey, Force Prodigy (AW 38)`.

Titles such as `4-LOM`, `Order 66` and `Elite Mercenary` look like counts and marks. So marks are
peeled off one at a time, and the first reading that leaves a title is the one.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from destiny_engine import catalogue
from destiny_engine.decks.reading import names
from destiny_engine.facts import CARD_TYPES, title_key


@dataclass(frozen=True)
class Mention:
    words: str
    """What is left for the title and subtitle."""
    count: int | None = None
    elite: bool = False
    dice: int | None = None
    """Of all the copies together."""
    set_code: str | None = None
    number: str | None = None
    """A collector number, a position, or a database's whole code."""
    type: str | None = None
    points: int | None = None
    figure: int | None = None
    """A bare number at the end. It may be a count, points, a cost or the card's number."""
    aside: bool = False
    remark: bool = False
    """Whether it says something that changes nothing, such as `(9/12)` or `non-elite`."""
    downloaded: bool = False
    """Whether it is in the words of a text download, where a character's count is of dice."""

    @property
    def is_known(self) -> bool:
        """Whether it has a card's title, or a number in place of one."""
        return bool(names.called(self.words) if title_key(self.words) else self.number)

    @property
    def is_marked(self) -> bool:
        """Whether it has something that only a card would. A year is not a count."""
        counted = self.count is not None and not 1900 < self.count < 2100
        counted = counted or 0 < (self.figure or 0) < 10
        return bool(counted or self.elite or self.dice or self.number)


_BLANK = Mention("")
_DOWNLOADED = re.compile(r"(?:(\d{1,9})x )?(.+) \(([^()#]{5,}) #(\d{1,4})\)", re.IGNORECASE)
_GAP = r"[ ,;:|]"
_NUMBER = r"#? ?0*(?P<number>\d{1,4}[a-d]?)"
_TYPE = f"(?P<type>{'|'.join(CARD_TYPES)})"


@lru_cache(maxsize=8192)
def parse(text: str) -> Mention:
    if (found := _DOWNLOADED.fullmatch(text)) and (set_code := names.set_called(found[3])):
        count = int(found[1]) if found[1] else None
        whole = Mention(found[2], count, set_code=set_code, number=found[4], downloaded=True)
        if whole.is_known:
            return whole
        # A misspelt title leaves it a download's line. Any other mark makes it a typed one.
        peeled = _peeled(Mention(text))
        if peeled == replace(whole, words=peeled.words, downloaded=False) and not peeled.is_known:
            return whole
    return _peeled(Mention(text))


def _peeled(whole: Mention) -> Mention:
    if whole.is_known:
        return whole
    readings = [whole]
    for reading in readings:
        for further in _peel(reading):
            if further.is_known:
                return further
            if further not in readings:
                readings.append(further)
    barest = min(readings, key=lambda each: len(each.words))
    # `erey` and `EREY` are elite only if the rest is a card, since many words start with an e.
    for reading in readings:
        if reading.words[:1] in ("e", "E") and not reading.elite:
            rest = reading.words[1:].lstrip("-. ")
            if any(card.points for card in names.called(rest) or names.shortened(rest)):
                barest = replace(reading, words=rest, elite=True)
    return barest


def _peel(mention: Mention) -> Iterator[Mention]:
    """Each way to take one more mark off the words."""
    for field, pattern in _marks():
        unsaid = getattr(mention, field) is getattr(_BLANK, field)
        if unsaid and (found := pattern.search(mention.words)):
            rest = mention.words[: found.start()] + " " + mention.words[found.end() :]
            yield replace(mention, words=rest.strip(" ,;:|"), **_fields(found))


def _fields(found: re.Match[str]) -> dict[str, Any]:
    said = {name: text for name, text in found.groupdict().items() if text}
    numbers = said.keys() & {"count", "dice", "points", "figure"}
    fields: dict[str, Any] = {name: int(said[name]) for name in numbers}
    fields |= dict.fromkeys(said.keys() & {"elite", "aside", "remark"}, True)
    if "type" in said:
        fields["type"] = title_key(said["type"])
    if "set" in said:
        fields["set_code"] = names.set_called(said["set"])
    if "number" in said:
        fields["number"] = said["number"].upper()
    return fields


@cache
def _marks() -> list[tuple[str, re.Pattern[str]]]:
    """The field that each pattern fills, which must still be empty."""
    sets = catalogue.sets().values()
    # A code that ends in a digit comes first and stands alone, so `EoD1 7` is not like `EoD17`.
    codes = "|".join(
        code + r"\b" * code[-1].isdigit()
        for code in sorted((each.code for each in sets), key=len, reverse=True)
    )
    titles = "|".join(
        re.sub(r"\W", "[- ]", name)
        for name in sorted((each.name for each in sets), key=len, reverse=True)
    )
    any_set = rf"(?P<set>{titles}|{codes})"
    count = r"(?P<count>\d{1,12})(?:\.0+)?"
    patterns = [
        ("count", rf"^{count}(?:{_GAP}+|$)(?:- )?"),
        ("count", rf"^{count} ?[x*](?!-){_GAP}*"),
        ("count", rf"^(?:x ?|\(x?){count}x?\)?{_GAP}+"),
        ("count", rf"^{count} cop(?:y|ies)(?: of)? "),
        ("set_code", rf"[(\[] ?{any_set}(?:[ ,-]*{_NUMBER})? ?[)\]]$"),
        ("set_code", rf"(?:^|{_GAP}){any_set}[ ,;|-]*{_NUMBER}$"),
        ("set_code", rf"{_GAP}{any_set}$"),
        ("set_code", rf"^{any_set}[ ,;|-]*{_NUMBER}{_GAP}"),
        ("number", r"(?:^|[ ,;|(\[])(?P<number>\d{5}[a-d]?)[)\]]?$"),
        ("number", r"[(\[]?#0*(?P<number>\d{1,4}[a-d]?)[)\]]?$"),
        ("count", rf"(?:{_GAP}|(?<=\)))[x*] ?{count}$"),
        ("count", rf"{_GAP}{count} ?x$"),
        ("count", rf"[(\[]x ?{count}[)\]]$"),
        ("count", rf"[(\[]{count} ?(?:x|cop(?:y|ies))[)\]]$"),
        ("figure", r"[(\[] ?(?P<figure>-?\d{1,3}) ?[)\]]$"),
        ("figure", rf"{_GAP}(?P<figure>-?\d{{1,3}})(?:\.0+)?$"),
        ("points", r"[ ,;:|(\[](?P<points>-?\d{1,2}) ?(?:points?|pts?\.?|p)[)\]]?$"),
        ("remark", r"[ ,;:|(\[](?P<remark>\d\d?(?:/\d\d?){1,2}(?: ?(?:points|pts))?)[)\]]?$"),
        ("remark", r"^(?P<remark>non[- ]?elite) "),
        ("remark", r"[ ,;:|(\[](?P<remark>non[- ]?elite|cost:? ?\d|\d[- ]cost)[)\]]?$"),
        ("aside", r"[ ,;:|(\[](?P<aside>set[- ]aside)[)\]]?$"),
        ("elite", rf"^(?P<elite>elite{_GAP}+|\(e(?:lite)?\)|(?-i:e-?(?=[A-Z0-9\"])))"),
        ("elite", rf"(?P<elite>{_GAP}elite|[(\[]e(?:lite)?[)\]])$"),
        ("dice", r"[ ,;|(\[](?P<dice>[1-9]\d{0,2}) ?(?:dice|die|d)[)\]]?$"),
        ("type", rf"[,;|(\[] ?{_TYPE}[)\]]?$"),
        ("type", rf"^{_TYPE} ?[,;|]"),
    ]
    return [(field, re.compile(pattern, re.IGNORECASE | re.ASCII)) for field, pattern in patterns]
