"""An engine on trial: it is given only the cases whose needs it declares."""

import signal
import threading
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from queue import SimpleQueue

from destiny_engine.catalogue import parse_ref
from destiny_engine.editions import editions
from destiny_engine.protocol.messages import HelloReply, TextChoice
from destiny_engine.protocol.schema import mechanics
from destiny_steps.cases.scripts import Case
from destiny_steps.conformance.needs import cards_at_stake, first_printing, needs_of, textless
from destiny_steps.drivers.pipe import PipeEngine
from destiny_steps.verdicts.judge import EngineFault, Result, run


class Candidate:
    """One or more processes of the same engine."""

    def __init__(self, hello: HelloReply, engines: list[PipeEngine]) -> None:
        if unknown := [name for name in hello["editions"] if name not in editions()]:
            known = ", ".join(editions())
            raise EngineFault(f"It declares the edition {unknown[0]!r}. The editions are {known}.")
        for ref in hello["cards"]:
            # A ref of no known set is let through: the engine may be newer than this book.
            if (meant := parse_ref(ref)) and meant != ref:
                raise EngineFault(f"It declares the card {ref!r}. Spell that {meant!r}.")
        self.hello, self._engines = hello, engines
        self._mechanics = set(hello["mechanics"])
        self._cards = set(map(first_printing, hello["cards"]))
        self._idle: SimpleQueue[PipeEngine] = SimpleQueue()
        for engine in engines:
            self._idle.put(engine)

    def run(self, case: Case) -> Result:
        missing, texts = self._admission(case)
        if missing:
            message = f"The engine does not declare: {', '.join(missing)}."
            return Result(case, "unsupported", message=message, missing=missing)
        engine = self._idle.get()
        try:
            return run(replace(case, texts=texts), engine)
        finally:
            self._idle.put(engine)

    def run_all(self, cases: Iterable[Case]) -> Generator[Result]:
        """In order, with every process kept busy."""
        if len(self._engines) == 1:
            yield from map(self.run, cases)
            return
        pool = ThreadPoolExecutor(len(self._engines))
        try:
            yield from pool.map(self.run, cases)
        except BaseException:
            for engine in self._engines:
                engine.abort()
            raise
        finally:
            pool.shutdown(cancel_futures=True)

    def _admission(self, case: Case) -> tuple[list[str], dict[str, TextChoice]]:
        """What the engine lacks for a case, and the text that it is told it can do without."""
        if case.edition not in self.hello["editions"]:
            return [f"edition {case.edition}"], {}
        if self._mechanics.issuperset(mechanics()) and self._cards.issuperset(cards_at_stake(case)):
            return [], textless(case)
        needs = needs_of(case, granted=self._cards)
        missing = [f"mechanic {each}" for each in needs.mechanics if each not in self._mechanics]
        return missing + [f"card {c}" for c in needs.cards if c not in self._cards], needs.texts


@contextmanager
def open_candidate(command: str, timeout: float, processes: int = 1) -> Iterator[Candidate]:
    """Raises EngineFault if the engine does not open. However this ends, no process is left."""
    engines = [PipeEngine(command, timeout) for _ in range(processes)]
    with _exit_on_signals(), ExitStack() as stack:
        for engine in engines:
            stack.callback(engine.close)
        yield Candidate(engines[0].start(), engines)


@contextmanager
def _exit_on_signals() -> Iterator[None]:
    """Let being terminated unwind the stack, as Ctrl-C does."""

    def leave(number: int, _: object) -> None:
        raise KeyboardInterrupt(signal.Signals(number).name)

    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGTERM, signal.SIGHUP):
                if signal.getsignal(number) == signal.SIG_DFL:
                    stack.callback(signal.signal, number, signal.signal(number, leave))
        yield
