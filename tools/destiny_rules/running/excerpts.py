"""The part of a request and of a reply that a failure turns on. Whole, each fills many screens."""

import json
from collections.abc import Mapping

from destiny_rules.terminal import counted
from destiny_steps.language.checks import Path, Value
from destiny_steps.verdicts.judge import Result

_LONGEST = 600
_MOST_MOVES = 3
_MOST_PATHS = 8
_QUERY = ("type", "of", "player")


def request_excerpt(result: Result) -> str:
    """What is asked, then a line for each move up to the one at fault, numbered as a reply does."""
    request: Mapping[str, Value] = result.request or {}
    reply: Mapping[str, Value] = result.reply or {}
    moves = list(enumerate(request.get("moves", [])))
    query = _json({key: request[key] for key in _QUERY if key in request})
    after = f"after {counted(len(moves), 'move')}" if moves else "of the opening position"
    if reply.get("type") in ("refused", "question") and reply["move"] in range(len(moves)):
        moves = moves[: reply["move"] + 1]
    lines = [f"move {index}: {_json(move)}" for index, move in moves[-_MOST_MOVES:]]
    return "\n".join([f"{query} {after}", *lines])


def reply_excerpt(result: Result) -> str | None:
    """Of a table, only the fields at fault."""
    if result.reply is None:
        return None
    reply = {key: value for key, value in result.reply.items() if key not in ("id", "events")}
    paths = [result.path] if result.path else [each.path for each in result.differences]
    if paths and reply["type"] != "moves":
        return f"{_json(_pruned(reply, [('type',), *paths[:_MOST_PATHS]]))} (in part)"
    if reply["type"] in ("state", "view"):
        return f"{_json({'type': reply['type']})} (in part)"
    return _json(reply)


def _pruned(value: Value, paths: list[Path]) -> Value:
    """What the paths lead through and to."""
    if () in paths:
        return value

    def under(key: Value) -> list[Path]:
        return [path[1:] for path in paths if path[0] == key]

    if isinstance(value, dict):
        return {key: _pruned(item, under(key)) for key, item in value.items() if under(key)}
    if isinstance(value, list):
        return [_pruned(row, [("id",), *under(row["id"])]) for row in value if under(row["id"])]
    return value


def _json(value: object) -> str:
    text = json.dumps(value, separators=(",", ":"))
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."
