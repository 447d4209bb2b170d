"""`destiny-rules test`."""

from collections import Counter

import click

from destiny_rules.report import failure_text
from destiny_rules.selection import select, with_progress
from destiny_steps.reference import reference_engine
from destiny_steps.verdicts import run


@click.command("test")
@click.argument("targets", nargs=-1, metavar="[PATH or ID]...")
@click.option("--edition", "editions", multiple=True, help="Run in this edition only. Repeatable.")
def command(targets: tuple[str, ...], editions: tuple[str, ...]) -> None:
    """Run scenarios: by default the whole book, in every edition, on the reference engine."""
    selection = select(targets, editions)
    counts: Counter[str] = Counter()
    reported = set()
    for case in with_progress(selection.cases, "Running"):
        result = run(case, reference_engine)
        counts["failed" if result.failed else result.verdict] += 1
        key = (case.script, result.step_index, result.message)
        if result.verdict != "passed" and key not in reported:
            reported.add(key)
            click.echo(failure_text(result, selection.entry(case.script)))
    click.echo(
        f"{counts['passed']} passed, {counts['failed']} failed, {counts['unsupported']} unsupported"
    )
    raise SystemExit(bool(counts["failed"]))
