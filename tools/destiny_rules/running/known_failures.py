"""The list of cases that an engine is known to fail."""

import re
from collections.abc import Container, Iterable, Mapping
from pathlib import Path

from destiny_rules.running.case_lists import CaseList, checked_id

_KIND = CaseList("known failures", "list")
HEADER = _KIND.header
_MARK = "# with --whole-table"
"""A comment, so that earlier releases still read the list."""
_MARKED = re.compile(rf"\s*{_MARK}(?=\s*(#|$))")


class KnownFailures:
    def __init__(self, lines: Iterable[str] = ()) -> None:
        self._lines = list(lines)
        self.ids = set(filter(None, map(_case_id, self._lines)))
        self.whole_table_only = {_case_id(each) for each in self._lines if _MARKED.search(each)}
        """Those that no step fails, so that a run without --whole-table cannot tell."""

    def updated_text(self, failing: Mapping[str, bool], settled: Container[str]) -> str:
        """Of the `settled` cases only the failing stay, each with whether it takes --whole-table
        to see it. Every other line stays as it was."""
        added = sorted(failing.keys() - self.ids)
        kept = [
            _marked(line, failing[case]) if case in failing else line
            for line in (*self._lines, *added)
            if (case := _case_id(line)) in failing or case not in settled
        ]
        return "\n".join([HEADER, *kept, ""])


def read_known(path: Path) -> KnownFailures:
    lines = _KIND.read(path)
    for place, line in lines.items():
        if case_id := _case_id(line):
            checked_id(case_id, place)
    return KnownFailures(lines.values())


def _marked(line: str, takes_whole_table: bool) -> str:
    if takes_whole_table == bool(_MARKED.search(line)):
        return line
    return f"{line} {_MARK}" if takes_whole_table else _MARKED.sub("", line)


def _case_id(line: str) -> str:
    return line.partition("#")[0].strip()
