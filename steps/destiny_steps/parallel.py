"""Sharing work among processes.

Each worker has a share and a pipe of its own. The standard pools share locks and pipes among their
workers, and can hang for good when a signal ends one of them.
"""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import chain, islice
from multiprocessing.connection import Connection
from threading import Thread
from typing import Any, TypeVar

from destiny_steps.signals import STOPPING, uninterrupted

Item = TypeVar("Item")
T = TypeVar("T")
FORKS = sys.platform == "linux"
"""Windows cannot fork, and on macOS a forked copy may crash in the system's libraries."""
_BATCH = 50
_MOST_UNASKED = 4
_Share = tuple[Callable[[Any], Any], Iterable[Sequence[Any]]]


def usual_jobs() -> int:
    """How many processes to use where the user has not said."""
    return min(os.cpu_count() or 1, _MOST_UNASKED)


def spread(
    task: Callable[[Item], T], items: Sequence[Item], jobs: int, batch: int = _BATCH
) -> Iterator[T]:
    """Like `map`. The task, the items and the results must all be fit to pickle."""
    jobs = min(jobs, len(items) // batch)
    if jobs < 2:
        yield from map(task, items)
        return
    starts = range(0, len(items), batch)
    with ExitStack() as workers:
        shares = [
            _start((task, (items[at : at + batch] for at in starts[number::jobs])), workers)
            for number in range(jobs)
        ]
        for number, at in enumerate(starts):
            # What a worker did not live to do is done here, so a task's error is raised here too.
            yield from next(shares[number % jobs], None) or map(task, items[at : at + batch])


def ahead(task: Callable[[Item], T], items: Sequence[Item], batch: int = _BATCH) -> Iterator[T]:
    """Like `spread` on the spare processors, which go on working while the caller does."""
    results = spread(task, items, usual_jobs(), batch)
    return chain(list(islice(results, 1)), results)


def _start(share: _Share, workers: ExitStack) -> Iterator[list[Any]]:
    """Start a worker, which `workers` will end. Gives the results of each of its batches."""
    context: Any = multiprocessing.get_context("fork" if FORKS else "spawn")
    # A forked worker inherits its share. Any other unpacks it once it has settled in.
    given = share if FORKS else pickle.dumps((share[0], list(share[1])))
    results, sink = context.Pipe(duplex=False)
    workers.enter_context(results)
    with sink, uninterrupted():
        worker = context.Process(target=_work, args=(given, sink), daemon=True)
        worker.start()
        workers.callback(worker.join)
        workers.callback(worker.kill)
    return _received(results)


def _received(results: Connection) -> Iterator[list[Any]]:
    with suppress(EOFError, OSError):
        while True:
            yield results.recv()


def _work(given: _Share | bytes, sink: Connection) -> None:
    become_worker()
    # Sent from a thread, so that the work goes on while the parent is too busy to read.
    with suppress(Exception), ThreadPoolExecutor(1) as sender:
        task, batches = pickle.loads(given) if isinstance(given, bytes) else given
        # The book that came from the parent is not worth searching for garbage.
        gc.freeze()
        for batch in batches:
            sender.submit(sink.send_bytes, pickle.dumps(list(map(task, batch))))


def become_worker() -> None:
    """Leave Ctrl-C to the parent process, and end when it does."""
    for number in STOPPING:
        signal.signal(number, signal.SIG_DFL if number == signal.SIGTERM else signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
