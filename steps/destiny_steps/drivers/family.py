"""Starting a program so that whatever it starts can be ended along with it."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from subprocess import PIPE, Popen

Started = tuple[Popen[bytes], Callable[[], None]]
"""The program, and a function that kills it and its family from any thread."""

if sys.platform == "win32":
    import ctypes
    import weakref

    _SET_QUOTA_AND_TERMINATE = 0x0101

    def start(arguments: Sequence[str]) -> Started:
        """The family is a job object."""
        # Windows itself looks only for an .exe, and `npx` and `mvn` are .cmd files.
        program = shutil.which(arguments[0]) or arguments[0]
        child = Popen(
            [os.path.normpath(program), *arguments[1:]],
            bufsize=0,
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            creationflags=subprocess.CREATE_NEW_PROCESS_GROUP,
        )
        kernel, handle = ctypes.WinDLL("kernel32"), ctypes.c_void_p
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = handle
        job = handle(kernel.CreateJobObjectW(None, None))
        weakref.finalize(child, kernel.CloseHandle, job)
        process = handle(kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, child.pid))
        kernel.AssignProcessToJobObject(job, process)
        kernel.CloseHandle(process)

        def kill() -> None:
            kernel.TerminateJobObject(job, 1)
            # In case it was not let into the job.
            with suppress(OSError):
                child.kill()

        return child, kill

else:

    def start(arguments: Sequence[str]) -> Started:
        """The family is a process group."""
        child = Popen(
            arguments, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True
        )
        return child, partial(_kill_group, child.pid)

    def _kill_group(leader: int) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
