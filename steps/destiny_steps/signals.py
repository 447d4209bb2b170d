"""Stopping cleanly when told to."""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

# Windows has no SIGHUP, and only Windows has SIGBREAK.
_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
STOPPING: list[int] = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]


def exit_on_signals() -> AbstractContextManager[None]:
    """Let being terminated unwind the stack, as Ctrl-C does."""

    def leave(number: int, _: object) -> None:
        raise KeyboardInterrupt(signal.Signals(number).name)

    return _handling((each for each in STOPPING if signal.getsignal(each) == signal.SIG_DFL), leave)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Put off Ctrl-C and the like until a short piece of work is done."""
    held: list[int] = []
    heeded = (each for each in STOPPING if signal.getsignal(each) not in (signal.SIG_IGN, None))
    try:
        with _handling(heeded, lambda number, _: held.append(number)):
            yield
    finally:
        if held:
            signal.raise_signal(held[0])


@contextmanager
def _handling(numbers: Iterable[int], handler: Callable[[int, object], None]) -> Iterator[None]:
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in numbers:
                stack.callback(signal.signal, number, signal.signal(number, handler))
        yield
