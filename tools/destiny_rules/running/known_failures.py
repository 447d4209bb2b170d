"""The list of cases that an engine is known to fail."""

import re
from collections.abc import Container, Iterable
from pathlib import Path

from destiny_engine.decoding import NotText, decode
from destiny_rules.bad_input import BadInput

HEADER = "# destiny-rules known failures, version 1"
_VERSION = re.compile(r"# destiny-rules known failures, version (\S+)")
_CASE_ID = re.compile(r"\S*/\S*@[^\s@]+")


class KnownFailures:
    def __init__(self, lines: Iterable[str] = ()) -> None:
        self._lines = [line for line in lines if not _VERSION.match(line)]
        self.ids = set(filter(None, map(_case_id, self._lines)))

    def updated_text(self, failing: set[str], settled: Container[str]) -> str:
        """Of the `settled` cases only the failing stay. Every other line stays as it was."""
        kept = [
            line
            for line in self._lines
            if _case_id(line) in failing or _case_id(line) not in settled
        ]
        return "\n".join([HEADER, *kept, *sorted(failing - self.ids), ""])


def read_known(path: Path) -> KnownFailures:
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except NotText as error:
        raise BadInput(f"{path}:{error.line}: {error}") from None
    for number, line in enumerate(text.splitlines(), 1):
        if (found := _VERSION.match(line)) and found[1] != "1":
            raise BadInput(f"{path}:{number}: This list is of version {found[1]}; 1 is understood.")
        if (case_id := _case_id(line)) and not _CASE_ID.fullmatch(case_id):
            raise BadInput(f"{path}:{number}: {case_id[:80]!r} is not ENTRY/SCENARIO@EDITION.")
    return KnownFailures(text.splitlines())


def _case_id(line: str) -> str:
    return line.partition("#")[0].strip()
