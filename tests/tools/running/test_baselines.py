import shlex
import shutil
from xml.etree import ElementTree

import pytest
from scripted_engine import scripted

from destiny_rules.running.baselines.files import HEADER, read_baseline
from destiny_rules.running.baselines.records import Record, is_worse
from destiny_rules.running.known_failures import HEADER as KNOWN_HEADER

NEWEST = ("--edition", "arh-1.07")
FIRST, SECOND, THIRD = (f"sample.entry/number-{number}@arh-1.07" for number in (1, 2, 3))
STATES = {
    "P": Record("passed"),
    "D": Record("passed", "differs"),
    "F": Record("failed-check"),
    "S": Record("failed-script"),
    "L": Record("passed", "crashed"),
    "C": Record("crashed"),
    "U": Record("unsupported"),
    "V": Record("unsupported", "differs"),
    "N": Record("undeclared"),
}
WORSE = {
    "P": "DFSLCUVN",
    "D": "FSLCUVN",
    "F": "LCUVN",
    "S": "LCUVN",
    "L": "FSCUVN",
    "C": "N",
    "U": "DFSLCVN",
    "V": "FSLCN",
    "N": "DFSLCV",
}


@pytest.fixture
def baseline(tmp_path):
    return tmp_path / "my baseline.txt"


@pytest.fixture
def run(cli, feature, holding):
    """Tests an engine that behaves so on each of some scenarios."""

    def test(behaviours, *options, tags=(), **hello):
        path = feature(*([*tags, *holding(n)] for n in range(1, len(behaviours) + 1)))
        return cli("test", path, *NEWEST, *scripted(*behaviours, **hello), *options)

    return test


def ending(outcome):
    return outcome.exit_code, outcome.stdout.splitlines()[-1]


def offered(outcome, purpose):
    lines = outcome.stdout.splitlines()
    (at,) = (number for number, line in enumerate(lines) if line.startswith(purpose))
    return shlex.split(lines[at + 1])[1:]


@pytest.mark.parametrize("was", STATES)
def test_what_is_worse(was):
    assert "".join(now for now in STATES if is_worse(STATES[was], STATES[now])) == WORSE[was]


def test_every_verdict_is_recorded_and_then_none_fails_the_run(run, baseline):
    engine = ["passed", "failed", "crashed", "unsupported", "differs", "untracked differs"]
    run(engine, "--whole-table", "--write-baseline", baseline, "--edition", "ffg-launch")
    header, *lines = baseline.read_text().splitlines()
    assert (header, lines[:2]) == (
        HEADER,
        [f"{FIRST} passed", "sample.entry/number-1@ffg-launch undeclared"],
    )
    assert [line.partition(" ")[2] for line in lines[2::2]] == [
        "failed-check",
        "crashed",
        "unsupported",
        "passed whole-table:differs",
        "unsupported whole-table:differs",
    ]
    again = run(engine, "--whole-table", "--baseline", baseline)
    assert (again.exit_code, again.stdout.splitlines()[-1]) == (
        0,
        "1 passed, 0 failed, 1 unsupported, 4 known to fail",
    )
    assert "baseline" not in again.stdout


@pytest.mark.parametrize("hello", [{"editions": ["ffg-launch"]}, {"mechanics": []}])
def test_an_engine_that_suddenly_supports_nothing_fails(cli, feature, baseline, hello, tmp_path):
    steps = [
        "Given Player 1 has 1 resource",
        "When Player 1 passes",
        "Then Player 1 has 1 resource",
    ]
    arguments = ["test", feature(steps), "--junit", tmp_path / "junit.xml"]
    arguments += [*NEWEST, "--edition", "ffg-1.7"]
    assert cli(*arguments, *scripted("passed"), "--write-baseline", baseline).exit_code == 0
    outcome = cli(*arguments, *scripted("passed", **hello), "--baseline", baseline)
    assert outcome.exit_code == 1
    assert outcome.stdout.endswith(", 2 worse than the baseline\n")
    assert ": sample.entry/number-1 (ffg-1.7, arh-1.07)\n" in outcome.stdout
    assert ElementTree.parse(tmp_path / "junit.xml").getroot().get("failures") == "2"


