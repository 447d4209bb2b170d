import pytest
from scripted_engine import scripted

from destiny_engine.editions import editions

PLUGIN = ("-p", "destiny_rules.pytest_plugin", "--engine-timeout", "300")
EVERY = len(editions())


def test_the_checkout_collects_every_case_of_a_section_once(run_pytest, repository, whole_book):
    listed = run_pytest("features/errata", "--collect-only", cwd=repository).stdout.splitlines()
    assert sorted(line for line in listed if "::" in line) == sorted(
        f"features/{'/'.join(topic.place)}::{case.script.id}[{case.edition}]"
        for case in whole_book.cases
        if (topic := whole_book.entry(case.script).topic).section == "errata"
    )


def test_verdicts_of_a_file_in_utf_16(run_pytest, feature, holding):
    path = feature(holding(1), holding(1, 2), ["@proposed", *holding(1, 2)], encoding="utf-16")
    done = run_pytest(*PLUGIN, path, "--edition", "arh-1.07")
    assert "1 failed, 1 passed, 1 xfailed" in done.stdout
    assert "sample.feature:10: FAILED A CHECK" in done.stdout
    assert "Expected: 2\n  Actual:   1" in done.stdout


def test_another_engine(run_pytest, feature, holding, mock_engine):
    path = feature(holding(7), holding(1), ["@house", *holding(1, 2)])
    done = run_pytest(*PLUGIN, path, "--engine", mock_engine("exit"))
    assert f"2 failed, 2 passed, {3 * (EVERY - 2)} skipped, 2 xfailed" in done.stdout


def test_the_whole_table(run_pytest, feature, holding):
    path = feature(holding(1), holding(2), ["@house", *holding(1)])
    arguments = (*PLUGIN, path, "--edition", "arh-1.07", "--whole-table")
    done = run_pytest(*arguments, *scripted("differs", "passed"))
    assert "1 failed, 1 passed, 1 xfailed" in done.stdout
    assert "The round: 2, where the reference engine has 1." in done.stdout
    assert "Add --engine" in run_pytest(*arguments).stderr


def test_an_engine_that_does_not_open_ends_the_session(run_pytest, feature, holding, mock_engine):
    done = run_pytest(*PLUGIN, feature(holding(1)), "--engine", mock_engine("open:exit"))
    assert (done.returncode, "did not open" in done.stdout) == (2, True)


def test_a_bad_timeout_is_bad_usage(run_pytest, feature, holding):
    done = run_pytest(*PLUGIN, feature(holding(1)), "--engine-timeout", "nan")
    assert (done.returncode, "--engine-timeout must be more than 0" in done.stderr) == (4, True)


def test_it_passes_over_the_files_that_check_does(run_pytest, feature, holding, tmp_path):
    feature(holding(1))
    for name in ("._sample.feature", "~$sample.feature"):
        (tmp_path / name).write_bytes(b"\0\5\26\7")
    done = run_pytest(*PLUGIN, ".")
    assert (done.returncode, f"{EVERY} passed" in done.stdout) == (0, True), done.stdout


@pytest.mark.parametrize(
    "selection",
    [
        ["sample.feature::sample.entry/number-2"],
        ["sample.feature", "-k", "sample.entry/number-2"],
        ["sample.feature", "-m", 'tag(name="house")'],
    ],
)
def test_ids_and_tags_select(run_pytest, feature, holding, selection):
    feature(holding(1, 2), ["@house", *holding(1)])
    done = run_pytest(*PLUGIN, *selection)
    assert (done.returncode, f"{EVERY} passed" in done.stdout) == (0, True)


def test_each_row_of_an_outline_runs(run_pytest, feature, holding):
    path = feature([*holding(1, "<count>"), "Examples:", "| count |", "| 1 |", "| 2 |"])
    path.write_text(path.read_text().replace("Scenario:", "Scenario Outline:"))
    assert f"{EVERY} failed, {EVERY} passed" in run_pytest(*PLUGIN, path).stdout


def test_it_refuses_what_check_refuses(run_pytest, cli, feature, holding, tmp_path, monkeypatch):
    path = feature(["Given Player 1 has Ray (AW 38)"], ["@huose", *holding(1)], [])
    monkeypatch.chdir(tmp_path)
    faults = [line for line in cli("check", path).stdout.splitlines() if "sample.feature:" in line]
    done = run_pytest(*PLUGIN, path)
    assert len(faults) >= 3
    assert all(fault in done.stdout for fault in faults)
    assert (done.returncode, "Traceback" in done.stdout) == (2, False)
