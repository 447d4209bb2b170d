"""An engine and a runner of exported cases, as an author wrote them for a release."""

import shlex
import shutil
import subprocess

from javascript_relay import REFERENCE_ENGINE
from releases import verdicts


def run_cases(folder, cases_file):
    command = ["node", folder / "run-cases.mjs", cases_file]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return {case: verdict for verdict, case in map(str.split, done.stdout.splitlines()[:-1])}


def test_the_tutorials_engine_gets_the_verdicts_that_it_got(release, run_reported):
    engine = shlex.join(["node", str(release / "javascript/engine.mjs")])
    options = ["--engine", engine, *release.edition_options]
    _, report = run_reported(release / "book/features", *options)
    assert verdicts(report) == verdicts(release.read("reports/tutorial-engine.json"))


def test_the_reference_engine_passes_the_stored_cases(release, tmp_path):
    shutil.copy(release / "javascript/run-cases.mjs", tmp_path)
    (tmp_path / "engine.mjs").write_text(REFERENCE_ENGINE)
    passes = {case["id"]: "passed" for case in release.read("cases.json")["cases"]}
    assert run_cases(tmp_path, release / "cases.json") == passes


def test_the_stored_runner_reads_todays_export(release, cli, tmp_path):
    path = tmp_path / "cases.json"
    cli("export", release / "book/features", *release.edition_options, "--out", path)
    stored = release.read("reports/tutorial-engine.json")["cases"]
    assert run_cases(release / "javascript", path) == {c["id"]: c["verdict"] for c in stored}
