"""Running the real `fuzz` command on one fault, and trying the file that it writes."""

import re
import resource
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from os import sysconf
from pathlib import Path

from quality.planted.faults import ROOT, Fault, node_command

MOST_SECONDS, MOST_STEPS = 60, 12
_COMMAND = (sys.executable, "-m", "destiny_rules")
_STEP = re.compile(r"^\s*(?:Given|When|Then|And|But) ", re.MULTILINE)


@dataclass
class Hunt:
    cpu: float
    """Seconds, of `fuzz` and the engine together."""
    wall: float
    output: str
    file: Path | None
    steps: int | None = None
    """None unless the file is a scenario."""
    trials: dict[str, bool] = field(default_factory=dict)
    """What should be true of the scenario, and whether it is."""

    @property
    def positions(self) -> str:
        """How many were tried, which is the number of the one that showed the fault."""
        summary = re.search(r"^([\d,]+) positions?, ", self.output, re.MULTILINE)
        return summary[1] if summary else "?"

    @property
    def succeeded(self) -> bool:
        small = self.steps is not None and self.steps <= MOST_STEPS
        return small and self.cpu <= MOST_SECONDS and all(self.trials.values())


def hunt(fault: Fault, seed: int, folder: Path, *hints: str) -> Hunt:
    engine, out = fault.command(folder), folder / fault.name
    options = ["--first", "--seed", str(seed), "--cases", "100000", "--out", str(out), *hints]
    log = folder / f"{fault.name}.txt"
    cpu, wall = _timed([*_COMMAND, "fuzz", "--engine", engine, *options], log)
    result = Hunt(cpu, wall, log.read_text("utf-8"), next(out.glob("*"), None))
    if result.file and result.file.suffix == ".feature":
        text, path = result.file.read_text("utf-8"), str(result.file)
        test = ["test", path, *(["--whole-table"] if "--whole-table" in text else [])]
        result.steps = len(_STEP.findall(text))
        result.trials = {
            "passes check": _status("check", path) == 0,
            "passes on the reference": _status("test", path) == 0,
            "fails on the fault": _status(*test, "--engine", engine) == 1,
        }
        if fault.in_tutorial:
            # Else the file might show a fault that the tutorial's engine had already.
            result.trials["passes without it"] = _status(*test, "--engine", node_command()) == 0
    return result


def _status(*arguments: str) -> int:
    return subprocess.run([*_COMMAND, *arguments], cwd=ROOT, capture_output=True).returncode


def _timed(command: list[str], log: Path) -> tuple[float, float]:
    """Its CPU and wall seconds. The limit is on CPU time, so that a busy machine misses no more."""
    spent, began = _spent_by_children(), time.monotonic()
    with (
        log.open("wb") as output,
        subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=output) as process,
    ):
        try:
            while process.poll() is None and _spent_so_far(process.pid) <= MOST_SECONDS:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(0.5)
        finally:
            process.terminate()
    return _spent_by_children() - spent, time.monotonic() - began


def _spent_by_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _spent_so_far(pid: int) -> float:
    """The CPU seconds of a running process and its children, which only Linux's /proc tells."""
    ticks = 0
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            fields = (path / "stat").read_bytes().rpartition(b")")[2].split()
            if pid in (int(path.name), int(fields[1])):
                ticks += sum(map(int, fields[11:15]))
    return ticks / sysconf("SC_CLK_TCK")
