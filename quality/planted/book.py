"""Whether the book alone catches a fault, as `destiny-rules test --engine` would."""

import gc
import multiprocessing
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from destiny_engine.protocol.messages import Engine, Reply, Request
from destiny_engine.protocol.server import hello
from destiny_rules.running.selection import select
from destiny_steps.cases.scripts import Case
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.conformance.engine_under_test import open_candidate
from destiny_steps.verdicts.judge import EngineFault, run
from quality.planted.faults import Fault, node_command
from quality.planted.reach import reaching
from quality.substitution import engine_with

T = TypeVar("T")
_TIMEOUT = 60


class Book:
    """The book is read once, and which cases suit each engine is worked out once."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        self._faults = faults
        self._cases = [case for case in select(()).cases if not case.script.proposed]
        gc.freeze()  # Collecting the book in each child would copy all of its memory.

    def first_failure(self, fault: Fault, folder: Path) -> str | None:
        """The id of a case that fails, or None if the book misses the fault."""
        if fault.in_tutorial:
            with open_candidate(fault.command(folder), _TIMEOUT) as other, other.engine() as engine:
                return _first_failure(self._tutorial_cases, engine)
        cases = [self._reference_cases[index] for index in self._reaching[fault.name]]
        return _in_a_fork(lambda: _first_failure(cases, _faulty(fault)))

    @cached_property
    def _tutorial_cases(self) -> list[Case]:
        with open_candidate(node_command(), _TIMEOUT) as other, other.engine() as engine:
            # Most cases are ruled out by their moves, which is far quicker than admitting them.
            likely = [
                case
                for case in self._cases
                if all(other.declared.covers(case.request(p), []) for p in case.script.probes)
            ]
            cases = _admitted(likely, other.declared)
            if failure := _first_failure(cases, engine):
                raise ValueError(f"{failure} fails with no fault planted")
        return cases

    @cached_property
    def _reference_cases(self) -> list[Case]:
        return _admitted(self._cases, Declaration(hello()))

    @cached_property
    def _reaching(self) -> dict[str, list[int]]:
        faults, cases = [f for f in self._faults if not f.in_tutorial], self._reference_cases
        return _in_a_fork(lambda: reaching(faults, cases))


def _admitted(cases: Iterable[Case], declared: Declaration) -> list[Case]:
    admissions = ((case, *declared.admission(case)) for case in cases)
    return [replace(case, texts=texts) for case, missing, texts in admissions if not missing]


def _first_failure(cases: Iterable[Case], engine: Engine) -> str | None:
    return next((case.id for case in cases if run(case, engine).failed), None)


def _faulty(fault: Fault) -> Engine:
    engine = engine_with({fault.path: fault.source()})

    def guarded(request: Request) -> Reply:
        try:
            return engine(request)
        except Exception as error:
            raise EngineFault(repr(error)) from error

    return guarded


def _in_a_fork(task: Callable[[], T]) -> T:
    """The child inherits the task, so the book need not be pickled."""
    context = multiprocessing.get_context("fork")
    with ProcessPoolExecutor(1, context, _inherited.append, (task,)) as pool:
        result: T = pool.submit(_run_inherited).result()
    return result


_inherited: list[Callable[[], Any]] = []


def _run_inherited() -> Any:
    return _inherited[0]()
