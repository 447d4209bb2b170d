import json
import re
import shlex
import shutil
import subprocess
import textwrap
from dataclasses import replace

import pytest
from javascript_relay import REFERENCE_ENGINE

from destiny_engine.protocol import DEFAULT_ANSWERS
from destiny_engine.protocol.schema import validated
from destiny_rules.reports.formats import exportable
from destiny_rules.site.downloads import CASES

PLANTED = "  character.shields -= blocked;\n"
TYPE_COMMENT = re.compile(r"^ */\*\* @.*\*/\n", re.MULTILINE)
UNRULY = """
export const hello = { editions: ["ffg-1.7", "arh-1.07"], mechanics: [], cards: [] };
export function handle({ position }) {
  const resources = position.players[0].resources;
  if (resources === 1) throw new Error("out of cheese");
  if (resources === 2) return { type: "error", message: "out of cheese" };
  if (resources === 3) return { type: "refused", move: 5 };
  if (resources === 4) return undefined;
  position.players[0].resources += resources === 5 ? 1 : 0;
  return { type: "state", state: position };
}
"""


@pytest.fixture(scope="module")
def tutorial(repository):
    return (repository / "docs/tutorial.md").read_text("utf-8")


@pytest.fixture(scope="module")
def example(repository):
    return repository / "examples/javascript"


@pytest.fixture(scope="module")
def cases_file(site):
    """The export of the whole book, which is slow to make, as the site publishes it."""
    return site / CASES


@pytest.fixture(scope="module")
def suite(cases_file):
    return json.loads(cases_file.read_bytes())


def run_cases(folder, *arguments):
    command = ["node", folder / "run-cases.mjs", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def from_export(folder, cases_file):
    done = run_cases(folder, cases_file)
    assert done.stdout.endswith("not counted\n"), done.stderr
    return {line.split()[1]: line.split()[0] for line in done.stdout.splitlines()[:-1]}


@pytest.fixture
def runner_for(example, tmp_path):
    """A folder with run-cases.mjs, and this code as its engine."""

    def folder(code):
        shutil.copy(example / "run-cases.mjs", tmp_path)
        (tmp_path / "engine.mjs").write_text(code)
        return tmp_path

    return folder


def test_the_page_shows_the_whole_engine(tutorial, example):
    code = TYPE_COMMENT.sub("", (example / "engine.mjs").read_text("utf-8"))
    assert "\n".join(re.findall(r"```js\n(.*?)```", tutorial, re.DOTALL)) == code
    assert len(code.splitlines()) < 220


def test_smoke_finds_nothing_to_mend(cli, example):
    outcome = cli("smoke", "--engine", shlex.join(["node", str(example / "engine.mjs")]))
    assert outcome.exit_code == 0, outcome.output
    assert int(re.findall(r"(\d+) probes passed", outcome.output)[0]) > 25


def test_it_passes_what_it_declares_from_the_export_and_over_the_pipe(
    run_reported, example, cases_file, suite
):
    exported, cases = from_export(example, cases_file), suite["cases"]
    settled = {exported[case["id"]] for case in cases if case["status"] != "proposed"}
    assert settled == {"passed", "unsupported"}
    passed = [case for case, verdict in exported.items() if verdict == "passed"]
    entries = sorted({case.partition("/")[0] for case in passed})
    assert len(passed) > 200
    assert len({case.rpartition("@")[0] for case in passed}) >= 30
    assert len(entries) >= 15

    engine = shlex.join(["node", str(example / "engine.mjs")])
    outcome, report = run_reported(*entries, "--engine", engine)
    piped = {case["id"]: case["verdict"] for case in report["cases"] if case["id"] in exported}
    assert (outcome.exit_code, piped) == (0, {case: exported[case] for case in piped})
    assert set(piped.values()) == {"passed", "unsupported"}
    assert piped.keys() >= set(passed)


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


def test_the_export_rebuilds_the_requests_of_the_book(whole_book, suite):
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


def kinds_in(case):
    """What a runner must be able to send and to judge, for an exported case."""
    yield from (("text", text) for text in case["texts"].values())
    yield from (("mechanic", mechanic) for mechanic in case["needs"]["mechanics"])
    for probe in case["probes"]:
        if probe["refusal"]:
            yield "refusal", probe["refusal"]["answer"] is None
        for check in probe["checks"]:
            path = check["path"]
            yield path[0], len(path), path[-1], check["test"], type(check["value"])


def test_the_javascript_runner_passes_the_reference_engine(runner_for, suite, tmp_path):
    """The tutorial's engine meets only a few of the kinds of check. This has a case of each."""
    settled = (case for case in suite["cases"] if case["status"] != "proposed")
    by_kind = {kind: case for case in settled for kind in kinds_in(case)}
    sample = {case["id"]: case for case in by_kind.values()}
    (tmp_path / "sample.json").write_text(json.dumps(suite | {"cases": list(sample.values())}))
    runner = runner_for(REFERENCE_ENGINE)
    assert len(sample) > 50
    assert from_export(runner, tmp_path / "sample.json") == dict.fromkeys(sample, "passed")


def test_the_javascript_runner_outlasts_a_faulty_engine(
    cli, feature, holding, runner_for, tmp_path
):
    path = feature(*map(holding, range(1, 5)), holding(5, then=6), ["@house", *holding(6, then=7)])
    cli("export", path, "--edition", "ffg-1.7", "--edition", "arh-1.07", "--out", tmp_path / "all")
    done = run_cases(runner_for(UNRULY), tmp_path / "all")
    *verdicts, summary = done.stdout.splitlines()
    expected = [*["crashed"] * 8, *["passed"] * 2, *["failed-check"] * 2]
    assert [line.split()[0] for line in verdicts] == expected
    assert summary == "2 passed, 8 failed, 0 unsupported, 2 unofficial and not counted"
    assert (done.returncode, "out of cheese" in done.stderr) == (1, True)


@pytest.mark.parametrize("arguments", [[], ["no-such-file"], [__file__]])
def test_the_javascript_runner_says_how_it_is_used(example, arguments):
    done = run_cases(example, *arguments)
    assert (done.returncode, "Usage:" in done.stderr, "    at " in done.stderr) == (2, True, False)


def test_the_engine_can_be_imported_with_no_script(example):
    script = "import('./engine.mjs').then(({ hello }) => console.log(hello.name))"
    done = subprocess.run(["node", "-e", script], cwd=example, capture_output=True, text=True)
    assert done.stdout == "Tutorial engine\n", done.stderr
