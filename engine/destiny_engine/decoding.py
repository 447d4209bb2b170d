"""From a file as some editor saved it to text. Every file that users save is read through here."""

import codecs
from contextlib import suppress

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_DOCUMENTS = {
    b"PK\x03\x04": "a word processor's document or a zip archive",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
    b"{\\rtf": "a rich text document",
    b"%PDF": "a PDF",
}


class NotText(ValueError):
    def __init__(self, cause: str, line: int = 1) -> None:
        super().__init__(f"{cause}. Save it as plain text, in UTF-8.")
        self.line = line


def decode(data: bytes) -> str:
    """With no byte-order mark, and with line endings as they were."""
    # It is slow to import in a browser, which is mostly handed text.
    from charset_normalizer import from_bytes  # noqa: PLC0415

    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise NotText(f"The file is {kind}")
    found = from_bytes(
        data, steps=1, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False
    ).best()
    # A few short lines of Windows-1252 can pass for UTF-16, but they have no zero byte.
    if found is not None and (
        found.encoding == "utf_8" or (b"\0" in data and "utf" in found.encoding)
    ):
        return str(found)
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    return "".join(_pasted_line(line, number) for number, line in enumerate(lines, 1))


def _pasted_line(line: bytes, number: int) -> str:
    # One Windows-1252 line makes the library take a whole file for that, and garble its UTF-8
    # lines. ftfy mends most of them, but not "Chirrut Îmwe".
    if b"\0" not in line:
        for encoding in ("utf-8", "cp1252"):
            with suppress(UnicodeError):
                return line.decode(encoding)
    raise NotText("The file is cut short, or holds a character that is not text", number)
