"""Running a selection on an engine, and what came of it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import Any

from destiny_engine.protocol.server import NAME
from destiny_rules.rulebook.entries import Book, Entry
from destiny_rules.running.baselines.records import Change, Record, compare
from destiny_rules.running.known_failures import KnownFailures
from destiny_rules.running.other_engine import OtherEngine
from destiny_steps.cases.scripts import Case
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.verdicts.counting import FATAL, Count, Standing, counted_as, standing
from destiny_steps.verdicts.judge import Result, run


@dataclass
class Run:
    name: str = NAME
    version: str | None = None
    engine: OtherEngine | None = None
    """None for the reference engine in this process."""
    known: KnownFailures = field(default_factory=KnownFailures)
    baseline: Mapping[str, Record] | None = None
    rows: list[tuple[Result, Entry, Standing]] = field(default_factory=list)
    changes: dict[str, Change] = field(default_factory=dict)
    """By id, the cases that are not as the baseline has them."""
    passed_apart: int = 0
    """Cases that passed in a sifting, and have no row."""

    @property
    def whole_table(self) -> bool:
        return self.engine is not None and self.engine.whole_table

    def add(self, result: Result, entry: Entry) -> Standing:
        counted = standing(result, on_reference=self.engine is None, known=self.known.ids)
        if counted == "fixed" and not self.whole_table:
            counted = "passed" if result.case.id in self.known.whole_table_only else counted
        if self.baseline is not None:
            was = self.baseline.get(result.case.id)
            if change := compare(was, result, whole_table=self.whole_table):
                self.changes[result.case.id] = change
            if counted in ("failed", "differs") and not (
                change and change.kind in ("worse", "new")
            ):
                counted = "known"
        self.rows.append((result, entry, counted))
        return counted

    def changed(self, kind: str) -> dict[str, Change]:
        return {case: change for case, change in self.changes.items() if change.kind == kind}

    @property
    def counts(self) -> Counter[Count]:
        on_reference = self.engine is None
        counts = Counter(counted_as(r, each, on_reference=on_reference) for r, _, each in self.rows)
        counts["passed"] += self.passed_apart
        counts["worse"], counts["better"] = len(self.changed("worse")), len(self.changed("better"))
        return counts

    @property
    def failed(self) -> bool:
        return any(counted in FATAL for *_, counted in self.rows) or bool(self.changed("worse"))


@contextmanager
def start_run(
    cases: Sequence[Case], engine: OtherEngine | None, jobs: int
) -> Iterator[tuple[Run, Iterator[Result]]]:
    """An empty run, and the results to add to it as they come."""
    if engine is None:
        yield Run(), _on_reference(cases, jobs)
        return
    with (
        engine.open(min(jobs, len(cases))) as opened,
        closing(opened.run_all(cases, whole_table=engine.whole_table)) as results,
    ):
        empty = Run(opened.hello["name"], opened.hello.get("version"), engine)
        yield empty, map(Result.for_engine_author, results)


def count_if_all_pass(book: Book) -> int | None:
    """How many cases a book has, unless one does not pass on the reference engine."""
    cases = book.cases
    all_pass = all(run(case, reference_engine).verdict == "passed" for case in cases)
    return len(cases) if all_pass else None


def _on_reference(cases: Sequence[Case], jobs: int) -> Iterator[Result]:
    if jobs == 1:
        return (run(case, reference_engine) for case in cases)
    # Imported here so that the usual run starts quickly.
    from destiny_steps.parallel import spread  # noqa: PLC0415

    found = zip(cases, spread(_plain_result, cases, jobs), strict=True)
    return (Result(case, **fields) for case, fields in found)


def _plain_result(case: Case) -> dict[str, Any]:
    """The arguments that make its `Result` again, less the case, which the caller has."""
    return {k: v for k, v in vars(run(case, reference_engine)).items() if k != "case"}
