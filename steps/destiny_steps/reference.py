"""The reference engine, in this process."""

import traceback
from pathlib import Path

from destiny_engine.protocol import Json
from destiny_engine.protocol.server import handle
from destiny_steps.verdicts import EngineFault


def reference_engine(request: Json) -> Json:
    try:
        return handle(request)
    except Exception as error:
        raise EngineFault(describe_crash(error)) from error


def describe_crash(error: BaseException) -> str:
    """An exception and where it was raised, on one line."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = "/".join(Path(frame.filename).parts[-2:])
    return f"{type(error).__name__}: {error} ({place}, line {frame.lineno})"
