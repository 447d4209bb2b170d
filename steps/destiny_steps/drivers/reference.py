"""The reference engine, in this process."""

from destiny_engine.protocol import Json
from destiny_engine.protocol.crashes import describe_crash
from destiny_engine.protocol.server import handle
from destiny_steps.verdicts.judge import EngineFault


def reference_engine(request: Json) -> Json:
    try:
        return handle(request)  # type: ignore[return-value, arg-type]
    except Exception as error:
        raise EngineFault(describe_crash(error)) from error
