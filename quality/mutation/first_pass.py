"""Trying each mutant alone, on cases that can reach its line."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, zip_longest
from pathlib import Path

import click
import coverage

from destiny_engine import catalogue
from destiny_rules.site.card_code.usage import cards_in
from destiny_rules.terminal import with_progress
from destiny_steps.cases.scripts import Case
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.parallel import spread
from destiny_steps.verdicts.judge import run
from quality.mutation.groups import Catches
from quality.mutation.mutants import Mutant
from quality.mutation.planted import CORE, planted

_MOST_CASES = 400
_WORTH_TRACING = 30
"""Fewer mutants of the core than this are quicker left to the groups."""
_Line = tuple[Path, int]


def survivors(
    mutants: list[Mutant], cases: list[Case], catches: Catches[Case], jobs: int
) -> list[Mutant]:
    """A mutant of a card meets every case that could kill it, and one of the core only some."""

    def survives(trial: tuple[Mutant, list[Case]]) -> bool:
        with planted([trial[0]]) as engine:
            return not any(catches(case, engine) for case in trial[1])

    if not mutants:
        return []
    first = mutants[0]
    # Any breakdown counts as a kill, so a mutant that changes nothing must be seen to survive.
    if not survives((replace(first, replacement=first.original), cases[:_MOST_CASES])):
        raise click.ClickException("A mutant that changes nothing was killed. Mend the trial.")
    in_core = CORE in first.path.parents
    if in_core and len(mutants) < _WORTH_TRACING:
        return mutants
    trials = list((_core_trials if in_core else _card_trials)(mutants, cases))
    verdicts = spread(survives, trials, jobs, batch=1)
    return [each for each in with_progress(mutants, "Mutants") if next(verdicts)]


def _core_trials(mutants: list[Mutant], cases: list[Case]) -> Iterator[tuple[Mutant, list[Case]]]:
    reaching = _cases_by_line(cases)
    for each in mutants:
        # One case alone works out a cached value that others use, so a few others are added.
        direct = reaching.get((each.path.resolve(), each.line))
        yield each, _rules_first(direct + reaching[None][:30] if direct else reaching[None])


def _rules_first(cases: list[Case]) -> list[Case]:
    """Two of the rules' cases to one of a card's, since those kill more of the core."""
    rules = iter([case for case in cases if not case.script.entry.startswith("card.")])
    cards = [case for case in cases if case.script.entry.startswith("card.")]
    return list(filter(None, chain(*zip_longest(rules, rules, cards))))[:_MOST_CASES]


def _card_trials(mutants: list[Mutant], cases: list[Case]) -> Iterator[tuple[Mutant, list[Case]]]:
    """Only a case that has a card can run its code, so nothing need be traced."""
    by_card = defaultdict(list)
    for case in cases:
        for original in {catalogue.facts(ref).original for ref in case.script.card_facts}:
            by_card[original].append(case)
    for each in mutants:
        text = each.path.read_text("utf-8")
        line = text.splitlines()[each.line - 1].strip()
        refs = [card.ref for card in cards_in(text) if line in card.code]
        yield each, [case for ref in refs for case in by_card[ref]]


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
