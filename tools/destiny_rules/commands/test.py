"""`destiny-rules test`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from destiny_rules.commands import BadInput
from destiny_rules.files import OUTPUT, write
from destiny_rules.known_failures import known_text, read_known
from destiny_rules.report import failure_text, summary_line, unlocks_text
from destiny_rules.runs import DEFAULT_TIMEOUT, Run, start_run
from destiny_rules.selection import select, selecting, with_progress

_SHOWN = ("failed", "fixed", "disputed", "awaiting")


def _output(name: str, what: str) -> Callable[[Callable[..., None]], Any]:
    return click.option(f"--{name}", type=OUTPUT, help=f"Write {what} here.")


@click.command("test")
@selecting
@click.option("--engine", metavar="CMD", help="A program to test, or a Python module:object.")
@click.option(
    "--timeout",
    type=float,
    default=DEFAULT_TIMEOUT,
    metavar="SECONDS",
    show_default=True,
    help="How long that engine may take over one reply.",
)
@click.option("--jobs", "-j", type=click.IntRange(1, 64), default=1, help="Engines to run at once.")
@click.option("--verbose", "-v", is_flag=True, help="Show every case that does not pass.")
@click.option(
    "--known-failures",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A list of cases that are expected to fail.",
)
@_output("write-known-failures", "the list of failing cases")
@_output("json", "a JSON report")
@_output("junit", "a JUnit XML report")
@_output("html", "a stand-alone HTML report")
@_output("badge", "an SVG badge")
def command(
    targets: tuple[str, ...],
    editions: tuple[str, ...],
    parts: tuple[str, ...],
    cards: tuple[str, ...],
    engine: str | None,
    timeout: float,
    jobs: int,
    verbose: bool,
    known_failures: Path | None,
    write_known_failures: Path | None,
    **reports: Path | None,
) -> None:
    """Run scenarios: by default the whole book, in every edition, on the reference engine."""
    if not 0 < timeout <= 3600:
        raise BadInput("--timeout must be more than 0 and at most 3600 seconds.")
    listed = write_known_failures
    listed_before = read_known(listed) if listed and listed.is_file() else {}
    known = read_known(known_failures) if known_failures else {}
    selection = select(targets, editions, parts, cards)
    shown = set()
    with start_run(selection.cases, engine, timeout, jobs) as (run, results):
        run.known = known
        for case, result in zip(with_progress(selection.cases, "Running"), results, strict=True):
            entry = selection.entry(case.script)
            standing = run.add(result, entry)
            # A fault that is the same in several editions is told once.
            key = (case.script, result.step_index, result.message, result.actual, standing)
            if (standing in _SHOWN or (verbose and standing != "passed")) and key not in shown:
                click.echo(failure_text(result, entry, engine, standing))
                shown |= set() if standing == "fixed" else {key}
    if not (targets or editions or parts or cards):
        for stale in sorted(known.keys() - {case.id for case in selection.cases}):
            click.echo(f"{known_failures}: the book has no case {stale}", err=True)
    if listed:
        failing = (r.case.id for r, _, standing in run.rows if standing in ("failed", "known"))
        write(listed, known_text(failing, (case.id for case in selection.cases), listed_before))
    _write_reports(run, {kind: path for kind, path in reports.items() if path})
    click.echo(unlocks_text(run) + summary_line(run))
    raise SystemExit(int(run.failed))


def _write_reports(run: Run, paths: dict[str, Path]) -> None:
    if paths:
        # Templates and XML are slow to import, and most runs want neither.
        from destiny_rules.reports import WRITERS, report_data

        report = report_data(run)
        for kind, path in paths.items():
            write(path, WRITERS[kind](report))
