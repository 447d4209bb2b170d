"""Sharing work among copies of this process."""

import gc
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, TypeVar

Item = TypeVar("Item")
T = TypeVar("T")
_BATCH = 50
_MOST_AHEAD = 4
_work: list[Callable[[int], Any]] = []
"""A forked worker inherits this, so items need not be pickled."""


def spread(
    task: Callable[[Item], T], items: Sequence[Item], jobs: int, batch: int = _BATCH
) -> Iterator[T]:
    """Like `map`. What the task returns must be plain data."""
    jobs = min(jobs, len(items) // batch)
    if jobs < 2 or "fork" not in multiprocessing.get_all_start_methods():
        yield from map(task, items)
        return
    _work[:] = [lambda index: task(items[index])]
    with multiprocessing.get_context("fork").Pool(jobs, _settle_in) as pool:
        yield from pool.imap(_do, range(len(items)), batch)


def _settle_in() -> None:
    # The parent sees to Ctrl-C, and the book that came from it is not worth searching for garbage.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()


def _do(index: int) -> Any:
    return _work[0](index)


def ahead(task: Callable[[Item], T], items: Sequence[Item], batch: int = _BATCH) -> Iterator[T]:
    """Like `spread` on the spare processors, which go on working while the caller does."""
    results = spread(task, items, min(os.cpu_count() or 1, _MOST_AHEAD), batch)
    return chain(list(islice(results, 1)), results)
