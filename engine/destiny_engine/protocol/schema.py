"""The protocol's JSON Schema, and messages as lines."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Literal, cast, overload

from destiny_engine.protocol import VERSION
from destiny_engine.protocol.messages import Reply, Request

SCHEMA_FILE = Path(__file__).with_name(f"protocol-{VERSION}.schema.json")
LONGEST_LINE = 4 * 2**20
"""In bytes, in either direction."""

Direction = Literal["request", "reply"]
Schema = dict[str, Any]
"""A JSON Schema or a part of one, whose keys depend on what it describes."""


class BadMessage(ValueError):
    """A line that is no message of the protocol. The text follows "the request" or "the reply"."""


@cache
def schema() -> Schema:
    found: Schema = json.loads(SCHEMA_FILE.read_bytes())
    return found


def mechanics() -> list[str]:
    """All that an engine can declare."""
    return list(schema()["$defs"]["mechanic"]["enum"])


def encode(message: object) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode() + b"\n"


def decode(line: bytes) -> object:
    try:
        return json.loads(line.decode("utf-8-sig"), parse_float=_number)
    except (ValueError, RecursionError):
        excerpt = line[:200].decode(errors="replace").strip()
        raise BadMessage(f"is not JSON in UTF-8: {excerpt!r}") from None


@overload
def validated(message: object, direction: Literal["request"]) -> Request: ...
@overload
def validated(message: object, direction: Literal["reply"]) -> Reply: ...
def validated(message: object, direction: Direction) -> Request | Reply:
    """Where a value from outside becomes a typed message."""
    try:
        _shape(direction)(message)
    except ValueError as misfit:
        raise BadMessage(f"does not fit the schema: {misfit}") from None
    return cast(Request | Reply, message)


def _number(text: str) -> float:
    """JSON does not tell 2.0 from 2, and some languages write the former."""
    value = float(text)
    return int(value) if value.is_integer() else value


@cache
def _shape(direction: Direction) -> Callable[[object], None]:
    # Only a pipe needs the validator, which is compiled code that a browser lacks.
    from destiny_engine.protocol.shapes import compile_shape  # noqa: PLC0415

    return compile_shape({"$ref": f"#/$defs/{direction}", "$defs": schema()["$defs"]})
