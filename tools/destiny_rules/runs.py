"""Running a selection on an engine, and what came of it."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

from destiny_engine.protocol import Json
from destiny_engine.protocol.server import NAME
from destiny_rules.commands import BadInput
from destiny_rules.entries import Entry
from destiny_steps.reference import reference_engine
from destiny_steps.scripts import Case
from destiny_steps.standing import FATAL, Standing, standing
from destiny_steps.verdicts import EngineFault, Result, run

DEFAULT_TIMEOUT = 10.0


@dataclass
class Run:
    name: str = NAME
    version: str | None = None
    command: str | None = None
    """None for the reference engine in this process."""
    known: Container[str] = ()
    rows: list[tuple[Result, Entry, Standing]] = field(default_factory=list)

    def add(self, result: Result, entry: Entry) -> Standing:
        counted = standing(result, on_reference=self.command is None, known=self.known)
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
    cases: Sequence[Case], command: str | None, timeout: float = DEFAULT_TIMEOUT, jobs: int = 1
) -> Iterator[tuple[Run, Iterator[Result]]]:
    """An empty run, and the results to add to it as they come."""
    if command is None:
        yield Run(), _on_reference(cases, jobs)
        return
    # Imported here, as below, so that the usual run starts quickly.
    from destiny_steps.candidates import open_candidate

    try:
        with (
            open_candidate(command, timeout, min(jobs, len(cases))) as candidate,
            closing(candidate.run_all(cases)) as results,
        ):
            hello = candidate.hello
            yield Run(hello["name"], hello.get("version"), command), results
    except EngineFault as fault:
        raise BadInput(unopened(command, fault)) from None


def unopened(command: str, fault: EngineFault) -> str:
    return f"The engine {command!r} did not open, so no case was run. {printable(str(fault))}"


def printable(text: str, longest: int = 2000) -> str:
    """An engine's words, unable to steer a terminal or to spoil a report."""
    kept = "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text[:longest])
    return kept + "..." * (len(text) > longest)


def _on_reference(cases: Sequence[Case], jobs: int) -> Iterator[Result]:
    if jobs == 1:
        return (run(case, reference_engine) for case in cases)
    from destiny_steps.parallel import spread

    found = zip(cases, spread(_plain_result, cases, jobs), strict=True)
    return (Result(case, **fields) for case, fields in found)


def _plain_result(case: Case) -> Json:
    return {k: v for k, v in vars(run(case, reference_engine)).items() if k != "case"}
