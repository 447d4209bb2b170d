"""Writing a file whole, or leaving it as it was."""

import errno
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

from destiny_steps.signals import uninterrupted

_CANNOT_SWAP = (errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY)


def write_whole(path: Path, content: bytes) -> None:
    """A link is followed, and a file keeps its permissions. An OSError names `path`."""
    try:
        old = path.stat() if path.exists() else None
        if old and (stream := _stream(path, old)):
            with open(stream, "ab", closefd=stream is path) as opened:
                opened.write(content)
            return
        with uninterrupted():
            _write_file(Path(os.path.realpath(path)), content, old)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def write_new(path: Path, content: bytes) -> None:
    """The same for a file that must not exist yet."""
    with uninterrupted():
        path.touch(exist_ok=False)
        try:
            write_whole(path, content)
        except BaseException:
            path.unlink()
            raise


def _stream(path: Path, found: os.stat_result) -> Path | int | None:
    """A device, a pipe, or a file that the shell has open for us. None of them can be replaced."""
    for number in (1, 2):
        with suppress(OSError):
            # Windows gives no number to a pipe or a device, so they would all seem the same.
            if found.st_ino and os.path.samestat(found, os.fstat(number)):
                return number
    return None if stat.S_ISREG(found.st_mode) and not path.match("/dev/fd/*") else path


def _write_file(path: Path, content: bytes, old: os.stat_result | None) -> None:
    if old and (old.st_nlink > 1 or not os.access(path, os.W_OK)):
        return _overwrite(path, content)
    try:
        return _swap(path, content, old)
    except OSError as error:
        if not old or error.errno not in _CANNOT_SWAP:
            raise
    # Its folder is locked, or it is mounted in a container, or another program has it open.
    return _overwrite(path, content)


def _swap(path: Path, content: bytes, old: os.stat_result | None) -> None:
    scratch = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with scratch.open("xb") as file:
            if old and sys.platform != "win32":
                # Some file systems have no owners or modes.
                with suppress(OSError):
                    os.fchown(file.fileno(), old.st_uid, old.st_gid)
                with suppress(OSError):
                    os.fchmod(file.fileno(), stat.S_IMODE(old.st_mode))
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        with suppress(OSError):
            scratch.unlink()


def _overwrite(path: Path, content: bytes) -> None:
    """Nothing is cut off until the end, so the old content has room to go back."""

    def put(data: bytes) -> None:
        with path.open("r+b") as file:
            file.write(data)
            file.truncate()

    before = path.read_bytes()
    try:
        put(content)
    except OSError:
        put(before)
        raise
