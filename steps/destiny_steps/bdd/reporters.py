"""Gives pytest-bdd's two reporters the status of each step. Load it as a pytest plugin.

Left alone, pytest-bdd shows a skipped step as passed and every step after a failure as failed, and
its terminal reporter gives all steps the status of their scenario.

PYTEST_DONT_REWRITE: it has no assertions, and may be imported before it is loaded as a plugin.
"""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

import pytest
from pytest_bdd.cucumber_json import LogBDDCucumberJSON, TagElementDict
from pytest_bdd.reporting import ScenarioReportDict, test_report_context_registry

from destiny_steps.bdd.outcomes import Outcome, StepOutcome
from destiny_steps.files.blocks import Block, Feature, Rule, Step


@dataclass(frozen=True)
class Told:
    """What a test puts in its stash, under `TOLD`, to be reported."""

    outcome: Outcome
    feature: Feature
    rule: Rule

    @property
    def steps(self) -> Iterator[tuple[Step, StepOutcome]]:
        return zip(self.outcome.case.script.scenario.steps, self.outcome.steps, strict=True)


TOLD = pytest.StashKey[Told]()


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(_StepStatuses(config))


class _StepStatuses:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._running: Told | None = None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        self._running = item.stash.get(TOLD, None) if report.when == "call" else None
        if self._running and report.skipped and isinstance(report.longrepr, tuple):
            # A skip is placed at its scenario, and not in the code that raised it.
            scenario = self._running.outcome.case.script.scenario
            report.longrepr = (str(item.path), scenario.line, report.longrepr[2])
        return report

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> Generator[None]:
        """Both reporters act on this hook. One is prepared before it, and one corrected after."""
        told, self._running = self._running, None
        if not told:
            return (yield)
        scenario = test_report_context_registry[report].scenario
        seconds = [step["duration"] for step in scenario["steps"]]
        _label_for_terminal(scenario, told, report)
        yield
        if self._config.getoption("cucumber_json_path"):
            for plugin in self._config.pluginmanager.get_plugins():
                if isinstance(plugin, LogBDDCucumberJSON):
                    feature = plugin.features[scenario["feature"]["filename"]]
                    _correct_json(feature, told, report, seconds)
        return None


def _status(step: StepOutcome, report: pytest.TestReport) -> str:
    """--runxfail makes an expected failure count."""
    return "failed" if step.status == "xfailed" and report.failed else step.status


def _label_for_terminal(
    scenario: ScenarioReportDict, told: Told, report: pytest.TestReport
) -> None:
    scenario["name"] += f" ({told.outcome.case.edition})"
    scenario["steps"] = []
    for step, outcome in told.steps:
        status = _status(outcome, report)
        # pytest prints the message of a failure in full, after the run.
        reason = "" if status == "failed" else outcome.message.partition("\n")[0]
        scenario["steps"].append(
            {
                "name": f"{step.text} ... {status}{': ' * bool(reason)}{reason}",
                "type": step.phase,
                "keyword": step.keyword,
                "line_number": step.line,
                "failed": status == "failed",
                "duration": 0,
            }
        )


def _correct_json(
    feature: Any, told: Told, report: pytest.TestReport, seconds: Sequence[float]
) -> None:
    """Cucumber keeps the `@` of a tag and the space after a keyword, and tags are inherited."""
    element = feature["elements"][-1]
    feature["tags"] = _tags(told.feature)
    element["tags"] = _tags(told.feature, told.rule, told.outcome.case.script.scenario)
    if not told.rule.tagged("id"):
        # Its title stands in for an id, and another file may have the same.
        element["id"] = f"{feature['id']};{element['id']}"
    durations = chain(seconds, repeat(0))
    for written, (step, outcome) in zip(element["steps"], told.steps, strict=True):
        # Cucumber has no status for a failure that does not count.
        status = _status(outcome, report).replace("xfailed", "skipped")
        result = {"status": status, "duration": round(next(durations) * 1e9)}
        if outcome.message:
            result["error_message"] = outcome.message
        written.update(keyword=f"{step.keyword} ", name=step.text, result=result)


def _tags(*blocks: Block) -> list[TagElementDict]:
    return [
        {"name": f"@{tag}", "line": line}
        for block in blocks
        for tag, line in zip(block.tags, block.tag_lines, strict=True)
    ]
