"""What every command needs in talking to a terminal."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

import click

T = TypeVar("T")


def counted(count: int, one: str, many: str | None = None) -> str:
    return f"{count} {one if count == 1 else many or f'{one}s'}"


def site_address() -> str:
    """Where the book is published, or else where `serve` shows it."""
    return (os.environ.get("SITE_URL") or "http://127.0.0.1:8000/").rstrip("/")


def printable(text: str, longest: int = 2000) -> str:
    """An engine's words, unable to steer a terminal or to spoil a report."""
    kept = "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text[:longest])
    return kept + "..." * (len(text) > longest)


def with_progress(
    items: Sequence[T],
    label: str,
    least: int = 500,
    every: int = 1000,
    note: Callable[[], str] = str,
    unit: str = "",
) -> Iterator[T]:
    """Show a bar on a terminal, and otherwise an occasional line, if the run is long."""
    if len(items) < least:
        yield from items
    elif sys.stderr.isatty():
        with click.progressbar(
            items, label=label, file=sys.stderr, item_show_func=lambda _: note()
        ) as bar:
            yield from bar
    else:
        for number, item in enumerate(items, 1):
            yield item
            if number % every == 0:
                with suppress(OSError):
                    words = (f"{label}: {number} of {len(items)}", unit, note())
                    click.echo(" ".join(filter(None, words)), err=True)


def echo_during_progress(text: str) -> None:
    """Print on a line of its own, and not after the bar.

    If nobody can read it the work goes on, since it may have a report to write.
    """
    with suppress(OSError):
        if sys.stderr.isatty():
            click.echo("\r\x1b[K", err=True, nl=False)
        click.echo(text)


@contextmanager
def forgiving_streams() -> Iterator[None]:
    """Escape what the console cannot encode, and at the end drop what it would not take."""
    streams = [each for each in (sys.stdout, sys.stderr) if isinstance(each, io.TextIOWrapper)]
    for stream in streams:
        stream.reconfigure(errors="backslashreplace")
    try:
        yield
    finally:
        for stream in streams:
            try:
                stream.flush()
            except OSError:
                # Or Python would try again as it exits, and complain.
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
