"""`make mutation`: how many faults planted in the core, or in cards, does features/ catch?

mutmut would start pytest for each mutant, and take a minute over each survivor. Here the book is
read once, and each mutant gets a forked process and just the cases that can reach its line.
"""

import compileall
import gc
import importlib
import multiprocessing
import os
import resource
import signal
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from random import Random
from types import CodeType

import click
import coverage

from destiny_engine import catalogue, core
from destiny_rules.rulebook.entries import Entry
from destiny_rules.running.audit import stray_refusals
from destiny_rules.running.selection import select
from destiny_rules.site.card_code.usage import cards_in
from destiny_rules.terminal import with_progress
from destiny_steps.cases.scripts import Case
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.verdicts.judge import Result, run
from quality.mutants import Mutant, mutants

CORE = Path(os.path.relpath(Path(core.__file__).parent))
ENGINE = CORE.parent
TARGETS = {"core": 0.93, "cards": 0.85}
_CPU_SECONDS_A_CASE, _BYTES = 20, 2**31
_RELOADED = tuple(f"destiny_engine.{name}" for name in ("core", "dsl", "cards", "protocol."))
_Line = tuple[Path, int]
_trials: list[tuple[Mutant, list[Case]]] = []
_entries: dict[str, Entry] = {}
"""Both are filled before forking, so that nothing has to be pickled."""


@click.command()
@click.argument("targets", nargs=-1, metavar="[PATH or ID]...")
@click.option("--part", type=click.Choice(list(TARGETS)), default="core", show_default=True)
@click.option("--sample", type=click.IntRange(1), help="Try only this many mutants.")
@click.option("--seed", default=0, show_default=True)
@click.option("--jobs", "-j", default=os.cpu_count() or 1)
@click.option(
    "--only", default="", help="Mutate only where FILE:LINE contains one of these, split by commas."
)
def main(
    targets: tuple[str, ...], part: str, sample: int | None, seed: int, jobs: int, only: str
) -> None:
    files = CORE.rglob("*.py") if part == "core" else ENGINE.glob("cards/*/*.py")
    every = [each for path in sorted(files) for each in mutants(path)]
    wanted = [m for m in every if any(text in f"{m.path}:{m.line}:" for text in only.split(","))]
    chosen = Random(seed).sample(wanted, min(sample or len(wanted), len(wanted)))
    selection = select(targets)
    cases = [case for case in selection.cases if not case.script.proposed]
    _entries.update({entry.id: entry for entry in selection.book.entries})
    Random(seed).shuffle(cases)
    _trials.extend((_core_trials if part == "core" else _card_trials)(chosen, cases))
    compileall.compile_dir(ENGINE, quiet=1)  # Every mutant imports the engine afresh.
    gc.freeze()  # Collecting the book in each child would copy all of its memory.
    _try_a_control(chosen[0], max((own for _, own in _trials), key=len))
    with multiprocessing.get_context("fork").Pool(jobs) as pool:
        verdicts = pool.imap(_survives, range(len(chosen)))
        survivors = [each for each in with_progress(chosen, "Mutants") if next(verdicts)]
    for survivor in sorted(survivors, key=lambda each: (each.path, each.line)):
        click.echo(f"Survived: {survivor}")
    killed = len(chosen) - len(survivors)
    share = f"{killed / len(chosen):.1%}"
    click.echo(f"{killed} of {len(chosen)} mutants killed ({share}), from {len(every)} in all")
    sys.exit(killed < TARGETS[part] * len(chosen))


def _core_trials(chosen: list[Mutant], cases: list[Case]) -> Iterator[tuple[Mutant, list[Case]]]:
    reaching = _cases_by_line(cases)
    for each in chosen:
        # One case alone works out a cached value that others use, so a few others are added.
        direct = reaching.get((each.path.resolve(), each.line))
        yield each, direct + reaching[None][:50] if direct else reaching[None]


