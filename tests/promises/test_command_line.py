"""A command line that worked with a release still does."""

import shlex
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import click
import pytest

from destiny_rules.cli import main


def command_at(words):
    command = main
    for name in words.split()[1:]:
        command = command.get_command(click.Context(command), name)
        assert command, f"'{words}' is gone"
    return command


def spellings(parameter):
    """In the notation of commands.yaml. One that can be repeated can also be given once."""
    if isinstance(parameter, click.Argument):
        names, repeats = ["ARGUMENT"], parameter.nargs == -1
    else:
        value = "" if parameter.is_flag else "="
        names = [name + value for name in parameter.opts + parameter.secondary_opts]
        repeats = parameter.multiple
    return {*names, *(f"{name}..." for name in names if repeats)}


def test_every_command_takes_the_flags_that_it_took(release):
    for words, usage in release.read("commands.yaml").items():
        parameters = command_at(words).params
        taken = {each.removesuffix("!") for each in usage.split()}
        assert taken - set().union(*map(spellings, parameters)) == set(), words
        required = {each.removesuffix("!") for each in usage.split() if each.endswith("!")}
        demanded = [
            each.name for each in parameters if each.required and not spellings(each) & required
        ]
        assert demanded == [], words


@pytest.fixture
def club_engine(release):
    return shlex.join([sys.executable, str(release / "club_engine.py")])


def test_the_exit_statuses_mean_what_they_did(release, cli, club_engine):
    features = release / "book/features"
    assert cli("test", features).exit_code == 0
    assert cli("test", features, "--engine", club_engine).exit_code == 1
    assert cli("test", features, "--edition", "no-such-edition").exit_code == 2


def test_the_pytest_plugin_takes_its_options_and_names_its_tests(release, club_engine, tmp_path):
    shutil.copytree(release / "book/features", tmp_path / "features")
    command = [sys.executable, "-m", "pytest", "-p", "destiny_rules.pytest_plugin", "features"]
    command += ["--engine", club_engine, "--engine-timeout=300", *release.edition_options]
    done = subprocess.run([*command, "--junitxml=junit.xml"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 1, (done.stdout + done.stderr).decode()

    outcomes = {
        test.get("name"): [each.tag for each in test if each.tag in ("failure", "skipped", "error")]
        for test in ElementTree.parse(tmp_path / "junit.xml").iter("testcase")
    }
    marks = {"passed": [], "failed": ["failure"]}
    assert outcomes == {
        f"{case['id'].replace('@', '[')}]": marks.get(case["standing"], ["skipped"])
        for case in release.read("reports/club-engine.json")["cases"]
    }
