"""One running engine program, and the limits that keep it from holding up a run.

Windows cannot wait on several pipes at once, so each pipe has a thread that blocks on it.
"""

import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from destiny_engine.protocol.schema import LONGEST_LINE
from destiny_steps.drivers import family
from destiny_steps.verdicts.judge import EngineFault

MOST_LOGGED = 16 * 2**20
"""Bytes on standard error during one request."""
_LOG_KEPT = 1500
_CHUNK = 2**16
_MOST_WAITING = 256
"""Chunks that have been read and not yet looked at."""
_MOMENT = 0.5


class Process:
    def __init__(self, arguments: Sequence[str]) -> None:
        try:
            self._child, self._kill = family.start(arguments)
        except OSError as error:
            raise EngineFault(f"Cannot start {arguments[0]!r}: {error.strerror}.") from None
        self._log = b""
        self._is_closed = False
        self._unsent: SimpleQueue[bytes] = SimpleQueue()
        self._sent: SimpleQueue[None] = SimpleQueue()
        # Each chunk, and whether it is of standard error. An empty one ends its stream.
        self._chunks: SimpleQueue[tuple[bytes, bool]] = SimpleQueue()
        self._logger = Thread(target=self._read, args=(self._child.stderr, True), daemon=True)
        self._logger.start()
        Thread(target=self._read, args=(self._child.stdout, False), daemon=True).start()
        Thread(target=self._write, args=(self._child.stdin,), daemon=True).start()

    @property
    def log(self) -> str:
        """Once it is closed, the end of what it wrote to standard error since the last request."""
        return self._log.decode(errors="replace").replace("\r\n", "\n").strip()

    def exchange(self, line: bytes, seconds: float) -> bytes:
        """Send a line, and return all that has come back once a line is complete."""
        deadline = time.monotonic() + seconds
        received, logged, self._log = bytearray(), 0, b""
        self._unsent.put(line)
        while (left := deadline - time.monotonic()) > 0:
            has_exited = self._child.returncode is not None
            try:
                chunk, is_log = self._chunks.get(timeout=min(left, 0.2))
            except Empty:
                # Its own children can hold the pipes open. Its last words get one more turn.
                if has_exited:
                    raise self._ended() from None
                self._child.poll()
                continue
            if is_log:
                self._keep(chunk)
                if (logged := logged + len(chunk)) > MOST_LOGGED:
                    raise EngineFault(
                        f"The engine flooded standard error with over {MOST_LOGGED} bytes."
                    )
                continue
            if not chunk:
                raise self._ended()
            received += chunk
            if len(received) > LONGEST_LINE:
                raise EngineFault(
                    f"The engine flooded standard output with over {LONGEST_LINE} bytes."
                )
            if b"\n" in chunk and received.strip():
                return self._once_sent(bytes(received), left)
        hint = " Its reply lacks a closing newline." if received.strip() else " Does it flush?"
        raise EngineFault(f"The engine gave no reply within {seconds:g} s.{hint}")

    def kill(self) -> None:
        """Safe from any thread: an exchange that is under way then fails at once."""
        self._kill()

    def close(self, grace: float = 0) -> None:
        """End its input, give it `grace` seconds to exit, and then end it and its children."""
        try:
            self._is_closed = True
            self._unsent.put(b"")
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(grace)
        finally:
            self.kill()
            self._child.wait()
        self._logger.join(_MOMENT)
        for _ in range(self._chunks.qsize()):
            chunk, is_log = self._chunks.get()
            if is_log:
                self._keep(chunk)

    def _write(self, stream: IO[bytes]) -> None:
        with stream:
            while data := self._unsent.get():
                # If it has stopped reading, what it does next tells more. Usually it exits.
                with suppress(OSError):
                    while data:
                        data = data[stream.write(data) :]
                self._sent.put(None)

    def _read(self, stream: IO[bytes], is_log: bool) -> None:
        with stream, suppress(OSError):
            while chunk := stream.read(_CHUNK):
                # What it writes between requests must not fill our memory.
                while self._chunks.qsize() > _MOST_WAITING and not self._is_closed:
                    time.sleep(0.001)
                if self._chunks.qsize() <= 2 * _MOST_WAITING:
                    self._chunks.put((chunk, is_log))
        self._chunks.put((b"", is_log))

    def _once_sent(self, reply: bytes, seconds: float) -> bytes:
        try:
            # The reply can overtake the writer's word that it has finished.
            self._sent.get(timeout=min(seconds, 4 * _MOMENT))
        except Empty:
            raise EngineFault(f"The engine wrote before it had read: {reply[:80]!r}") from None
        return reply

    def _keep(self, logged: bytes) -> None:
        self._log = (self._log + logged)[-_LOG_KEPT:]

    def _ended(self) -> EngineFault:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_MOMENT)
        status = self._child.returncode
        if status is None:
            return EngineFault("The engine closed its standard output.")
        how = f"exited with status {status}" if status >= 0 else f"was ended by signal {-status}"
        return EngineFault(f"The engine {how} before it replied.")
