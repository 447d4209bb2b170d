"""`destiny-rules fuzz`."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path

import click

from destiny_engine import catalogue
from destiny_rules.bad_input import BadInput
from destiny_rules.cli.output_files import OUTPUT_FOLDER, write
from destiny_rules.lint.positions import position_faults
from destiny_rules.running.findings import file_for, finding_text, summary_text
from destiny_rules.running.other_engine import (
    ENGINE_HELP,
    TIMEOUT_HELP,
    OtherEngine,
    checked_timeout,
)
from destiny_rules.running.selection import cards_called
from destiny_rules.running.targets import known_edition
from destiny_rules.terminal import counted, echo_during_progress, printable, with_progress
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.conformance.fuzzing.campaign import Campaign
from destiny_steps.conformance.fuzzing.trials import Trials
from destiny_steps.verdicts.judge import EngineFault

_MOST_CASES = 10_000_000
_BARREN_TRIALS = 20
_INTERRUPTED = 130
"""As a shell reports Ctrl-C."""


class _Fuzz(click.Command):
    def invoke(self, ctx: click.Context) -> object:
        """A long run is often stopped on purpose, and status 1 would tell of a difference."""
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("\nAborted!", err=True)
            raise SystemExit(_INTERRUPTED) from None


@click.command("fuzz", cls=_Fuzz)
@click.option("--engine", metavar="CMD", required=True, help=ENGINE_HELP)
@click.option(
    "--cases",
    type=click.IntRange(1, _MOST_CASES),
    default=1000,
    metavar="N",
    help="How many positions to try. By default, 1000.",
)
@click.option("--seed", default=0, metavar="S", help="Another seed gives other positions.")
@click.option(
    "--out",
    type=OUTPUT_FOLDER,
    default="differences",
    metavar="DIR",
    help="The folder for the feature files. By default, differences.",
)
@click.option("--edition", "editions", multiple=True, help="Only this edition. Repeatable.")
@click.option(
    "--card",
    "cards",
    metavar="CARD",
    multiple=True,
    help="Put this card, by number or title, in every position. Several take turns.",
)
@click.option("--first", is_flag=True, help="Stop at the first difference.")
@click.option("--timeout", type=float, metavar="SECONDS", help=TIMEOUT_HELP)
def command(
    engine: str,
    cases: int,
    seed: int,
    out: Path,
    editions: tuple[str, ...],
    cards: tuple[str, ...],
    first: bool,
    timeout: float | None,
) -> None:
    """Compare an engine with the reference on random positions.

    Each distinct difference is shrunk and written as a feature file.
    """
    other = OtherEngine(engine, checked_timeout(timeout, "--timeout"))
    wanted = list(map(known_edition, editions))
    refs = {name: cards_called(name) for name in cards}
    with other.open() as candidate, candidate.engine() as asked:
        trials = _trials(candidate.declared, seed, wanted, refs)
        campaign = Campaign(trials, asked, lambda script: not position_faults(script))
        paths: list[Path] = []
        numbers = with_progress(
            range(1, cases + 1),
            "Fuzzing",
            least=100,
            every=250,
            note=lambda: f"({counted(len(paths), 'difference')})",
        )
        try:
            for number in numbers:
                if finding := campaign.run(number):
                    paths.append(_save(out, *file_for(finding, seed)))
                    echo_during_progress(finding_text(finding, paths[-1], other))
                if first and paths:
                    break
                if number == _BARREN_TRIALS and not campaign.counts["positions"]:
                    break
        except EngineFault as fault:
            message = f"The engine broke down and did not start again. {printable(str(fault))}"
            raise BadInput(message) from None
        finally:
            click.echo(summary_text(campaign, paths))
    if not paths and not campaign.has_compared:
        raise BadInput(
            "Nothing was compared: the engine declares or supports no move to try, "
            "or its tables are empty."
        )
    raise SystemExit(int(bool(paths)))


def _trials(
    declared: Declaration, seed: int, editions: Sequence[str], cards: dict[str, set[str]]
) -> Trials:
    """`cards` has the first printings that each name may mean."""
    for name in (name for name in editions if name not in declared.editions):
        raise BadInput(f"The engine does not declare the edition {name}.")
    for name, refs in cards.items():
        if refs.isdisjoint(declared.cards):
            raise BadInput(f"The engine does not declare the card '{name}'.")
    fronts = [
        face.ref
        for refs in cards.values()
        for card in map(catalogue.facts, filter(catalogue.find, refs))
        for face in (card, *catalogue.faces(card))
    ]
    trials = Trials(declared, seed, editions, fronts)
    if not trials.editions:
        raise BadInput("Those cards have no text to try, or are in none of those editions.")
    return trials


def _save(folder: Path, name: str, text: str) -> Path:
    """A file of an earlier run may have been edited since, so it is never written over."""
    stem, _, ending = name.rpartition(".")
    for number in count(1):
        path = folder / (name if number == 1 else f"{stem}-{number}.{ending}")
        if not os.path.lexists(path):
            write(path, text)
            break
        if path.is_file() and path.read_bytes().replace(b"\r", b"") == text.encode():
            break
    return path
