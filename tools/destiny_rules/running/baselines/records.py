"""What a baseline holds of one case, and whether a new result is better or worse."""

from dataclasses import dataclass
from typing import Literal

from destiny_steps.verdicts.counting import is_undeclared
from destiny_steps.verdicts.judge import FAILURES, Result

_RANKS = {"passed": 3, "failed-check": 2, "failed-script": 2, "crashed": 1}
"""Of the cases that the engine plays."""
VERDICTS = (*_RANKS, "unsupported", "undeclared")
TABLE_VERDICTS = ("differs", "crashed")
TABLE_PREFIX = "whole-table:"


@dataclass(frozen=True)
class Record:
    verdict: str
    """By the steps alone, so that runs with and without --whole-table can share a baseline."""
    table: str | None = None
    """What --whole-table found on top of that."""

    def __str__(self) -> str:
        return f"{self.verdict} {TABLE_PREFIX}{self.table}" if self.table else self.verdict


@dataclass(frozen=True)
class Change:
    kind: Literal["worse", "better", "new"]
    was: Record | None
    now: Record


def record_of(result: Result, was: Record | None, *, whole_table: bool) -> Record:
    """A run that does not look at the whole table leaves what is known of it as it was."""
    if is_undeclared(result):
        return Record("undeclared")
    if result.by_the_book:
        return Record(result.by_the_book.verdict, result.verdict)
    is_unseen = not result.failed and (result.missing or not whole_table)
    return Record(result.verdict, was.table if was and is_unseen else None)


def compare(was: Record | None, result: Result, *, whole_table: bool) -> Change | None:
    now = record_of(result, was, whole_table=whole_table)
    if was is None:
        return Change("new", None, now)
    if is_worse(was, now):
        return Change("worse", was, now)
    is_alike = was == now or {was.verdict, now.verdict} == {"failed-check", "failed-script"}
    return None if is_alike else Change("better", was, now)


def is_worse(was: Record, now: Record) -> bool:
    return _is_worse_by_the_book(was.verdict, now.verdict) or (
        now.table is not None and _harm(now) > _harm(was)
    )


def _is_worse_by_the_book(was: str, now: str) -> bool:
    if was == now:
        return False
    if now == "undeclared":
        return True
    if now == "unsupported":
        # Withdrawing a claim does not mend a failure, but it is better than a crash.
        return was not in ("crashed", "undeclared")
    return _RANKS[now] < _RANKS.get(was, _RANKS["passed"])


def _harm(record: Record) -> int:
    """A failure hides any difference, so one that shows once it is mended is nothing new."""
    if "crashed" in (record.verdict, record.table):
        return 2
    return int(record.verdict in FAILURES or record.table is not None)
