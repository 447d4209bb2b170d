"""What a scenario expects of a reply, as plain data that any language can evaluate."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from destiny_engine.protocol.messages import ListedMove, Reply


Path = tuple[str | int, ...]
Test = Literal[
    "is", "is-not", "among", "length", "same-items", "has-all", "has-none", "starts-with",
    "ends-with", "count",
]  # fmt: skip
Value = Any
"""What a path leads to, or is compared with. A path is data, so no checker can follow it."""
LISTED: Path = ("moves",)
_LEFT_OUT = {"power": False, "number": 1} | dict.fromkeys(
    ("card", "host", "replacing", "die", "as")
)


class Untracked(LookupError):
    """The reply leaves out the field that a check is about."""


def in_full(move: ListedMove) -> Value:
    """With the protocol's fields and no others. One that is left out has its default."""
    return {
        field: move.get(field, _LEFT_OUT.get(field)) for field in ("kind", "player", *_LEFT_OUT)
    }


def _fits(item: Value, wanted: Value) -> bool:
    if isinstance(wanted, dict):
        return all(_field(item, key) == value for key, value in wanted.items())
    return bool(item == wanted)


def count_where(items: list[Value], wanted: Value) -> int:
    return sum(_fits(item, wanted) for item in items)


TESTS: dict[Test, Callable[[Value, Value], bool]] = {
    "is": lambda actual, value: bool(actual == value),
    "is-not": lambda actual, value: bool(actual != value),
    "among": lambda actual, value: actual in value,
    "length": lambda actual, value: bool(len(actual) == value),
    "same-items": lambda actual, value: sorted(actual, key=str) == sorted(value, key=str),
    "has-all": lambda actual, value: all(each in actual for each in value),
    "has-none": lambda actual, value: not any(each in actual for each in value),
    "starts-with": lambda actual, value: bool(actual[: len(value)] == value),
    "ends-with": lambda actual, value: bool(actual[-len(value) :] == value),
    "count": lambda actual, value: bool(count_where(actual, value["where"]) == value["count"]),
}


@dataclass(frozen=True)
class Check:
    step: int
    path: Path
    """Keys from the top of the reply. In a list, a key picks the item with that `id`."""
    test: Test
    value: Value

    def actual(self, reply: Reply) -> Value:
        """The value at the path, or None if a list lacks the item that it goes through."""
        if reply["type"] == "moves" and self.path == LISTED:
            return list(map(in_full, reply["moves"]))
        found: Value = reply
        for key in self.path:
            if isinstance(found, list):
                found = next((item for item in found if item["id"] == key), None)
                if found is None:
                    return None
            else:
                found = _field(found, key)
        return found

    def holds(self, reply: Reply) -> bool:
        actual = self.actual(reply)
        if actual is None and self.test not in ("is", "is-not"):
            return False
        return TESTS[self.test](actual, self.value)


def _field(record: Value, key: str | int) -> Value:
    if key not in record:
        raise Untracked(key)
    return record[key]
