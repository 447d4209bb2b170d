"""Fetching Pyodide, which is too large to commit, and keeping it outside the repository."""

import base64
import hashlib
import io
import os
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
"""In base 64, as `npm view pyodide@VERSION dist.integrity` gives it."""
FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_PATIENCE_SECONDS = 300


class NoRuntime(Exception):
    """The message says why, and what to do."""


def cached_package() -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return cache / "destiny-rules" / f"pyodide-{VERSION}.tgz"


def pyodide_files() -> dict[str, bytes]:
    """The runtime's files by name. Nothing is taken from a package with another checksum."""
    with tarfile.open(fileobj=io.BytesIO(fetch())) as package:
        members = {name: package.extractfile(f"package/{name}") for name in FILES}
        return {name: member.read() for name, member in members.items() if member}


def fetch() -> bytes:
    """The npm package, from the cache unless it is missing or damaged."""
    path = cached_package()
    try:
        if path.is_file() and _is_pinned(kept := path.read_bytes()):
            return kept
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            return _download(Path(scratch) / path.name).replace(path).read_bytes()
    except OSError as error:
        raise NoRuntime(
            f"Cannot keep Pyodide in {path.parent}: {error.strerror or error}. "
            "Set XDG_CACHE_HOME to another folder."
        ) from None


def _download(file: Path) -> Path:
    wanted = f"pyodide@{VERSION}"
    if not (npm := shutil.which("npm")):
        raise NoRuntime(
            "The playground needs npm to fetch Pyodide. Install Node.js, or run "
            f"'npm pack {wanted}' elsewhere and save the result as {cached_package()}."
        )
    try:
        done = subprocess.run(
            [npm, "pack", wanted, "--ignore-scripts", "--fetch-retries=0", "--loglevel=error"],
            cwd=file.parent,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise NoRuntime(f"npm did not fetch {wanted} in {_PATIENCE_SECONDS} seconds.") from None
    if done.returncode or not file.is_file():
        raise NoRuntime(f"npm could not fetch {wanted}.\n{done.stderr}".strip())
    if not _is_pinned(file.read_bytes()):
        raise NoRuntime(f"What npm gave as {wanted} lacks the pinned SHA-512, and was discarded.")
    return file


def _is_pinned(package: bytes) -> bool:
    return base64.b64encode(hashlib.sha512(package).digest()).decode() == SHA512
