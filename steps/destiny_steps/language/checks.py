"""What a scenario expects of a reply, as plain data that any language can evaluate."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from destiny_engine.protocol import Json


class Untracked(LookupError):
    """The reply leaves out the field that a check is about."""


def _fits(item: Any, wanted: Any) -> bool:
    if isinstance(wanted, dict):
        return all(_field(item, key) == value for key, value in wanted.items())
    return bool(item == wanted)


def count_where(items: list[Any], wanted: Any) -> int:
    return sum(_fits(item, wanted) for item in items)


TESTS: dict[str, Callable[[Any, Any], bool]] = {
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
    path: tuple[str | int, ...]
    """Keys from the top of the reply. In a list, a key picks the item with that `id`."""
    test: str
    value: Any

    def actual(self, reply: Json) -> Any:
        """The value at the path, or None if a list lacks the item that it goes through."""
        found: Any = reply
        for key in self.path:
            if isinstance(found, list):
                found = next((item for item in found if item["id"] == key), None)
                if found is None:
                    return None
            else:
                found = _field(found, key)
        return found

    def holds(self, reply: Json) -> bool:
        actual = self.actual(reply)
        if actual is None and self.test not in ("is", "is-not"):
            return False
        return TESTS[self.test](actual, self.value)


def _field(record: Json, key: Any) -> Any:
    if key not in record:
        raise Untracked(key)
    return record[key]