def test_a_failure_that_becomes_a_crash_fails_even_if_it_is_a_known_failure(
    run, baseline, tmp_path
):
    known = tmp_path / "known.txt"
    run(["failed"], "--write-baseline", baseline, "--write-known-failures", known)
    outcome = run(["crashed"], "--baseline", baseline, "--known-failures", known)
    assert outcome.exit_code == 1
    assert "CRASHED (WORSE THAN THE BASELINE)" in outcome.stdout
    assert "Baseline: failed-check" in outcome.stdout


def test_the_commands_that_a_run_offers_do_what_it_says(run, cli, baseline):
    run(["failed", "passed"], "--write-baseline", baseline)
    gain = run(["passed", "passed"], "--baseline", baseline)
    assert ending(gain) == (0, "2 passed, 0 failed, 0 unsupported, 1 better than the baseline")
    assert "To accept" not in gain.stdout

    mixed = run(["passed", "unsupported", "failed"], "--baseline", baseline)
    for _ in range(2):
        assert cli(*offered(mixed, "To record")).exit_code == 1
        assert baseline.read_text() == f"{HEADER}\n{FIRST} passed\n{SECOND} passed\n"
    assert "it had a better verdict for 1." in cli(*offered(mixed, "To accept")).stdout
    assert run(["passed", "unsupported", "failed"], "--baseline", baseline).exit_code == 0


@pytest.mark.parametrize(
    ("tags", "second", "status"), [([], "passed", 0), ([], "failed", 1), (["@house"], "failed", 0)]
)
def test_a_new_case_counts_as_it_would_with_no_baseline(run, baseline, tags, second, status):
    run(["passed"], "--write-baseline", baseline, tags=tags)
    outcome = run(["passed", second], "--baseline", baseline, tags=tags)
    assert (outcome.exit_code, "1 case not in the baseline" in outcome.stdout) == (status, True)


def test_a_house_case_that_passed_must_still_pass(run, baseline):
    run(["passed"], "--write-baseline", baseline, tags=["@house"])
    outcome = run(["failed"], "--baseline", baseline, tags=["@house"])
    assert (outcome.exit_code, "Expected: 1" in outcome.stdout) == (1, True)


def test_runs_with_and_without_the_whole_table_share_a_baseline(run, baseline):
    engine = ["differs", "untracked differs"]
    run(engine, "--write-baseline", baseline)
    unseen = run(engine, "--baseline", baseline, "--whole-table")
    assert (unseen.exit_code, "recorded without --whole-table" in unseen.stdout) == (1, True)

    run(engine, "--write-baseline", baseline, "--whole-table")
    recorded = baseline.read_text()
    plain = run(engine, "--baseline", baseline, "--write-baseline", baseline)
    assert (ending(plain), baseline.read_text()) == (
        (0, "1 passed, 0 failed, 1 unsupported"),
        recorded,
    )
    assert run(["untracked", "untracked"], "--baseline", baseline).exit_code == 1
    mended = run(["passed", "untracked"], "--baseline", baseline, "--whole-table")
    assert ending(mended) == (0, "1 passed, 0 failed, 1 unsupported, 2 better than the baseline")


def test_rewriting_keeps_comments_and_cases_not_run(run, baseline):
    lines = [
        "# Ours",
        "z/z@ffg-1.7\tCrashed",
        "",
        "# Später",
        f"  {THIRD}  differs  # #12",
        "# End",
    ]
    baseline.write_text("\r\n".join(lines), "utf-16")
    run(["passed", "passed", "failed"], "--write-baseline", baseline)
    assert baseline.read_text("utf-8").splitlines() == [
        *(HEADER, "# Ours", f"{FIRST} passed", f"{SECOND} passed", "", "# Später"),
        *(f"{THIRD} failed-check # #12", "z/z@ffg-1.7 crashed", "# End"),
    ]


