"""`destiny-rules explain`."""

import click

from destiny_rules.selection import select
from destiny_steps.scripts import Case
from destiny_steps.story import tell


@click.command("explain")
@click.argument("targets", nargs=-1, required=True, metavar="PATH or ID...")
@click.option("--edition", help="By default, the newest in which each scenario runs.")
def command(targets: tuple[str, ...], edition: str | None) -> None:
    """Tell a scenario's story event by event, with the rule behind each."""
    cases = select(targets, [edition] if edition else []).cases
    newest = {case.script: case for case in cases}
    verdicts = [_explain(case) for case in newest.values()]
    raise SystemExit(int(any(verdict != "passed" for verdict in verdicts)))


def _explain(case: Case) -> str:
    story = tell(case.script, case.edition)
    click.secho(f"{case.script.scenario.name} ({case.edition})", bold=True)
    for index, step in enumerate(case.script.scenario.steps):
        click.echo(f"  {step}")
        for frame in (each for each in story["frames"] if each["step"] == index):
            queue = f"  (queue: {', '.join(frame['queue'])})" if frame["queue"] else ""
            click.echo(f"      {frame['text']}  {_cite(frame['rule'])}{queue}")
        for refusal in (each for each in story["refusals"] if each["step"] == index):
            click.echo(f"      Refused: {refusal['text']}  {_cite(refusal['rule'])}")
    click.echo(f"  Verdict: {story['verdict']}. {story['message']}".rstrip())
    if story["expected"]:
        click.echo(f"  Expected: {story['expected']}\n  Actual:   {story['actual']}")
    click.echo()
    return str(story["verdict"])


def _cite(rule: str) -> str:
    return click.style(f"[{rule}]", dim=True)
