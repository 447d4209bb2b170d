"""`destiny-rules test`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from destiny_rules.cli.options import JOBS, engine_options, selection_options
from destiny_rules.cli.output_files import OUTPUT, refuse_shared, write
from destiny_rules.running.additions import additions_text
from destiny_rules.running.baseline_keeper import BaselineKeeper
from destiny_rules.running.console import failure_text, summary_line
from destiny_rules.running.known_failures import KnownFailures, read_known
from destiny_rules.running.other_engine import named_engine
from destiny_rules.running.runs import Run, count_if_all_pass, start_run
from destiny_rules.running.selection import Selection, select, select_sifted
from destiny_rules.terminal import echo_during_progress, with_progress
from destiny_steps.verdicts.judge import Result

_INPUT = click.Path(dir_okay=False, path_type=Path)
_SHOWN = ("failed", "fixed", "disputed", "awaiting", "differs")


def _output(name: str, what: str) -> Callable[[Callable[..., None]], Any]:
    return click.option(f"--{name}", type=OUTPUT, help=f"Write {what} here.")


@click.command("test")
@selection_options
@engine_options
@click.option(
    "--jobs",
    "-j",
    type=JOBS,
    metavar="N",
    help="How many processes to share the work among. By default one, "
    "or up to four for a run with no other option or argument.",
)
@click.option("--verbose", "-v", is_flag=True, help="Show every case that does not pass.")
@click.option("--baseline", type=_INPUT, help="Fail if a case is worse than this file records.")
@_output("write-baseline", "every case's verdict")
@click.option("--known-failures", type=_INPUT, help="A list of cases that are expected to fail.")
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
    jobs: int | None,
    verbose: bool,
    baseline: Path | None,
    write_baseline: Path | None,
    known_failures: Path | None,
    write_known_failures: Path | None,
    **reports: Path | None,
) -> None:
    """Run scenarios on an engine.

    By default that is the whole book, in every edition, on the reference engine.
    """
    other = named_engine(engine, timeout, whole_table)
    # A file may be read and written back, but as one kind of file only.
    for one in ({"baseline": baseline}, {"write-baseline": write_baseline}):
        refuse_shared({**one, "known-failures": known_failures, **reports})
        refuse_shared({**one, "write-known-failures": write_known_failures, **reports})
    keeper = BaselineKeeper(baseline, write_baseline)
    known = read_known(known_failures) if known_failures else KnownFailures()
    before = KnownFailures()
    if write_known_failures and write_known_failures.is_file():
        before = read_known(write_known_failures)
    filters = {"--edition": editions, "--part": parts, "--card": cards}
    chosen = [*targets, *(word for k, names in filters.items() for n in names for word in (k, n))]
    files = (baseline, write_baseline, known_failures, write_known_failures, *reports.values())
    if chosen or other or any(files):
        selection, passed = select(targets, editions, parts, cards), 0
    else:
        selection, passed = select_sifted(count_if_all_pass, "Running", jobs)
    jobs = jobs or 1
    with start_run(selection.cases, other, jobs) as (run, results):
        run.known, run.baseline, run.passed_apart = known, keeper.records, passed
        _follow(run, selection, results, verbose)

    if not chosen:
        for stale in sorted(known.ids - {case.id for case in selection.cases}):
            click.echo(f"{known_failures}: the book has no case {stale}", err=True)
    if write_known_failures:
        write(write_known_failures, _known_failures_text(before, run, is_whole_book=not chosen))
    if write_baseline:
        write(write_baseline, keeper.updated_text(run, is_whole_book=not chosen))
    _write_reports(run, {kind: path for kind, path in reports.items() if path})
    notes = keeper.notes(run, chosen, jobs, verbose=verbose)
    click.echo(additions_text(run) + notes + summary_line(run))
    raise SystemExit(int(run.failed))


def _follow(run: Run, selection: Selection, results: Iterator[Result], verbose: bool) -> None:
    """Add each result to the run as it comes, and tell those that call for it."""
    told = set()
    for case, result in zip(with_progress(selection.cases, "Running"), results, strict=True):
        entry = selection.entry(case.script)
        standing = run.add(result, entry)
        change = run.changes.get(case.id)
        # Lost support comes by the thousand, so the end of the run lists it in brief.
        is_worse = change and change.kind == "worse" and result.verdict != "unsupported"
        # A fault that is the same in several editions is told once.
        key = (case.script, result.step_index, result.message, result.actual, standing, change)
        is_news = key not in told or standing == "fixed"
        if is_news and (standing in _SHOWN or is_worse or (verbose and standing != "passed")):
            echo_during_progress(failure_text(result, entry, run.engine, standing, change))
            told.add(key)


def _known_failures_text(before: KnownFailures, run: Run, *, is_whole_book: bool) -> str:
    failing = {
        result.case.id: result.by_the_book is not None
        for result, _, standing in run.rows
        if standing in ("failed", "known", "differs")
    }
    ran = {result.case.id for result, *_ in run.rows}
    unseen = set() if run.whole_table else before.whole_table_only & ran
    return before.updated_text(failing, (before.ids if is_whole_book else ran) - unseen)


def _write_reports(run: Run, paths: dict[str, Path]) -> None:
    if paths:
        # Templates and XML are slow to import, and most runs want neither.
        from destiny_rules.reports.data import report_data  # noqa: PLC0415
        from destiny_rules.reports.writers import WRITERS  # noqa: PLC0415

        report = report_data(run)
        for kind, path in paths.items():
            write(path, WRITERS[kind](report))
