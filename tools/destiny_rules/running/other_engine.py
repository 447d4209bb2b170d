"""The engine that `--engine` names, for `destiny-rules test` and pytest alike."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from destiny_rules.bad_input import BadInput
from destiny_rules.terminal import printable
from destiny_steps.verdicts.judge import EngineFault

if TYPE_CHECKING:
    from destiny_steps.conformance.engine_under_test import Candidate

DEFAULT_TIMEOUT = 10
LONGEST_TIMEOUT = 3600
ENGINE_HELP = "A program to test, or a Python module:object."
WHOLE_TABLE_HELP = "Also compare all that the engine tracks with the reference engine's table."
TIMEOUT_HELP = f"How long that engine may take over one reply. By default, {DEFAULT_TIMEOUT}."


@dataclass(frozen=True)
class OtherEngine:
    command: str
    timeout: float | None = None
    whole_table: bool = False

    @property
    def options(self) -> list[str]:
        """Those that make `destiny-rules test` run it this way again."""
        timeout = [] if self.timeout is None else ["--timeout", f"{self.timeout:g}"]
        return ["--engine", self.command, *timeout, *["--whole-table"] * self.whole_table]

    @contextmanager
    def open(self, processes: int = 1) -> "Iterator[Candidate]":
        # Imported here so that a run on the reference engine starts quickly.
        from destiny_steps.conformance.engine_under_test import open_candidate  # noqa: PLC0415

        timeout = self.timeout or DEFAULT_TIMEOUT
        try:
            with open_candidate(self.command, timeout, processes) as candidate:
                yield candidate
        except EngineFault as fault:
            cause = printable(str(fault))
            message = f"The engine {self.command!r} did not open, so no case was run. {cause}"
            raise BadInput(message) from None


def named_engine(
    command: str | None, timeout: float | None, whole_table: bool, timeout_option: str = "--timeout"
) -> OtherEngine | None:
    """From the options that say which engine to test, and how."""
    timeout = checked_timeout(timeout, timeout_option)
    if whole_table and command is None:
        raise BadInput("--whole-table compares another engine with the reference. Add --engine.")
    return None if command is None else OtherEngine(command, timeout, whole_table)


def checked_timeout(seconds: float | None, option: str) -> float | None:
    if seconds is not None and not 0 < seconds <= LONGEST_TIMEOUT:
        raise BadInput(f"{option} must be more than 0 and at most {LONGEST_TIMEOUT} seconds.")
    return seconds
