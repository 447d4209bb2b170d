"""`destiny-rules test`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from destiny_rules.bad_input import BadInput
from destiny_rules.cli.options import jobs_option, selection_options
from destiny_rules.cli.output_files import OUTPUT, refuse_shared, write
from destiny_rules.running.console import failure_text, summary_line, unlocks_text
from destiny_rules.running.known_failures import KnownFailures, read_known
from destiny_rules.running.other_engine import (
    ENGINE_HELP,
    TIMEOUT_HELP,
    OtherEngine,
    checked_timeout,
)
from destiny_rules.running.runs import Run, start_run
from destiny_rules.running.selection import Selection, select
from destiny_rules.terminal import echo_during_progress, with_progress
from destiny_steps.verdicts.judge import Result

_SHOWN = ("failed", "fixed", "disputed", "awaiting", "differs")


def _output(name: str, what: str) -> Callable[[Callable[..., None]], Any]:
    return click.option(f"--{name}", type=OUTPUT, help=f"Write {what} here.")


@click.command("test")
@selection_options
@click.option("--engine", metavar="CMD", help=ENGINE_HELP)
@click.option("--timeout", type=float, metavar="SECONDS", help=TIMEOUT_HELP)
@click.option(
    "--whole-table",
    is_flag=True,
    help="Also compare all that the engine tracks with the reference engine's table.",
)
@jobs_option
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
    timeout: float | None,
    whole_table: bool,
    jobs: int,
    verbose: bool,
    known_failures: Path | None,
    write_known_failures: Path | None,
    **reports: Path | None,
) -> None:
    """Run scenarios on an engine.

    By default that is the whole book, in every edition, on the reference engine.
    """
    timeout = checked_timeout(timeout, "--timeout")
    if whole_table and engine is None:
        raise BadInput("--whole-table compares another engine with the reference. Add --engine.")
    other = None if engine is None else OtherEngine(engine, timeout, whole_table)
    refuse_shared({"known-failures": known_failures, **reports})
    refuse_shared({"write-known-failures": write_known_failures, **reports})
    known = read_known(known_failures) if known_failures else KnownFailures()
    before = KnownFailures()
    if write_known_failures and write_known_failures.is_file():
        before = read_known(write_known_failures)
    selection = select(targets, editions, parts, cards)
    with start_run(selection.cases, other, jobs) as (run, results):
        run.known = known.ids
        _follow(run, selection, results, verbose)

    ran = {case.id for case in selection.cases}
    is_whole_book = not (targets or editions or parts or cards)
    if is_whole_book:
        for stale in sorted(known.ids - ran):
            click.echo(f"{known_failures}: the book has no case {stale}", err=True)
    if write_known_failures:
        failing = {r.case.id for r, _, standing in run.rows if standing in ("failed", "known")}
        settled = before.ids if is_whole_book else ran
        write(write_known_failures, before.updated_text(failing, settled))
    _write_reports(run, {kind: path for kind, path in reports.items() if path})
    click.echo(unlocks_text(run) + summary_line(run))
    raise SystemExit(int(run.failed))


def _follow(run: Run, selection: Selection, results: Iterator[Result], verbose: bool) -> None:
    """Add each result to the run as it comes, and tell those that call for it."""
    told = set()
    for case, result in zip(with_progress(selection.cases, "Running"), results, strict=True):
        entry = selection.entry(case.script)
        standing = run.add(result, entry)
        # A fault that is the same in several editions is told once.
        key = (case.script, result.step_index, result.message, result.actual, standing)
        is_news = key not in told or standing == "fixed"
        if is_news and (standing in _SHOWN or (verbose and standing != "passed")):
            echo_during_progress(failure_text(result, entry, run.engine, standing))
            told.add(key)


def _write_reports(run: Run, paths: dict[str, Path]) -> None:
    if paths:
        # Templates and XML are slow to import, and most runs want neither.
        from destiny_rules.reports.data import report_data  # noqa: PLC0415
        from destiny_rules.reports.writers import WRITERS  # noqa: PLC0415

        report = report_data(run)
        for kind, path in paths.items():
            write(path, WRITERS[kind](report))
