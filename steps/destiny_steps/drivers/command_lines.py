"""Command lines, read and written in the manner of this system's shells."""

import re
import shlex
import sys
from collections.abc import Iterable

WINDOWS = sys.platform == "win32"
# Single quotes are the only ones that both cmd and PowerShell pass on within double quotes.
_WINDOWS_WORD = re.compile(r"""'([^']*)'(?!\S)|(?!')((?:"[^"]*"|[^\s"])+)|\S""")
_WINDOWS_PLAIN = re.compile(r"[\w/\\:.=+-][\w/\\:.=+@-]*")


def split(command: str) -> list[str]:
    """On Windows a backslash is part of a path, and escapes nothing. Raises ValueError."""
    if not WINDOWS:
        return shlex.split(command)
    words = list(_WINDOWS_WORD.finditer(command))
    if not all(word.lastindex for word in words):
        raise ValueError("No closing quotation")
    return [word[2].replace('"', "") if word[2] else word[1] for word in words]


def join(arguments: Iterable[str]) -> str:
    """A line for the user to paste."""
    return " ".join(map(_quoted_for_windows if WINDOWS else shlex.quote, arguments))


def _quoted_for_windows(word: str) -> str:
    if _WINDOWS_PLAIN.fullmatch(word):
        return word
    # A program halves the backslashes that come before a quote.
    return '"' + re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""') + '"'
