"""`destiny-rules explain`."""

import shutil
from itertools import pairwise

import click

from destiny_engine.protocol.schema import encode
from destiny_rules.bad_input import BadInput
from destiny_rules.cli.options import engine_options
from destiny_rules.rulebook.entries import Entry
from destiny_rules.rulebook.in_force import drop_lapsed
from destiny_rules.running.columns import two_columns, wrapped
from destiny_rules.running.console import sources_for
from destiny_rules.running.other_engine import OtherEngine, named_engine
from destiny_rules.running.selection import Selection, select
from destiny_rules.running.side_by_side import passages
from destiny_rules.terminal import printable
from destiny_steps.cases.scripts import Case
from destiny_steps.story import Frame, tell
from destiny_steps.verdicts.counting import FATAL, LABELS, Standing, standing
from destiny_steps.verdicts.judge import Result

_NARROWEST, _WIDEST = 50, 140


@click.command("explain")
@click.argument("targets", nargs=-1, required=True, metavar="PATH or ID...")
@click.option("--edition", help="By default, the newest in which each scenario runs.")
@engine_options
@click.option("--request", is_flag=True, help="Print only the request that the engine fails on.")
@click.option("--reply", is_flag=True, help="Print only its reply to that request.")
def command(
    targets: tuple[str, ...],
    edition: str | None,
    engine: str | None,
    timeout: float | None,
    whole_table: bool,
    **messages: bool,
) -> None:
    """Tell a scenario's story, event by event.

    It gives each choice, why an effect did nothing, and the id of any rule that explains a line.
    A line is indented under what is under way.

    With --engine, that engine's story is set beside the reference engine's.
    """
    other = named_engine(engine, timeout, whole_table)
    wanted = [name for name in ("request", "reply") if messages[name]]
    if wanted and not other:
        raise BadInput(f"--{wanted[0]} shows what passes to or from an engine. Add --engine.")
    selection = select(targets, [edition] if edition else [])
    if other:
        standings = _on_engine(selection, other, wanted)
    else:
        standings = [_explain(case) for case in {c.script: c for c in selection.cases}.values()]
    raise SystemExit(int(any(each in FATAL for each in standings)))


def _on_engine(selection: Selection, other: OtherEngine, wanted: list[str]) -> list[Standing]:
    """Each scenario in the newest edition that the engine declares."""
    standings = []
    width = min(max(shutil.get_terminal_size().columns, _NARROWEST), _WIDEST)
    with other.open() as candidate:
        declared = [c for c in selection.cases if c.edition in candidate.declared.editions]
        for case in {each.script: each for each in (*selection.cases, *declared)}.values():
            result = candidate.run(case, whole_table=other.whole_table).for_engine_author()
            if wanted:
                _print_messages(result, wanted)
                continue
            standings.append(standing(result, on_reference=False))
            lines = _heading(case, selection.entry(case.script), width)
            if not result.missing and not case.script.awaited:
                with candidate.engine() as engine:
                    told = passages(result.case, engine)
                    lines += two_columns(result, told, candidate.hello["name"][:100], width)
            click.echo("\n".join([*lines, *_verdict(result, standings[-1], width), ""]))
    return standings


def _print_messages(result: Result, wanted: list[str]) -> None:
    """A line each, as on the pipe."""
    for name in wanted:
        if not (message := result.request if name == "request" else result.reply):
            why = printable(result.message) or "The engine passes it."
            click.echo(f"{result.case.id}: There is no {name} at fault. {why}", err=True)
        else:
            click.echo(encode({k: v for k, v in message.items() if k != "id"}), nl=False)


def _heading(case: Case, entry: Entry, width: int) -> list[str]:
    title = wrapped(f"{case.script.scenario.name} ({case.edition})", width)
    about = [f"Entry: {entry.id}: {entry.worded_for(case.edition)[0]}"]
    about += [f"Source: {source}" for source in sources_for(entry, case.edition)]
    return [
        *(click.style(line, bold=True) for line in title),
        *wrapped("\n".join(about), width, 2),
        "",
    ]


def _verdict(result: Result, counts_as: Standing, width: int) -> list[str]:
    note = f" ({LABELS[counts_as]})" if counts_as == "excused" else ""
    text = f"Verdict: {result.verdict}{note}. {result.message}"
    if result.expected is not None:
        text += f"\nExpected: {result.expected}\nActual:   {result.actual}"
    return list(wrapped(text, width, 2))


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
