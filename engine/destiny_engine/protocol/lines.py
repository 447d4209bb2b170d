"""Serving an engine as JSON Lines: one reply for each line, whatever the line holds."""

from collections.abc import Iterator
from typing import BinaryIO

from destiny_engine.protocol.consistency import inconsistencies
from destiny_engine.protocol.crashes import describe_crash
from destiny_engine.protocol.messages import Engine
from destiny_engine.protocol.schema import LONGEST_LINE, BadMessage, decode, encode, validated


def serve(engine: Engine, source: BinaryIO, sink: BinaryIO) -> None:
    for line in _lines(source):
        sink.write(answer(engine, line))
        sink.flush()


def answer(engine: Engine, line: bytes) -> bytes:
    try:
        if len(line) > LONGEST_LINE:
            raise BadMessage(f"is longer than {LONGEST_LINE} bytes")
        request = validated(decode(line), "request")
        if problem := next(inconsistencies(request), None):
            raise BadMessage(f"is inconsistent: {problem}")
    except BadMessage as error:
        return encode({"type": "error", "message": f"the request {error}"})
    echo = {"id": request["id"]} if "id" in request else {}
    try:
        reply = engine(request)
        return encode(reply | echo if isinstance(reply, dict) else reply)
    except Exception as error:
        return encode({"type": "error", "message": describe_crash(error)} | echo)


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """Each line that is not empty. Of one that is too long, only enough to show that it is."""
    while line := source.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = source.readline(LONGEST_LINE + 1)
        if line.strip():
            yield line
