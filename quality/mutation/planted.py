"""The reference engine with mutants planted in it, in a process of its own."""

import os
import resource
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NoReturn

from destiny_engine import core
from destiny_engine.protocol.messages import Engine, Reply, Request
from destiny_steps.verdicts.judge import EngineFault
from quality.mutation.mutants import Mutant, mutated
from quality.substitution import engine_with

CORE = Path(os.path.relpath(Path(core.__file__).parent))
ENGINE = CORE.parent
_CPU_SECONDS_A_REQUEST, _MORE_BYTES = 20, 2**30


@contextmanager
def planted(mutants: Sequence[Mutant]) -> Iterator[Engine]:
    """This process stays sound, so the code that judges an engine can be used as it is."""
    child = _Child(mutants)
    try:
        yield child.ask
    finally:
        child.stop()


class _Child:
    def __init__(self, mutants: Sequence[Mutant]) -> None:
        self._mutants = mutants
        self._running: tuple[int, Connection] | None = None

    def ask(self, request: Request) -> Reply:
        _, pipe = self._running = self._running or self._start()
        try:
            pipe.send(request)
            reply: Reply | str = pipe.recv()
        except (EOFError, OSError):
            self.stop()
            raise EngineFault("The engine broke down.") from None
        if isinstance(reply, str):
            raise EngineFault(reply)
        return reply

    def stop(self) -> None:
        if self._running:
            (pid, pipe), self._running = self._running, None
            pipe.close()
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)

    def _start(self) -> tuple[int, Connection]:
        ours, theirs = Pipe()
        if not (pid := os.fork()):
            ours.close()
            _serve(self._mutants, theirs)
        theirs.close()
        return pid, ours


def _serve(mutants: Sequence[Mutant], pipe: Connection) -> NoReturn:
    try:
        most = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 * 2 + _MORE_BYTES
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
        signal.setitimer(signal.ITIMER_VIRTUAL, _CPU_SECONDS_A_REQUEST)
        paths = {each.path for each in mutants}
        engine = engine_with({p: mutated(p, (m for m in mutants if m.path == p)) for p in paths})
        while True:
            request = pipe.recv()
            signal.setitimer(signal.ITIMER_VIRTUAL, _CPU_SECONDS_A_REQUEST)
            try:
                pipe.send(engine(request))
            except Exception as error:
                pipe.send(repr(error))
    finally:
        os._exit(1)
