"""`destiny-rules explain`."""

import click

from destiny_rules.running.selection import select
from destiny_steps.cases.scripts import Case
from destiny_steps.story import tell
from destiny_steps.verdicts.counting import FATAL, LABELS, Standing, standing
from destiny_steps.verdicts.judge import Result


@click.command("explain")
@click.argument("targets", nargs=-1, required=True, metavar="PATH or ID...")
@click.option("--edition", help="By default, the newest in which each scenario runs.")
def command(targets: tuple[str, ...], edition: str | None) -> None:
    """Tell a scenario's story, event by event.

    Each event and refusal comes with the id of the rule behind it.
    """
    cases = select(targets, [edition] if edition else []).cases
    newest = {case.script: case for case in cases}
    standings = [_explain(case) for case in newest.values()]
    raise SystemExit(int(any(each in FATAL for each in standings)))


def _explain(case: Case) -> Standing:
    story = tell(case.script, case.edition)
    click.secho(f"{case.script.scenario.name} ({case.edition})", bold=True)
    for index, step in enumerate(case.script.scenario.steps):
        click.echo(f"  {step}")
        for frame in (each for each in story["frames"] if each["step"] == index):
            queue = f"  (queue: {', '.join(frame['queue'])})" if frame["queue"] else ""
            click.echo(f"      {frame['text']}  {_cite(frame['rule'])}{queue}")
        for refusal in (each for each in story["refusals"] if each["step"] == index):
            click.echo(f"      Refused: {refusal['text']}  {_cite(refusal['rule'])}")
    counts_as = standing(Result(case, story["verdict"]), on_reference=True)
    note = f" ({LABELS[counts_as]})" if counts_as in ("disputed", "awaiting") else ""
    click.echo(f"  Verdict: {story['verdict']}{note}. {story['message']}".rstrip())
    if story["expected"]:
        click.echo(f"  Expected: {story['expected']}\n  Actual:   {story['actual']}")
    click.echo()
    return counts_as


def _cite(rule: str | None) -> str:
    return click.style(f"[{rule}]", dim=True)
