import json
import re
import shlex
import shutil
import subprocess
import textwrap
from dataclasses import replace

import pytest

from destiny_engine.protocol.schema import validated
from destiny_rules.formats import export_text, exportable
from destiny_rules.selection import Selection
from destiny_steps.needs import needs_of
from destiny_steps.parallel import spread
from destiny_steps.scripts import DEFAULT_ANSWERS

PLANTED = "  character.shields -= blocked;\n"


@pytest.fixture(scope="module")
def tutorial(repository):
    return (repository / "docs/tutorial.md").read_text("utf-8")


@pytest.fixture(scope="module")
def example(repository):
    return repository / "examples/javascript"


@pytest.fixture(scope="module")
def cases_file(whole_book, tmp_path_factory):
    cases = exportable(whole_book.cases)
    path = tmp_path_factory.mktemp("export") / "cases.json"
    path.write_text(export_text(Selection(whole_book.book, cases), spread(needs_of, cases, 2)))
    return path


def from_export(folder, cases_file):
    command = ["node", folder / "run-cases.mjs", cases_file]
    done = subprocess.run(command, capture_output=True, text=True)
    assert not done.stderr
    return {line.split()[1]: line.split()[0] for line in done.stdout.splitlines()[:-1]}


def test_the_page_shows_the_whole_engine(tutorial, example):
    code = (example / "engine.mjs").read_text("utf-8")
    assert "\n".join(re.findall(r"```js\n(.*?)```", tutorial, re.DOTALL)) == code
    assert len(code.splitlines()) < 220


def test_it_passes_what_it_declares_over_the_pipe_and_from_the_export(
    run_reported, example, cases_file, repository
):
    engine = shlex.join(["node", str(example / "engine.mjs")])
    outcome, report = run_reported(repository / "features", "--engine", engine)
    verdicts = {case["id"]: case["verdict"] for case in report["cases"]}
    passed = [case for case, verdict in verdicts.items() if verdict == "passed"]
    assert (outcome.exit_code, set(verdicts.values())) == (0, {"passed", "unsupported"})
    assert len(passed) > 200
    assert len({case.rpartition("@")[0] for case in passed}) >= 30
    assert len({case.partition("/")[0] for case in passed}) >= 15
    exported = from_export(example, cases_file)
    assert exported == {case: verdicts[case] for case in exported}
    assert exported.keys() >= set(passed)


def test_the_planted_bug_is_laid_at_the_right_rule(
    run_reported, tutorial, example, cases_file, tmp_path, monkeypatch
):
    shutil.copytree(example, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    assert f"-{PLANTED}" in tutorial
    (tmp_path / "engine.mjs").write_text((example / "engine.mjs").read_text().replace(PLANTED, ""))
    (command,) = re.findall(r"Run `destiny-rules test (.*?)`", tutorial)
    (shown,) = re.findall(r"```text\n(.*?)```", tutorial, re.DOTALL)
    outcome, report = run_reported(*shlex.split(command))
    assert outcome.exit_code == 1
    assert "shields.block-one-each" in shown
    assert textwrap.indent(shown, "  ") in outcome.stdout
    exported = from_export(tmp_path, cases_file)
    assert all(exported[case["id"]] == case["verdict"] for case in report["cases"])


def test_the_export_rebuilds_the_requests_of_the_book(whole_book, cases_file):
    suite = json.loads(cases_file.read_text())
    assert suite["defaults"] == DEFAULT_ANSWERS
    for row, case in zip(suite["cases"], exportable(whole_book.cases), strict=True):
        shared = {
            **{key: suite[key] for key in ("protocol", "defaults")},
            "edition": row["edition"],
            "switches": suite["switches"][row["edition"]],
            "position": suite["positions"][row["position"]],
            "cards": {ref: suite["cards"][ref] | {"text": t} for ref, t in row["texts"].items()},
        }
        rebuilt = [validated(shared | probe["request"], "request") for probe in row["probes"]]
        told = replace(case, texts=row["texts"])
        assert rebuilt == [told.request(probe) for probe in case.script.probes]
