"""The reference engine, in this process."""

from typing import cast

from destiny_engine.protocol.crashes import describe_crash
from destiny_engine.protocol.messages import LoggedEvent, Reply, Request
from destiny_engine.protocol.server import handle
from destiny_steps.verdicts.judge import EngineFault


def reference_engine(request: Request) -> Reply:
    try:
        return handle(request)
    except Exception as error:
        raise EngineFault(describe_crash(error)) from error


def untraced(reply: Reply) -> Reply:
    return cast(Reply, {key: value for key, value in reply.items() if key != "events"})


def events_in(reply: Reply) -> list[LoggedEvent]:
    """What a request with `trace` adds to its reply."""
    match reply["type"]:
        case "hello" | "unsupported" | "error":
            return []
        case _:
            return reply.get("events", [])
