"""One running engine program, and the limits that keep it from holding up a run."""

import os
import selectors
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress

from destiny_engine.protocol.schema import LONGEST_LINE
from destiny_steps.verdicts.judge import EngineFault

MOST_LOGGED = 16 * 2**20
"""Bytes on standard error during one request."""
_LOG_KEPT = 1500
_CHUNK = 2**16


class Process:
    def __init__(self, arguments: Sequence[str]) -> None:
        pipe = subprocess.PIPE
        try:
            # In a session of its own, whatever it starts can be ended along with it.
            self._child = subprocess.Popen(
                arguments, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise EngineFault(f"Cannot start {arguments[0]!r}: {error.strerror}.") from None
        child = self._child
        assert child.stdin and child.stdout and child.stderr
        self._stdin, self._stdout, self._stderr = child.stdin, child.stdout, child.stderr
        self._selector = selectors.DefaultSelector()
        for stream in (self._stdout, self._stderr):
            self._selector.register(stream, selectors.EVENT_READ)
        os.set_blocking(self._stdin.fileno(), False)
        self._log = b""

    @property
    def log(self) -> str:
        """The end of what it wrote to standard error during the last exchange."""
        return self._log.decode(errors="replace").strip()

    def exchange(self, line: bytes, seconds: float) -> bytes:
        """Send a line, and return all that has come back once a line is complete."""
        deadline = time.monotonic() + seconds
        unsent, received, logged, self._log = line, bytearray(), 0, b""
        self._selector.register(self._stdin, selectors.EVENT_WRITE)
        while (left := deadline - time.monotonic()) > 0:
            ready = {key.fileobj for key, _ in self._selector.select(min(left, 0.2))}
            if self._stdin in ready and not (unsent := self._send(unsent)):
                self._selector.unregister(self._stdin)
            if self._stderr in ready and (logged := logged + self._read_log()) > MOST_LOGGED:
                raise EngineFault(
                    f"The engine flooded standard error with over {MOST_LOGGED} bytes."
                )
            if self._stdout in ready:
                received += (chunk := self._stdout.read(_CHUNK))
                if not chunk:
                    raise self._ended()
                if len(received) > LONGEST_LINE:
                    raise EngineFault(
                        f"The engine flooded standard output with over {LONGEST_LINE} bytes."
                    )
                if b"\n" in chunk and received.strip():
                    if unsent:
                        raise EngineFault(
                            f"The engine wrote before it had read: {bytes(received[:80])!r}"
                        )
                    return bytes(received)
            elif not ready and self._child.poll() is not None:
                # Its own children can hold the pipes open.
                raise self._ended()
        hint = " Its reply lacks a closing newline." if received.strip() else " Does it flush?"
        raise EngineFault(f"The engine gave no reply within {seconds:g} s.{hint}")

    def kill(self) -> None:
        """Safe from any thread: an exchange that is under way then fails at once."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._child.pid, signal.SIGKILL)

    def close(self, grace: float = 0) -> None:
        """End its input, give it `grace` seconds to exit, and then end it and its children."""
        try:
            self._stdin.close()
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(grace)
        finally:
            self.kill()
            self._child.wait()
            for each in (self._selector, self._stdout, self._stderr):
                each.close()

    def _send(self, data: bytes) -> bytes:
        try:
            return data[self._stdin.write(data) or 0 :]
        except BrokenPipeError:
            # What it does next, which is usually to exit, tells more.
            return b""

    def _read_log(self) -> int:
        if not (chunk := self._stderr.read(_CHUNK)):
            self._selector.unregister(self._stderr)
        self._log = (self._log + chunk)[-_LOG_KEPT:]
        return len(chunk)

    def _ended(self) -> EngineFault:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(0.5)
        if any(key.fileobj is self._stderr for key, _ in self._selector.select(0)):
            self._read_log()
        status = self._child.returncode
        if status is None:
            return EngineFault("The engine closed its standard output.")
        how = f"exited with status {status}" if status >= 0 else f"was ended by signal {-status}"
        return EngineFault(f"The engine {how} before it replied.")
