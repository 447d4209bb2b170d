"""From text as someone typed it to clean lines."""

import re
import unicodedata

from destiny_engine.decoding import NotText

_LINE_END = re.compile(r"\r{0,2}\n|\r")
_INVISIBLE = re.compile("[\x1a\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]")


def clean_lines(text: str) -> list[str]:
    """The lines as an editor numbers them, with plain single spaces after any indentation."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    if found := _UNPRINTABLE.search(text):
        line = len(_LINE_END.findall(text, 0, found.start())) + 1
        raise NotText("The file holds a character that is not text", line)
    return [_clean(line) for line in _LINE_END.split(text)]


def _clean(line: str) -> str:
    words = line.split()
    indent = line[: len(line) - len(line.lstrip())] if words else ""
    return " " * len(indent.expandtabs(4)) + " ".join(words)
