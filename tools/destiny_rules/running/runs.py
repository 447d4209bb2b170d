"""Running a selection on an engine, and what came of it."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import Any

from destiny_engine.protocol.server import NAME
from destiny_rules.rulebook.entries import Entry
from destiny_rules.running.other_engine import OtherEngine
from destiny_steps.cases.scripts import Case
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.verdicts.counting import FATAL, Standing, standing
from destiny_steps.verdicts.judge import Result, run


@dataclass
class Run:
    name: str = NAME
    version: str | None = None
    engine: OtherEngine | None = None
    """None for the reference engine in this process."""
    known: Container[str] = ()
    rows: list[tuple[Result, Entry, Standing]] = field(default_factory=list)

    def add(self, result: Result, entry: Entry) -> Standing:
        counted = standing(result, on_reference=self.engine is None, known=self.known)
        self.rows.append((result, entry, counted))
        return counted

    @property
    def counts(self) -> Counter[Standing]:
        return Counter(counted for *_, counted in self.rows)

    @property
    def failed(self) -> bool:
        return any(counted in FATAL for *_, counted in self.rows)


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
        yield Run(opened.hello["name"], opened.hello.get("version"), engine), results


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
