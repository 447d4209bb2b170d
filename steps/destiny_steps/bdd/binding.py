"""The scenario language as pytest-bdd steps. Load it as a pytest plugin.

A scenario's steps are read together, by our registry, because later ones shape the requests of
earlier ones. So there is one catch-all step. It takes the fixture `outcome`, an `Outcome`, and ends
the test when pytest-bdd comes to the step at fault.

PYTEST_DONT_REWRITE: it has no assertions, and may be imported before it is loaded as a plugin.
"""

from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path

import pytest
import pytest_bdd
from pytest_bdd import feature as bdd_cache
from pytest_bdd import parser as bdd
from pytest_bdd import parsers

from destiny_steps.bdd.outcomes import Outcome, StepOutcome
from destiny_steps.cases.scripts import Script
from destiny_steps.files.blocks import Feature, Rule

_STEPS_TAKEN = pytest.StashKey[int]()


@pytest_bdd.step(parsers.re(".+"))
def any_step(request: pytest.FixtureRequest, outcome: Outcome) -> None:
    __tracebackhide__ = True
    index = request.node.stash.get(_STEPS_TAKEN, 0)
    request.node.stash[_STEPS_TAKEN] = index + 1
    if index == outcome.ending:
        _end_test(outcome.steps[index])


def _end_test(step: StepOutcome) -> None:
    __tracebackhide__ = True
    if step.status == "skipped":
        pytest.skip(step.message)
    if step.status == "xfailed":
        # Under --runxfail this returns.
        pytest.xfail(step.message)
    pytest.fail(step.message, pytrace=False)


def _every_step_was_taken(request: pytest.FixtureRequest) -> None:
    """Another plugin's step may have matched in place of ours."""
    outcome: Outcome = request.getfixturevalue("outcome")
    if outcome.ending is not None:
        _end_test(outcome.steps[outcome.ending])


def scenario_tests(
    path: Path, feature: Feature, scripts: dict[Script, Rule]
) -> list[Callable[..., None]]:
    """A pytest-bdd test for each script of a file.

    pytest-bdd is handed the feature as we read it, so that it takes every file that we take.
    """
    parsed = bdd.Feature(
        scenarios=OrderedDict(),
        filename=str(path),
        rel_filename=Path(feature.path).as_posix(),
        language="en",
        keyword="Feature",
        name=feature.name,
        tags=set(),
        background=None,
        line_number=feature.line,
        description=feature.description,
    )
    bdd_cache.features[str(path)] = parsed
    tests = []
    for script, rule in scripts.items():
        template = parsed.scenarios[script.id] = _template(parsed, script)
        bind = pytest_bdd.scenario(path.name, script.id, features_base_dir=str(path.parent))
        tests.append(bind(_every_step_was_taken))
        # Tags go on after binding, which would make each one a marker that nobody registered.
        template.tags = set(script.scenario.tags)
        if rule.line != feature.line:
            template.rule = bdd.Rule("Rule", rule.name, rule.description, set(rule.tags))
    parsed.tags = set(feature.tags)
    return tests


def _template(feature: bdd.Feature, script: Script) -> bdd.ScenarioTemplate:
    scenario = script.scenario
    template = bdd.ScenarioTemplate(
        feature,
        "Scenario Outline" if scenario.outline_line else "Scenario",
        scenario.name,
        scenario.line,
        templated=False,
        description=scenario.description,
    )
    for step in scenario.steps:
        template.add_step(bdd.Step(step.text, step.phase, 0, step.line, step.keyword))
    return template
