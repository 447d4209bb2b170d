"""Telling of an exception without a traceback."""

import traceback
from pathlib import Path


def describe_crash(error: BaseException) -> str:
    """An exception and where it was raised, on one line."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = "/".join(Path(frame.filename).parts[-2:])
    return f"{type(error).__name__}: {error} ({place}, line {frame.lineno})"
