"""The list of cases that an engine is known to fail."""

import codecs
import re
from collections.abc import Iterable
from pathlib import Path

from destiny_rules.commands import BadInput

HEADER = "# destiny-rules known failures, version 1"
_VERSION = re.compile(r"# destiny-rules known failures, version (\S+)")
_CASE_ID = re.compile(r"\S*/\S*@[^\s@]+")


def read_known(path: Path) -> dict[str, str]:
    """Each case's id, with the comment that follows it."""
    try:
        data = path.read_bytes()
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        raise BadInput(f"Cannot read {path}: it is not text in UTF-8.") from None
    known = {}
    for number, line in enumerate(text.splitlines(), 1):
        if (found := _VERSION.match(line)) and found[1] != "1":
            raise BadInput(f"{path}:{number}: This list is of version {found[1]}; 1 is understood.")
        case_id, _, comment = (part.strip() for part in line.partition("#"))
        if case_id and not _CASE_ID.fullmatch(case_id):
            raise BadInput(f"{path}:{number}: {case_id[:80]!r} is not ENTRY/SCENARIO@EDITION.")
        if case_id:
            known[case_id] = comment
    return known


def known_text(failing: Iterable[str], ran: Iterable[str], before: dict[str, str]) -> str:
    """A new list. Cases that were not run stay on it, and the comments beside cases are kept."""
    listed = sorted({*failing, *before.keys() - set(ran)})
    lines = (f"{each}  # {before[each]}" if before.get(each) else each for each in listed)
    return "\n".join([HEADER, *lines, ""])
