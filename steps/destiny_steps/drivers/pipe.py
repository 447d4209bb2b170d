"""An engine in another process, restarted whenever it misbehaves."""

import re
import sys
import textwrap
from itertools import count
from threading import Lock

from destiny_engine.protocol import VERSION
from destiny_engine.protocol.messages import HelloReply, Reply, Request
from destiny_engine.protocol.schema import BadMessage, decode, encode, validated
from destiny_steps.drivers import command_lines
from destiny_steps.drivers.process import Process
from destiny_steps.verdicts.judge import EngineFault

MOST_FAULTS_IN_A_ROW = 25
_GRACE_SECONDS = 1
_PYTHON_OBJECT = re.compile(r"[\w.]+:[\w.]+")


def program(command: str) -> list[str]:
    """A command line is split as a shell would split it, but no shell runs it."""
    if _PYTHON_OBJECT.fullmatch(command):
        return [sys.executable, "-m", "destiny_steps.drivers.python_host", command]
    try:
        arguments = command_lines.split(command)
    except ValueError as error:
        raise EngineFault(f"The command cannot be read: {error}.") from None
    if not arguments:
        raise EngineFault("The command is empty.")
    return arguments


class PipeEngine:
    def __init__(self, command: str, timeout: float) -> None:
        self._arguments, self._timeout = program(command), timeout
        self._process: Process | None = None
        self._ids = count(1)
        self._faults = 0
        self._aborted = False
        self._lock = Lock()

    def start(self) -> HelloReply:
        """Start the program and return its `hello`."""
        with self._lock:
            if self._aborted:
                raise EngineFault("The run was stopped.")
            self._process = Process(self._arguments)
        reply = self._ask({"type": "hello", "protocol": VERSION})
        if reply["type"] != "hello":
            self.close()
            detail = reply["message"] if reply["type"] == "error" else reply["type"]
            raise EngineFault(f"The engine did not answer 'hello' in kind: {detail}")
        return reply

    def __call__(self, request: Request) -> Reply:
        if self._faults >= MOST_FAULTS_IN_A_ROW:
            raise EngineFault(f"Not run: the engine had broken down {self._faults} times in a row.")
        self._faults += 1
        if not self._process:
            self.start()
        reply = self._ask(request)
        self._faults = 0
        return reply

    def abort(self) -> None:
        """From any thread: end the program now, and do not restart it."""
        with self._lock:
            self._aborted = True
            if self._process:
                self._process.kill()

    def close(self, grace: float = _GRACE_SECONDS) -> None:
        with self._lock:
            if self._process:
                self._process.close(grace)
            self._process = None

    def _ask(self, request: Request) -> Reply:
        process, number = self._process, next(self._ids)
        assert process
        try:
            output = process.exchange(encode(request | {"id": number}), self._timeout)
            return _reply_in(output, number)
        except EngineFault as fault:
            self.close(grace=0)
            log = process.log and "\nIts standard error ends:\n" + textwrap.indent(
                process.log, "  "
            )
            raise EngineFault(f"{fault}{log}") from None


def _reply_in(output: bytes, number: int) -> Reply:
    line, _, rest = output.strip().partition(b"\n")
    try:
        reply = validated(decode(line), "reply")
    except BadMessage as error:
        hint = "" if line.startswith(b"{") else ". Standard output is for replies alone"
        raise EngineFault(f"The engine's reply {error}{hint}.") from None
    if rest:
        raise EngineFault(f"The engine wrote more than its reply: {rest[:80]!r}")
    if reply.get("id", number) != number:
        raise EngineFault(f"The engine replied to request {reply['id']}, not to request {number}.")
    return reply