def test_a_second_file_gets_the_run_as_it_is(run, baseline, tmp_path):
    baseline.write_text(text := f"{FIRST} passed\n{THIRD} passed\n")
    outcome = run(["failed"], "--baseline", baseline, "--write-baseline", tmp_path / "next")
    assert (outcome.exit_code, baseline.read_text()) == (1, text)
    assert read_baseline(tmp_path / "next").records == {FIRST: STATES["F"], THIRD: STATES["P"]}


def test_only_a_run_of_the_whole_book_names_and_drops_cases_that_are_gone(
    cli, feature, holding, baseline, tmp_path, monkeypatch
):
    (rules := tmp_path / "features/rules").mkdir(parents=True)
    (tmp_path / "mkdocs.yml").touch()
    shutil.move(feature(["@only:arh-1.07", *holding(1, 2)]), rules)
    monkeypatch.chdir(tmp_path)
    baseline.write_text(f"a/gone@arh-1.07 passed\n{FIRST} failed-check\n")
    assert "a/gone" not in cli("test", *NEWEST, "--baseline", baseline).stdout
    outcome = cli("test", "--baseline", baseline)
    assert (outcome.exit_code, "no longer in the book:\n  a/gone@" in outcome.stdout) == (0, True)
    assert cli(*offered(outcome, "To record")).exit_code == 0
    assert baseline.read_text() == f"{HEADER}\n{FIRST} failed-check\n"


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (HEADER.replace("1", "2"), ":1: This baseline is of version 2"),
        (f"{KNOWN_HEADER}\n{FIRST}", ":1: This file is for --known-failures"),
        (f"\n{FIRST}", ":2: A verdict must follow"),
        (f"{FIRST} pased", ":1: 'pased' is not a verdict. Did you mean"),
        (f"{FIRST} passed at last", ":1: 'at last' is not understood"),
        (f"{FIRST} crashed whole-table:differs", ":1: whole-table:differs goes only with"),
        ("shields passed", ":1: 'shields' is not ENTRY/SCENARIO@EDITION"),
        (f"{FIRST} passed\n{FIRST} crashed", f":2: {FIRST} is here twice"),
        (f"{FIRST} passed\n<<<<<<< HEAD", ":2: A merge conflict"),
        (f"{FIRST[:-1]}1 passed", ":1: Unknown edition 'arh-1.01'"),
    ],
)
def test_a_bad_baseline_is_refused_and_left_alone(run, baseline, content, told):
    baseline.write_text(content)
    for option in ("--baseline", "--write-baseline"):
        outcome = run(["passed"], option, baseline)
        assert (outcome.exit_code, f"baseline.txt{told}" in outcome.stderr) == (2, True)
    assert baseline.read_text() == content


def test_a_baseline_that_holds_a_run_to_nothing_is_refused(run, baseline):
    assert "Record it first" in run(["passed"], "--baseline", baseline).stderr
    baseline.touch()
    assert "records no case" in run(["passed"], "--baseline", baseline).stderr


@pytest.mark.parametrize("one", ["--baseline", "--write-baseline"])
@pytest.mark.parametrize("other", ["--known-failures", "--write-known-failures", "--json"])
def test_a_baseline_is_no_other_file_of_the_run(run, baseline, one, other):
    assert "both name" in run(["passed"], one, baseline, other, baseline).stderr


def test_a_known_difference_outlasts_a_run_that_does_not_look_for_it(run, tmp_path):
    known = tmp_path / "known.txt"
    both = ("--known-failures", known, "--write-known-failures", known)
    run(["differs", "failed"], "--whole-table", *both[2:])
    listed = f"{KNOWN_HEADER}\n{FIRST} # with --whole-table\n{SECOND}\n"
    assert run(["differs", "failed"], "--whole-table", *both).exit_code == 0
    plain = run(["differs", "failed"], *both)
    assert ending(plain) == (0, "1 passed, 0 failed, 0 unsupported, 1 known to fail")
    assert known.read_text() == listed
    assert run(["passed", "differs"], "--whole-table", *both).exit_code == 1
    assert known.read_text() == f"{KNOWN_HEADER}\n{SECOND} # with --whole-table\n"
