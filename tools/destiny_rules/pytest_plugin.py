"""Collects .feature files as pytest-bdd tests: `pytest -p destiny_rules.pytest_plugin PATH`."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import cast

import pytest

from destiny_engine.editions import editions
from destiny_rules.bad_input import BadInput
from destiny_rules.lint.book import lint
from destiny_rules.rulebook.entries import Entry, Topic, is_feature_file, read_book
from destiny_rules.running.console import failure_text
from destiny_rules.running.other_engine import (
    ENGINE_HELP,
    TIMEOUT_HELP,
    WHOLE_TABLE_HELP,
    OtherEngine,
    named_engine,
)
from destiny_rules.terminal import printable
from destiny_steps.bdd.binding import scenario_tests
from destiny_steps.bdd.outcomes import Outcome, StepOutcome, outcome_of
from destiny_steps.bdd.reporters import TOLD, Told
from destiny_steps.cases.scripts import Case, Script
from destiny_steps.conformance.engine_under_test import Candidate
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.faults import Fault
from destiny_steps.verdicts.counting import FATAL, LABELS, standing
from destiny_steps.verdicts.judge import Result, run

pytest_plugins = ["destiny_steps.bdd.binding", "destiny_steps.bdd.reporters"]

_ENGINE = pytest.StashKey[OtherEngine | None]()
_READ = pytest.StashKey[dict[Path, tuple[list[Topic], list[Fault]]]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("destiny-rules")
    group.addoption("--engine", metavar="CMD", help=ENGINE_HELP)
    group.addoption(
        "--edition",
        action="append",
        choices=list(editions()),
        help="Run in this edition only. Repeatable.",
    )
    group.addoption("--engine-timeout", type=float, metavar="SECONDS", help=TIMEOUT_HELP)
    group.addoption("--whole-table", action="store_true", help=WHOLE_TABLE_HELP)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "tag(name): a Gherkin tag, such as id:shields.must-block")
    command, timeout, whole_table = map(
        config.getoption, ("engine", "engine_timeout", "whole_table")
    )
    try:
        config.stash[_ENGINE] = named_engine(command, timeout, whole_table, "--engine-timeout")
    except BadInput as error:
        raise pytest.UsageError(error.message) from None


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    is_named = file_path.suffix.lower() == ".feature" and parent.session.isinitpath(file_path)
    is_feature = is_named or is_feature_file(file_path)
    return FeatureFile.from_parent(parent, path=file_path) if is_feature else None


class FeatureFile(pytest.Module):
    """Stands in for the test module that pytest-bdd expects."""

    def _getobj(self) -> ModuleType:
        topics, faults = _reading(self.config, self.path)
        if faults:
            raise self.CollectError("\n".join(map(str, faults)))
        module = ModuleType(self.path.stem)
        for topic in topics:
            vars(module).update(self._tests(topic))
        return module

    def _tests(self, topic: Topic) -> Iterator[tuple[str, object]]:
        wanted = self.config.getoption("edition") or list(editions())
        entries = {script: entry for entry in topic.entries for script in entry.scripts}
        scripts = {s: e.rule for s, e in entries.items() if set(wanted).intersection(s.editions)}
        tests = scenario_tests(self.path, topic.feature, scripts)
        for script, test in zip(scripts, tests, strict=True):
            for mark in _marks(script, entries[script], wanted):
                mark(test)
            vars(test)["__test__"] = True
            yield script.id, test


def _marks(script: Script, entry: Entry, wanted: list[str]) -> Iterator[pytest.MarkDecorator]:
    cases = [pytest.param((c, entry), id=c.edition) for c in script.cases if c.edition in wanted]
    yield pytest.mark.usefixtures("engine_on_trial", "case_and_entry")
    yield pytest.mark.parametrize("case_and_entry", cases, indirect=True)
    for block in (entry.topic.feature, entry.rule, script.scenario):
        yield from (pytest.mark.tag(name=tag) for tag in block.tags)


def pytest_itemcollected(item: pytest.Item) -> None:
    """A test is placed at its scenario, and not in the code of pytest-bdd."""
    if isinstance(item, pytest.Function) and isinstance(item.parent, FeatureFile):
        case = cast(tuple[Case, Entry], item.callspec.params["case_and_entry"])[0]
        item.location = (item.nodeid.partition("::")[0], case.script.scenario.line - 1, case.id)


def _reading(config: pytest.Config, path: Path) -> tuple[list[Topic], list[Fault]]:
    """All the files of a run are checked together, because their ids and links interlock."""
    if _READ not in config.stash:
        named = [config.invocation_params.dir / each.partition("::")[0] for each in config.args]
        paths = [p / "features" if (p / "features" / "rules").is_dir() else p for p in named]
        config.stash[_READ] = _read([p for p in paths if p.is_dir() or is_feature_file(p)])
    return config.stash[_READ].get(path.resolve()) or _read([path])[path.resolve()]


def _read(paths: list[Path]) -> dict[Path, tuple[list[Topic], list[Fault]]]:
    book = read_book(paths)
    files: dict[Path, tuple[list[Topic], list[Fault]]] = {}
    for topic in book.topics:
        files.setdefault(Path(topic.feature.path).resolve(), ([], []))[0].append(topic)
    for fault in lint(book):
        files.setdefault(Path(fault.path).resolve(), ([], []))[1].append(fault)
    return files


@pytest.fixture(scope="session")
def engine_on_trial(pytestconfig: pytest.Config) -> Iterator[Candidate | None]:
    """The engine named by --engine, if any."""
    engine = pytestconfig.stash[_ENGINE]
    try:
        with engine.open() if engine else nullcontext() as candidate:
            yield candidate
    except BadInput as error:
        pytest.exit(error.message, pytest.ExitCode.INTERRUPTED)


@pytest.fixture
def case_and_entry(request: pytest.FixtureRequest) -> tuple[Case, Entry]:
    return cast(tuple[Case, Entry], request.param)


@pytest.fixture
def outcome(
    request: pytest.FixtureRequest,
    case_and_entry: tuple[Case, Entry],
    engine_on_trial: Candidate | None,
) -> Outcome:
    """The first step asks for this, so the case's time is reported as that step's."""
    case, entry = case_and_entry
    engine = request.config.stash[_ENGINE]
    if engine and engine_on_trial:
        result = engine_on_trial.run(case, whole_table=engine.whole_table).for_engine_author()
    else:
        result = run(case, reference_engine)
    reasons = {step: printable(reason) for step, reason in result.unjudged.items()}
    ending = _ending(result, entry, engine)
    outcome = outcome_of(replace(result, unjudged=reasons), ending)
    request.node.stash[TOLD] = Told(outcome, entry.topic.feature, entry.rule)
    return outcome


def _ending(result: Result, entry: Entry, engine: OtherEngine | None) -> StepOutcome:
    counted = standing(result, on_reference=engine is None)
    if counted == "passed":
        return StepOutcome("passed")
    if counted in FATAL:
        return StepOutcome("failed", failure_text(result, entry, engine))
    reason = f"{LABELS[counted]}: {printable(result.message)}"
    return StepOutcome("skipped" if result.verdict == "unsupported" else "xfailed", reason)
