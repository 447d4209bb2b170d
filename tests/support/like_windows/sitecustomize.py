"""On PYTHONPATH, makes Python and each one that it starts as like Windows as can be done here.

The half of `drivers/family.py` that is not for Windows keeps `killpg`, since it has to run.
"""

import builtins
import io
import os
import signal
import sys

_open = io.open


def open_as_on_windows(
    file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, *rest, **more
):
    if "b" not in mode:
        encoding = "cp1252" if encoding in (None, "locale") else encoding
        newline = "\r\n" if newline is None and "r" not in mode else newline
    return _open(file, mode, buffering, encoding, errors, newline, *rest, **more)


if sys.platform != "win32":
    del signal.SIGHUP, os.fork, os.set_blocking
    builtins.open = io.open = open_as_on_windows
    from destiny_steps import parallel
    from destiny_steps.drivers import command_lines

    parallel.FORKS, command_lines.WINDOWS = False, True
for stream in (sys.stdout, sys.stderr):
    stream.reconfigure(encoding="cp1252")
