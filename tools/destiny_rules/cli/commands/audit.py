"""`destiny-rules audit`."""

from collections import Counter

import click

from destiny_rules.cli.options import targets_argument
from destiny_rules.rulebook.entries import Book
from destiny_rules.running.audit import audit, audited_results
from destiny_rules.running.selection import select, select_sifted
from destiny_rules.terminal import echo_during_progress, with_progress


@click.command("audit")
@targets_argument
def command(targets: tuple[str, ...]) -> None:
    """Find entries whose scenarios cannot fail.

    It also finds refusals that are for the wrong reason. By default it audits the whole book but
    for proposals, which must not break the build. Give a proposal's path or id to audit it.
    """
    selection, sound = (
        (select(targets), 0) if targets else select_sifted(_count_if_sound, "Auditing")
    )
    entries = list(dict.fromkeys(selection.entry(case.script) for case in selection.cases))
    counts = Counter(sound=sound)
    for entry in with_progress(entries, "Auditing"):
        if not (results := audited_results(entry, with_proposals=bool(targets))):
            counts["proposed"] += 1
        elif faults := sorted(set(audit(entry, results))):
            echo_during_progress("\n".join(map(str, faults)))
            counts["weak"] += 1
        else:
            counts["sound"] += 1
    left_out = f", {counts['proposed']} proposed and left out" if counts["proposed"] else ""
    click.echo(f"Entries: {counts['sound']} sound, {counts['weak']} not{left_out}")
    raise SystemExit(int(bool(counts["weak"])))


def _count_if_sound(book: Book) -> int | None:
    entries = [entry for entry in book.entries if entry.scripts]
    for entry in entries:
        results = audited_results(entry, with_proposals=False)
        if not results or any(audit(entry, results)):
            return None
    return len(entries)
