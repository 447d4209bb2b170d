"""Keeps the work on the whole book in another process, where it cannot hold up a page."""

import multiprocessing
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Thread
from typing import Any

from mkdocs.exceptions import PluginError

from destiny_rules.site.press.failures import failure_text
from destiny_rules.site.preview.whole_book import Progress, WholeBook
from destiny_steps.parallel import become_worker


class Helper:
    """A `WholeBook` that any thread may call. Calls are answered in turn."""

    def __init__(self, root: Path) -> None:
        self._root, self._queue = root, ThreadPoolExecutor(1)
        self._process: BaseProcess | None = None

    def check(self, save: int) -> Progress:
        progress: Progress = self._queue.submit(self._call, "check", save).result()
        return progress

    def content(self, save: int, path: str) -> bytes:
        content: bytes = self._queue.submit(self._call, "content", save, path).result()
        return content

    def close(self) -> None:
        self._queue.shutdown(wait=False, cancel_futures=True)
        # A call that is under way may be just starting the process.
        ending = Thread(target=self._queue.shutdown)
        ending.start()
        while True:
            self._end()
            if not ending.is_alive():
                return
            ending.join(0.05)

    def _call(self, *request: object) -> Any:
        if not (self._process and self._process.is_alive()):
            self._start()
        try:
            self._pipe.send(request)
            failure, answer = self._pipe.recv()
        except (EOFError, OSError):
            failure = "The process that checks the whole book has ended."
        if failure:
            self._end()
            raise PluginError(failure)
        return answer

    def _start(self) -> None:
        # A process that has threads cannot safely fork.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_answer, args=(self._root, theirs))
            process.start()
        self._process = process

    def _end(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()


def _answer(root: Path, pipe: Connection) -> None:
    become_worker()
    if hasattr(os, "nice"):
        os.nice(3)
    book = WholeBook(root)
    with suppress(EOFError, OSError):
        while True:
            method, *arguments = pipe.recv()
            try:
                reply = None, getattr(book, method)(*arguments)
            except Exception as error:
                reply = failure_text(error), None  # type: ignore[assignment]
            pipe.send(reply)
