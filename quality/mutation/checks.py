"""What can catch a mutant: the book, `--whole-table` and `fuzz`."""

import pickle
from collections.abc import Sequence

from destiny_engine.protocol.messages import Engine, Request
from destiny_engine.protocol.server import hello
from destiny_rules.rulebook.entries import Entry
from destiny_rules.running.audit import stray_refusals
from destiny_rules.terminal import with_progress
from destiny_steps.cases.scripts import Case
from destiny_steps.conformance.declaration import Declaration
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
