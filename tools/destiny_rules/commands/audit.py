"""`destiny-rules audit`."""

import click

from destiny_rules.audit import audit
from destiny_rules.selection import select, with_progress


@click.command("audit")
@click.argument("targets", nargs=-1, metavar="[PATH or ID]...")
def command(targets: tuple[str, ...]) -> None:
    """Find entries whose scenarios cannot fail, or whose refusals are for the wrong reason."""
    selection = select(targets)
    scripts = {case.script for case in selection.cases}
    entries = [entry for entry in selection.book.entries if scripts.intersection(entry.scripts)]
    findings = [sorted(set(audit(entry))) for entry in with_progress(entries, "Auditing")]
    for fault in (fault for faults in findings for fault in faults):
        click.echo(str(fault))
    weak = sum(map(bool, findings))
    click.echo(f"Entries: {len(entries) - weak} sound, {weak} not")
    raise SystemExit(int(bool(weak)))
