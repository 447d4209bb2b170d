"""What can catch a mutant: the book, `--whole-table` and `fuzz`."""

import pickle
from collections.abc import Sequence
from pathlib import Path

from destiny_engine.protocol.messages import Engine, Request
from destiny_engine.protocol.server import hello
from destiny_rules.cli.output_files import write
from destiny_rules.lint.positions import position_faults
from destiny_rules.rulebook.entries import Entry
from destiny_rules.running.audit import stray_refusals
from destiny_rules.running.findings import file_for
from destiny_rules.terminal import with_progress
from destiny_steps.cases.scripts import Case
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.conformance.fuzzing.campaign import Campaign
from destiny_steps.conformance.fuzzing.comparing import first_mismatch
from destiny_steps.conformance.fuzzing.trials import Trials
from destiny_steps.conformance.whole_table import run_with_whole_table
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.language.draft import Probe
from destiny_steps.verdicts.judge import EngineFault, run
from quality.mutation.groups import Catches


def by_the_book(entries: dict[str, Entry], case: Case, engine: Engine) -> bool:
    """A scenario fails, or one of its refusals is for a reason that its entry does not give."""
    result = run(case, engine)
    return result.verdict != "passed" or any(stray_refusals(entries[case.script.entry], result))


def by_the_whole_table(cases: Sequence[Case]) -> Catches[Case]:
    """The reference engine answers once, and only a case with some other reply is judged."""
    declared = Declaration(hello())
    expected = {
        case.id: pickle.dumps([reference_engine(each) for each in _requests(case)])
        for case in with_progress(cases, "Reference tables")
    }

    def catches(case: Case, engine: Engine) -> bool:
        try:
            if [engine(each) for each in _requests(case)] == pickle.loads(expected[case.id]):
                return False
        except EngineFault:
            pass
        return run_with_whole_table(case, engine, declared).verdict != "passed"

    return catches


def _requests(case: Case) -> list[Request]:
    listing = Probe(0, {"type": "moves"}, case.script.moves)
    return [case.request(probe) for probe in (*case.script.probes, listing)]


class Fuzzing:
    """The positions of `fuzz --seed SEED --cases COUNT`, made once for all the mutants."""

    def __init__(self, seed: int, count: int) -> None:
        self._trials = Trials(Declaration(hello()), seed)
        self.numbers = range(1, count + 1)
        self._questions = {n: self._trials.make(n) for n in with_progress(self.numbers, "Dealing")}

    def catches(self, number: int, engine: Engine) -> bool:
        try:
            return bool(first_mismatch(self._questions[number], engine))
        except EngineFault:
            return True

    def write_shrunk(self, number: int, engine: Engine, folder: Path, prefix: str) -> Path | None:
        """The file that `fuzz` would write for a position that catches this engine."""
        campaign = Campaign(self._trials, engine, lambda script: not position_faults(script))
        if not (finding := campaign.run(number)):
            return None
        name, text = file_for(finding, self._trials.seed)
        write(path := folder / f"{prefix}-{name}", text)
        return path
