"""`destiny-rules explain`."""

from itertools import pairwise

import click

from destiny_rules.rulebook.in_force import drop_lapsed
from destiny_rules.running.selection import select
from destiny_steps.cases.scripts import Case
from destiny_steps.story import Frame, tell
from destiny_steps.verdicts.counting import FATAL, LABELS, Standing, standing
from destiny_steps.verdicts.judge import Result


@click.command("explain")
@click.argument("targets", nargs=-1, required=True, metavar="PATH or ID...")
@click.option("--edition", help="By default, the newest in which each scenario runs.")
def command(targets: tuple[str, ...], edition: str | None) -> None:
    """Tell a scenario's story, event by event.

    It gives each choice, why an effect did nothing, and the id of any rule that explains a line.
    A line is indented under what is under way.
    """
    cases = select(targets, [edition] if edition else []).cases
    newest = {case.script: case for case in cases}
    standings = [_explain(case) for case in newest.values()]
    raise SystemExit(int(any(each in FATAL for each in standings)))


def _explain(case: Case) -> Standing:
    story = tell(case.script, case.edition, reasons=True)
    drop_lapsed(story, case.edition)
    click.secho(f"{case.script.scenario.name} ({case.edition})", bold=True)
    for index, step in enumerate(case.script.scenario.steps):
        click.echo(f"  {step}")
        for before, frame in pairwise(story["frames"]):
            if frame["step"] == index:
                click.echo(f"      {_line(frame, before)}")
        for refusal in (each for each in story["refusals"] if each["step"] == index):
            click.echo(f"      Refused: {refusal['text']}{_cite(refusal['rule'])}")
    counts_as = standing(Result(case, story["verdict"]), on_reference=True)
    note = f" ({LABELS[counts_as]})" if counts_as in ("disputed", "awaiting") else ""
    click.echo(f"  Verdict: {story['verdict']}{note}. {story['message']}".rstrip())
    if story["expected"]:
        click.echo(f"  Expected: {story['expected']}\n  Actual:   {story['actual']}")
    click.echo()
    return counts_as


def _line(frame: Frame, before: Frame) -> str:
    """What waits is given only when it changes."""
    earlier = _waiting(before)
    notes = "".join(
        f"  ({name}: {'; '.join(waiting)})"
        for name, waiting in _waiting(frame).items()
        if waiting and waiting != earlier[name]
    )
    return "  " * len(frame["under_way"]) + frame["text"] + _cite(frame["rule"]) + notes


def _waiting(frame: Frame) -> dict[str, list[str]]:
    pending = [each["text"] for each in frame["under_way"] if each["interrupted"]]
    return {"pending": pending, "queue": frame["queue"]}


def _cite(rule: str | None) -> str:
    return click.style(f"  [{rule}]", dim=True) if rule else ""
