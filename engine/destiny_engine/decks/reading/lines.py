"""A text as numbered lines, with what keyboards and web pages do to letters undone."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

from destiny_engine.decks.reading import limits
from destiny_engine.decks.reading.problems import one_line

_LINE = re.compile(r"(?!\Z)([^\r\n]*)(?:\r\n|\r|\n|\Z)")
_PLAIN = str.maketrans(
    {"\u00d7": "x", "\u2013": "-", "\u2014": "-", "\u201c": '"', "\u201d": '"', "\u00af": "-"}
    | {"\u2212": "-"}
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad", "")
)
_ENTITY = re.compile(r"&#?\w{2,6};")
_RULE = re.compile(r"[-=_*~+|: \u2500\u2550]{2,}")
_SKIPPED = re.compile(r"(?:```|~~~)[\w ]*|https?://\S+|sep=.")


@dataclass(frozen=True)
class Line:
    number: int
    written: str
    plain: str
    """With ordinary spaces and punctuation. Tabs are kept."""
    below: str
    """The next line, as plain."""

    @property
    def underlined(self) -> bool:
        return bool(_RULE.fullmatch(self.below.strip()))

    @property
    def has_words(self) -> bool:
        """Whether it is more than a gap, an underline, a link or a fence around pasted text."""
        text = self.plain.strip()
        return bool(text.strip(",;\t")) and not (_RULE.fullmatch(text) or _SKIPPED.fullmatch(text))


def lines_of(text: str) -> Iterator[Line]:
    written = (found[1] for found in _LINE.finditer(text.rstrip()))
    both = chain(((line, _plain(line)) for line in written), [("", "")])
    for number, ((line, plain), (_, below)) in enumerate(pairwise(both), 1):
        yield Line(number, line.strip(), plain, below)


def _plain(line: str) -> str:
    line = _ENTITY.sub(lambda found: html.unescape(found[0]), line[: limits.LINE_LENGTH])
    line = line.translate(_PLAIN)
    if line.isascii() and line.isprintable() and "  " not in line:
        return line.strip()
    line = unicodedata.normalize("NFKC", line)[: limits.LINE_LENGTH]
    return "\t".join(map(one_line, line.split("\t")))