def _card_trials(chosen: list[Mutant], cases: list[Case]) -> Iterator[tuple[Mutant, list[Case]]]:
    """Only a case that has a card can run its code, so nothing need be traced."""
    by_card = defaultdict(list)
    for case in cases:
        for original in {catalogue.facts(ref).original for ref in case.script.card_facts}:
            by_card[original].append(case)
    for each in chosen:
        text = each.path.read_text("utf-8")
        line = text.splitlines()[each.line - 1].strip()
        refs = [card.ref for card in cards_in(text) if line in card.code]
        yield each, [case for ref in refs for case in by_card[ref]]


def _try_a_control(mutant: Mutant, cases: list[Case]) -> None:
    """Any breakdown counts as a kill, so a mutant that changes nothing must be seen to survive."""
    _trials.append((replace(mutant, replacement=mutant.original), cases))
    if not _survives(len(_trials) - 1):
        raise click.ClickException("A mutant that changes nothing was killed. Mend the trial.")


def _cases_by_line(cases: list[Case]) -> dict[_Line | None, list[Case]]:
    """Under None are all the cases, for lines that run on import."""
    tracer = coverage.Coverage(data_file=None, config_file=False, include=f"{CORE}/*")
    tracer.set_option("run:core", "ctrace")  # The default of Python 3.14 has no contexts.
    tracer.start()
    for number, case in enumerate(with_progress(cases, "Tracing")):
        tracer.switch_context(str(number))
        if run(case, reference_engine).verdict != "passed":
            raise click.ClickException(f"{case.id} does not pass on the engine as it is")
    tracer.stop()
    data = tracer.get_data()
    lines: dict[int, set[_Line]] = defaultdict(set)
    for name in data.measured_files():
        for line, contexts in data.contexts_by_lineno(name).items():
            place = Path(name), line
            for context in contexts:
                lines[int(context)].add(place)
    # A scenario that runs the very same lines in several editions is needed in only one.
    distinct = {(case.script, frozenset(lines[n])): case for n, case in enumerate(cases)}
    reaching: dict[_Line | None, list[Case]] = defaultdict(list)
    for (_, places), case in distinct.items():
        for each in (None, *places):
            reaching[each].append(case)
    return dict(reaching)


def _survives(index: int) -> bool:
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    try:
        resource.setrlimit(resource.RLIMIT_AS, (_BYTES, _BYTES))
        signal.setitimer(signal.ITIMER_VIRTUAL, _CPU_SECONDS_A_CASE)
        mutant, cases = _trials[index]
        for name in [name for name in sys.modules if name.startswith(_RELOADED)]:
            del sys.modules[name]
        for name in ("core", "dsl", "cards"):
            delattr(sys.modules["destiny_engine"], name)
        vars(sys.modules["destiny_engine.protocol"]).pop("queries", None)
        sys.meta_path.insert(0, _MutantImporter(mutant))
        engine = importlib.import_module("destiny_engine.protocol.server").handle
        for case in cases:
            signal.setitimer(signal.ITIMER_VIRTUAL, _CPU_SECONDS_A_CASE)
            if _catches(run(case, engine)):
                os._exit(1)
        os._exit(0)
    finally:
        os._exit(1)


def _catches(result: Result) -> bool:
    """A scenario fails, or one of its refusals is for a reason that its entry does not give."""
    entry = _entries[result.case.script.entry]
    return result.verdict != "passed" or any(stray_refusals(entry, result))


class _MutantImporter(SourceFileLoader):
    def __init__(self, mutant: Mutant) -> None:
        parts = mutant.path.relative_to(ENGINE).with_suffix("").parts
        name = ".".join((ENGINE.name, *parts)).removesuffix(".__init__")
        super().__init__(name, str(mutant.path))
        self.mutant = mutant

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return spec_from_file_location(name, self.path, loader=self) if name == self.name else None

    def get_code(self, fullname: str) -> CodeType:
        return self.mutant.code()


if __name__ == "__main__":
    main()
