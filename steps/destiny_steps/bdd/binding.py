"""The scenario language as pytest-bdd steps. Load it as a pytest plugin.

A scenario's steps are read together, by our registry, because later ones shape the requests of
earlier ones. So each keyword has one catch-all step, which reports the outcome when pytest-bdd
comes to the step at fault.

PYTEST_DONT_REWRITE: it has no assertions, and may be imported before it is loaded as a plugin.
"""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import pytest
import pytest_bdd
from pytest_bdd import feature as bdd_cache
from pytest_bdd import parser as bdd
from pytest_bdd import parsers

from destiny_steps.cases.scripts import Script


@dataclass
class Outcome:
    """What the fixture `outcome` must give for each case."""

    step: int | None = None
    """Where it stops, if it does."""
    stop: Callable[[], object] = lambda: None
    """Fails or skips the test."""
    reached: Iterator[int] = field(default_factory=count)


_ANY = parsers.re(".+")


@pytest_bdd.given(_ANY)
@pytest_bdd.when(_ANY)
@pytest_bdd.then(_ANY)
def any_step(outcome: Outcome) -> None:
    __tracebackhide__ = True
    if next(outcome.reached) == outcome.step:
        outcome.stop()


def scenario_tests(path: Path, name: str, scripts: list[Script]) -> list[Callable[..., None]]:
    """A pytest-bdd test for each script of a file.

    pytest-bdd is handed the feature as we read it, so that it takes every file that we take.
    """
    feature = bdd.Feature(
        scenarios=OrderedDict(),
        filename=str(path),
        rel_filename=path.name,
        language="en",
        keyword="Feature",
        name=name,
        tags=set(),
        background=None,
        line_number=1,
        description="",
    )
    feature.scenarios.update((script.id, _template(feature, script)) for script in scripts)
    bdd_cache.features[str(path)] = feature
    folder = str(path.parent)
    return [
        pytest_bdd.scenario(path.name, script.id, features_base_dir=folder)(_every_step_was_taken)
        for script in scripts
    ]


def _template(feature: bdd.Feature, script: Script) -> bdd.ScenarioTemplate:
    scenario = script.scenario
    template = bdd.ScenarioTemplate(
        feature, "Scenario", scenario.name, scenario.line, templated=False, description=""
    )
    for step in scenario.steps:
        template.add_step(bdd.Step(step.text, step.phase, 0, step.line, step.keyword))
    return template


def _every_step_was_taken(outcome: Outcome) -> None:
    if outcome.step is not None:
        pytest.fail(f"pytest-bdd never came to step {outcome.step + 1}, where the case stops.")
