"""Putting a new build in the place of an old one.

It goes file by file, since the folder may be a mount, a checkout or in use. Whenever that stops,
each page that the home page leads to is there and whole, and the ledger accounts for every file.
"""

import errno
import filecmp
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from destiny_rules.site.out_folder.ownership import LEDGER, STAGING, built_files, files_in
from destiny_steps.signals import uninterrupted


@contextmanager
def staged(out: Path) -> Iterator[Path]:
    """A scratch folder whose files replace the last build's if all goes well.

    It is within `out`, so that a disk that is too full is found out before anything is replaced.
    """
    out.mkdir(parents=True, exist_ok=True)
    for left in out.glob(f"{STAGING}*"):
        shutil.rmtree(left, ignore_errors=True)
    staging = out.absolute() / f"{STAGING}{secrets.token_hex(2)}"
    try:
        staging.mkdir()
        (staging / LEDGER).touch()
        yield staging
        if not (staging / LEDGER).exists():
            raise OSError(errno.EBUSY, "Another build has begun there")
        with uninterrupted():
            _swap(staging, out)
    finally:
        with uninterrupted():
            shutil.rmtree(staging, ignore_errors=True)


def _swap(staging: Path, out: Path) -> None:
    def record(names: set[str]) -> None:
        (staging / LEDGER).write_bytes(os.fsencode("".join(f"{n}\n" for n in sorted(names))))
        (staging / LEDGER).replace(out / LEDGER)

    new, present = files_in(staging), files_in(out)
    old = built_files(out, present, new)
    blocking = _blocking(present, new)
    for name in sorted(blocking - old):
        if name not in new or not filecmp.cmp(out / name, staging / name, shallow=False):
            message = f"The site needs the place of {name}, which no build made. Move it."
            raise OSError(errno.EEXIST, message)
    record(old | new)
    # Where case does not count, a file whose name changes only by case is in its own way.
    folded = {name.casefold() for name in new}
    stale = old - new
    first = {name for name in stale if name in blocking or name.casefold() in folded}
    _remove(out, first)
    for name in sorted(new, key=lambda name: _turn(name, name in present)):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        if (out / name).is_dir() and not (out / name).is_symlink():
            (out / name).rmdir()
        (staging / name).replace(out / name)
    _remove(out, stale - first)
    record(new)


def _turn(name: str, is_present: bool) -> tuple[bool, ...]:
    """What is linked to comes before what links to it, and the version is announced last."""
    links = name.endswith((".html", "manifest.json"))
    return name == "packs/version.json", name == "index.html", is_present, links


def _blocking(present: set[str], new: set[str]) -> set[str]:
    """Files where a new file or one of its folders is to be."""
    needed = {place for name in new for place in _with_folders(name)}
    return {name for name in present if name in needed or not new.isdisjoint(_with_folders(name))}


def _with_folders(name: str) -> Iterator[str]:
    while name:
        yield name
        name = name.rpartition("/")[0]


def _remove(out: Path, names: set[str]) -> None:
    """Pages go first, and so does any folder that is left empty."""
    for name in sorted(names, key=lambda name: not name.endswith(".html")):
        (out / name).unlink()
        with suppress(OSError):
            for folder in _with_folders(name.rpartition("/")[0]):
                (out / folder).rmdir()
