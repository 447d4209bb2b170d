"""The reference engine with mutants planted in it, in a process of its own."""

import importlib
import os
import resource
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from types import CodeType
from typing import NoReturn

from destiny_engine import core
from destiny_engine.protocol.messages import Engine, Reply, Request
from destiny_steps.verdicts.judge import EngineFault
from quality.mutation.mutants import Mutant, mutated

CORE = Path(os.path.relpath(Path(core.__file__).parent))
ENGINE = CORE.parent
_CPU_SECONDS_A_REQUEST, _MORE_BYTES = 20, 2**30
_RELOADED = tuple(
    f"{ENGINE.name}.{name}" for name in ("core", "dsl", "cards", "narration", "protocol")
)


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
        engine = _import_afresh(mutants)
        while True:
            request = pipe.recv()
            signal.setitimer(signal.ITIMER_VIRTUAL, _CPU_SECONDS_A_REQUEST)
            try:
                pipe.send(engine(request))
            except Exception as error:
                pipe.send(repr(error))
    finally:
        os._exit(1)


def _import_afresh(mutants: Sequence[Mutant]) -> Engine:
    for name in [name for name in sys.modules if name.startswith(_RELOADED)]:
        del sys.modules[name]
    for name in _RELOADED:
        vars(sys.modules[ENGINE.name]).pop(name.rpartition(".")[2], None)
    for path in {each.path for each in mutants}:
        sys.meta_path.insert(0, _Importer(path, [each for each in mutants if each.path == path]))
    engine: Engine = importlib.import_module("destiny_engine.protocol.server").handle
    return engine


class _Importer(SourceFileLoader):
    def __init__(self, path: Path, mutants: list[Mutant]) -> None:
        parts = path.relative_to(ENGINE).with_suffix("").parts
        super().__init__(".".join((ENGINE.name, *parts)).removesuffix(".__init__"), str(path))
        self.mutants = mutants

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return spec_from_file_location(name, self.path, loader=self) if name == self.name else None

    def get_code(self, fullname: str) -> CodeType:
        return mutated(Path(self.path), self.mutants)
