"""A copy of the product to measure: today's, or a release's."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from destiny_rules.rulebook.paths import book_root

_PACKAGES = ("engine", "steps", "tools")


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float
    """The most that any one process held."""
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s ({self.cpu_seconds:.1f} s of CPU, {self.megabytes:.0f} MB)"


@dataclass(frozen=True)
class Program:
    """It runs on this Python and its libraries, from a folder that may be edited."""

    root: Path
    command = (sys.executable, "-m", "destiny_rules")

    @property
    def environment(self) -> dict[str, str]:
        path = os.pathsep.join(str(self.root / each) for each in _PACKAGES)
        return os.environ | {"PYTHONPATH": path}

    def cost(self, *arguments: str, worst_status: int = 0) -> Cost:
        return self.cost_of([*self.command, *arguments], worst_status)

    def cost_of(self, command: list[str], worst_status: int = 0) -> Cost:
        with tempfile.TemporaryFile("w+", encoding="utf-8") as log:
            started = time.perf_counter()
            process = subprocess.Popen(
                command, cwd=self.root, env=self.environment, stdout=log, stderr=log
            )
            _, status, used = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - started
            process.returncode = os.waitstatus_to_exitcode(status)
            log.seek(0)
            output = log.read()
        if not 0 <= process.returncode <= worst_status or "Traceback" in output:
            raise RuntimeError(f"{' '.join(command)} failed:\n{output[-2000:]}")
        return Cost(seconds, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024, output)


def today(folder: Path) -> Program:
    for name in (*_PACKAGES, "docs", "features", "examples"):
        shutil.copytree(book_root() / name, folder / name)
    shutil.copy(book_root() / "mkdocs.yml", folder)
    return _compiled(folder)


def release(commit: str, folder: Path) -> Program:
    archive = subprocess.check_output(["git", "archive", commit], cwd=book_root())
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return _compiled(folder)


def _compiled(folder: Path) -> Program:
    """As an installer leaves it."""
    subprocess.run([sys.executable, "-m", "compileall", "-q", *_PACKAGES], cwd=folder, check=True)
    return Program(folder)
