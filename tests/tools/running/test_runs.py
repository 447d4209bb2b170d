import json
import shlex
import shutil
from xml.etree import ElementTree

import pytest
from jsonschema import Draft202012Validator

from destiny_engine import cards
from destiny_rules.reports.formats import format_schema
from destiny_rules.running.known_failures import HEADER

NEWEST = ("--edition", "arh-1.07")
FIRST, SECOND = (f"sample.entry/number-{number}@arh-1.07" for number in (1, 2))


def last_line(outcome):
    return outcome.exit_code, outcome.stdout.splitlines()[-1]


def test_a_failure_says_where_what_and_how_to_rerun(cli, feature, holding, mock_engine):
    path = feature(holding(1), holding(2, then=3))
    outcome = cli("test", path, "--engine", mock_engine(), "--timeout", 200)
    assert f"{path}:10: FAILED A CHECK\n  Entry:    sample.entry: A sample rule\n" in outcome.stdout
    assert "  Expected: 3\n  Actual:   2\n" in outcome.stdout
    (rerun,) = (line for line in outcome.stdout.splitlines() if "Rerun:" in line)
    assert rerun.endswith(" --timeout 200")
    assert last_line(cli(*shlex.split(rerun)[2:])) == (1, "0 passed, 1 failed, 0 unsupported")


@pytest.mark.parametrize(
    ("tag", "on_reference", "expected"),
    [
        ("@house", True, (1, "0 passed, 1 failed, 0 unsupported")),
        ("@proposed", True, (0, "0 passed, 0 failed, 0 unsupported, 1 disputed")),
        ("@house", False, (0, "0 passed, 0 failed, 0 unsupported, 1 unofficial and not counted")),
        (
            "@proposed",
            False,
            (0, "0 passed, 0 failed, 0 unsupported, 1 unofficial and not counted"),
        ),
    ],
)
def test_unofficial_failures(cli, feature, holding, mock_engine, tag, on_reference, expected):
    engine = [] if on_reference else ["--engine", mock_engine()]
    assert last_line(cli("test", feature([tag, *holding(1, 2)]), *NEWEST, *engine)) == expected


def test_the_reference_engine_may_lack_a_card_only_for_a_proposal(cli, feature, monkeypatch):
    def unplayed(facts, *_, **__):
        raise cards.Unsupported(facts.ref)

    monkeypatch.setattr(cards, "text", unplayed)
    steps = ["Given Player 1 has Rey (AW 38)", "Then Rey is ready"]
    assert last_line(cli("test", feature(["@proposed", *steps], steps), *NEWEST)) == (
        1,
        "0 passed, 1 failed, 0 unsupported, 1 awaiting the engine",
    )


def test_known_failures_fail_only_on_a_change(cli, feature, holding, mock_engine, tmp_path):
    known = tmp_path / "known.txt"

    def run(option, *scenarios):
        return cli("test", feature(*scenarios), *NEWEST, "--engine", mock_engine(), option, known)

    assert run("--write-known-failures", holding(1, 2), holding(1)).exit_code == 1
    assert known.read_text() == f"{HEADER}\n{FIRST}\n"
    same = run("--known-failures", holding(1, 2), holding(1))
    assert last_line(same) == (0, "1 passed, 0 failed, 0 unsupported, 1 known to fail")
    worse = run("--known-failures", holding(1, 2), holding(1, 2))
    assert last_line(worse) == (1, "0 passed, 1 failed, 0 unsupported, 1 known to fail")
    better = run("--known-failures", holding(1), holding(1))
    assert better.exit_code == 1
    assert "TAKE IT OFF THE KNOWN FAILURES" in better.stdout


def test_rewriting_keeps_comments_and_cases_not_run(cli, feature, holding, tmp_path):
    known = tmp_path / "known.txt"
    kept = ["", "# Shields come later", f"{SECOND} # soon", "a/b@ffg-1.7"]
    known.write_text("\r\n".join([HEADER, FIRST, *kept]), "utf-16")
    path = feature(holding(1), holding(1, 2), holding(1, 2))
    cli("test", path, *NEWEST, "--write-known-failures", known)
    assert known.read_text().splitlines() == [HEADER, *kept, SECOND.replace("-2", "-3")]


def test_a_run_of_the_whole_book_names_and_drops_cases_that_are_gone(
    cli, feature, holding, tmp_path, monkeypatch
):
    (rules := tmp_path / "features/rules").mkdir(parents=True)
    (tmp_path / "mkdocs.yml").touch()
    shutil.move(feature(["@only:arh-1.07", *holding(1, 2)]), rules)
    monkeypatch.chdir(tmp_path)
    (known := tmp_path / "known.txt").write_text(f"a/gone@arh-1.07\n{FIRST}\n")
    outcome = cli("test", "--known-failures", known, "--write-known-failures", known)
    assert (outcome.exit_code, "has no case a/gone@arh-1.07" in outcome.stderr) == (0, True)
    assert known.read_text() == f"{HEADER}\n{FIRST}\n"


