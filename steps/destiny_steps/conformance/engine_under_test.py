"""An engine on trial: it is given only the cases whose needs it declares."""

from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from queue import SimpleQueue

from destiny_engine.protocol.messages import Engine, HelloReply
from destiny_steps.cases.scripts import Case
from destiny_steps.conformance.controls import declared_controls, with_controls
from destiny_steps.conformance.declaration import Declaration, lacking_text
from destiny_steps.conformance.every_choice import SpellingOut
from destiny_steps.conformance.whole_table import run_with_whole_table
from destiny_steps.drivers.pipe import PipeEngine
from destiny_steps.signals import exit_on_signals
from destiny_steps.verdicts.judge import Result, run


class Candidate:
    """One or more processes of the same engine."""

    def __init__(self, hello: HelloReply, engines: list[PipeEngine]) -> None:
        self.hello, self.declared, self._engines = hello, Declaration(hello), engines
        self._idle: SimpleQueue[PipeEngine] = SimpleQueue()
        for engine in engines:
            self._idle.put(engine)

    @contextmanager
    def engine(self) -> Iterator[Engine]:
        """One of the processes, which nobody else uses meanwhile."""
        engine = self._idle.get()
        try:
            yield SpellingOut(engine) if self.hello.get("every_choice") else engine
        finally:
            self._idle.put(engine)

    def run(self, case: Case, *, whole_table: bool = False) -> Result:
        with self.engine() as engine:
            judge = partial(run_if_declared, case, declared=self.declared, whole_table=whole_table)
            return engine.as_exchanged(judge) if isinstance(engine, SpellingOut) else judge(engine)

    def run_all(self, cases: Iterable[Case], *, whole_table: bool = False) -> Generator[Result]:
        """In order, with every process kept busy."""
        run_one = partial(self.run, whole_table=whole_table)
        if len(self._engines) == 1:
            yield from map(run_one, cases)
            return
        pool = ThreadPoolExecutor(len(self._engines))
        try:
            yield from pool.map(run_one, cases)
        except BaseException:
            for engine in self._engines:
                engine.abort()
            raise
        finally:
            pool.shutdown(cancel_futures=True)


def run_if_declared(
    case: Case, engine: Engine, declared: Declaration, *, whole_table: bool = False
) -> Result:
    missing, texts = declared.admission(case)
    admitted = replace(case, texts=texts)
    missing, controls = (missing, []) if missing else declared_controls(admitted, declared)
    if missing:
        return Result(case, "unsupported", message=lacking_text(missing), missing=missing)
    if whole_table:
        return with_controls(run_with_whole_table(admitted, engine, declared), controls, engine)
    return with_controls(run(admitted, engine), controls, engine)


@contextmanager
def open_candidate(command: str, timeout: float, processes: int = 1) -> Iterator[Candidate]:
    """Raises EngineFault if the engine does not open. However this ends, no process is left."""
    engines = [PipeEngine(command, timeout) for _ in range(processes)]
    with exit_on_signals(), ExitStack() as stack:
        for engine in engines:
            stack.callback(engine.close)
        yield Candidate(engines[0].start(), engines)
