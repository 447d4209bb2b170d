"""From a file as some editor saved it to clean lines of text."""

import codecs
import re
import unicodedata

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DOCUMENTS = {
    b"PK\x03\x04": "a word processor's document or a zip archive",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
    b"{\\rtf": "a rich text document",
    b"%PDF": "a PDF",
}
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_INVISIBLE = re.compile("[\x1a\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]")


class NotText(ValueError):
    def __init__(self, cause: str, line: int = 1) -> None:
        super().__init__(f"{cause}. Save it as plain text, in UTF-8.")
        self.line = line


def decode(data: bytes) -> str:
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise NotText(f"The file is {kind}")
    encoding = _wide_encoding(data)
    if not encoding and data.isascii():
        return data.decode()
    try:
        if encoding:
            return data.decode(encoding)
        # Line by line, since text pasted into a file does not always take its encoding.
        return "".join(map(_decode_line, data.splitlines(keepends=True)))
    except UnicodeError:
        raise NotText(f"The file is cut short or is not really {encoding}") from None


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero that goes with each ASCII letter.
    opening = data[:200]
    for encoding, high_bytes in (("utf-16-le", opening[1::2]), ("utf-16-be", opening[::2])):
        if high_bytes.count(0) > len(opening) / 4:
            return encoding
    return None


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeError:
        return line.decode("cp1252", errors="surrogateescape")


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