def test_a_failure_that_does_not_count_says_so(cli, feature, holding, mock_engine):
    outcome = cli("test", feature(["@house", *holding(1, 2)]), "--engine", mock_engine(), "-v")
    assert "FAILED A CHECK (UNOFFICIAL AND NOT COUNTED)" in outcome.stdout


@pytest.mark.parametrize("other", ["--known-failures", "--write-known-failures", "--html"])
def test_a_report_never_wipes_out_another_file_of_the_run(cli, tmp_path, other):
    (path := tmp_path / "mine").write_text(HEADER)
    outcome = cli("test", "melee", other, path, "--json", tmp_path / "new/../mine")
    assert (outcome.exit_code, "both name" in outcome.stderr) == (2, True)
    assert path.read_text() == HEADER


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (HEADER.replace("1", "2").encode(), "known.txt:1: This list is of version 2"),
        (b"\nshields\n", "known.txt:2: 'shields' is not ENTRY/SCENARIO@EDITION"),
        (b"\x81", "not text"),
    ],
)
def test_a_bad_list_is_refused_and_left_alone(cli, feature, holding, tmp_path, content, told):
    known = tmp_path / "known.txt"
    known.write_bytes(content)
    for option in ("--known-failures", "--write-known-failures"):
        outcome = cli("test", feature(holding(1)), option, known)
        assert (outcome.exit_code, told in outcome.stderr) == (2, True)
    assert known.read_bytes() == content


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["shields", "--timeout", "nan"], "--timeout must be"),
        (["shields", "--json", f"{__file__}/report.json"], "Cannot write"),
        (["shields", "--html", "mine.feature"], "is a feature file"),
        (["shields", "--html", "MINE.FEATURE"], "is a feature file"),
        (["shields", "--json", "-"], "Name a file"),
    ],
)
def test_bad_usage(cli, arguments, told, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = cli("test", *arguments)
    assert (outcome.exit_code, told in outcome.stderr) == (2, True), outcome.output


def test_jobs_change_no_result(run_reported, feature, holding, mock_engine):
    path = feature(*(holding(number, then=number // 2 * 2) for number in range(30)))
    for engine in ([], ["--engine", mock_engine()]):
        assert run_reported(path, *engine, "--jobs", 3)[1] == run_reported(path, *engine)[1]


def test_the_reports_agree(run_reported, feature, holding, mock_engine, tmp_path):
    path = feature(holding(1), holding(1, 2), holding(7), ["@house", *holding(1, 2)])
    files = {kind: tmp_path / "new" / kind for kind in ("junit", "html", "badge")}
    options = [part for kind, file in files.items() for part in (f"--{kind}", file)]
    options += [f"--edition={name}" for name in ("ffg-launch", "swdb-web", "ffg-1.7", "arh-1.07")]
    _, report = run_reported(path, "--engine", mock_engine("error", name="<b>\0"), *options)
    Draft202012Validator(format_schema("report")).validate(report)
    score = {"part": "other", "edition": "arh-1.07", "passed": 1, "failed": 2, "unsupported": 0}
    assert report["scores"][-1] == score
    assert ElementTree.parse(files["junit"]).getroot().attrib == {
        "name": r"<b>\x00",
        "tests": "16",
        "failures": "2",
        "errors": "2",
    }
    assert "2 of 6 passed, 4 failed" in ElementTree.parse(files["badge"]).getroot().get(
        "aria-label"
    )
    page = files["html"].read_text("utf-8")
    assert "Deck: 10 Take Cover" in page
    assert "<script" not in page
    assert "<b>" not in page


def test_case_ids_survive_edits_to_other_scenarios(run_reported, feature, holding):
    path = feature(holding(1), holding(2))
    path.write_text(
        path.read_text().replace("Number 1", "\n".join(["A", *holding(3), "Scenario: B"]))
    )
    assert run_reported(path, *NEWEST)[1]["cases"][-1]["id"] == SECOND


def test_the_export_fits_its_schema(cli, tmp_path):
    targets = ["melee.deals-value", "modifier.not-alone", "guardian.timing"]
    assert cli("export", *targets, *NEWEST, "--out", tmp_path / "cases.json").exit_code == 0
    suite = json.loads((tmp_path / "cases.json").read_text())
    schema = json.loads(cli("export", "--schema").stdout)
    Draft202012Validator.check_schema(schema)
    Draft202012Validator(schema).validate(suite)
    assert {case["entry"] for case in suite["cases"]} == set(targets)
    assert any(probe["refusal"] for case in suite["cases"] for probe in case["probes"])


def test_a_file_named_like_the_book_is_rerun_by_its_path(cli, feature, holding, tmp_path):
    (folder := tmp_path / "features" / "community").mkdir(parents=True)
    path = shutil.move(
        feature(["@proposed", *holding(1, 2)], description="Yes.\n\nSource: a test"), folder
    )
    assert f"destiny-rules test {path}:" in cli("test", path).stdout
