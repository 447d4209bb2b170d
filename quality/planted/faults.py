"""The list of faults, and an engine that has one."""

import shlex
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
TUTORIAL = "examples/javascript/engine.mjs"


@dataclass(frozen=True)
class Fault:
    name: str
    wrong: str
    file: str
    old: str
    new: str
    card: str | None = None
    """The ref of the one card that it is in, if so."""

    @property
    def path(self) -> Path:
        return ROOT / self.file

    @property
    def in_tutorial(self) -> bool:
        return self.file == TUTORIAL

    def source(self) -> str:
        """The text of its file, with the fault in it."""
        text = self.path.read_text("utf-8")
        if (count := text.count(self.old)) != 1:
            raise ValueError(f"{self.name}: {self.file} has its old text {count} times, not once")
        return text.replace(self.old, self.new)

    def command(self, folder: Path) -> str:
        """What starts the faulty engine. The tutorial's is a copy, which is put in `folder`."""
        if not self.in_tutorial:
            return shlex.join([sys.executable, "-m", "quality.planted.server", self.name])
        copy = folder / f"{self.name}.mjs"
        copy.write_text(self.source(), "utf-8")
        return node_command(copy)


def node_command(script: Path = ROOT / TUTORIAL) -> str:
    return shlex.join(["node", str(script)])


def faults() -> dict[str, Fault]:
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {name: Fault(name, **fields) for name, fields in listed.items()}
