import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from deck_lists import LEGAL, api_json, changed

from destiny_engine import cards
from destiny_engine.core import building
from destiny_engine.decks.deck import Member
from destiny_rules.cli import main
from destiny_rules.decks import checking

BLUE = tuple(f"AW {number}" for number in range(145, 150)) * 2
TOO_MANY = changed(swapping_in=["AW 155"])


@pytest.fixture(autouse=True)
def lists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SITE_URL", raising=False)
    Path("good.txt").write_text(replace(LEGAL, name="Smugglers").as_text())
    Path("bad.txt").write_text(TOO_MANY.as_text())
    Path("typo.txt").write_text("Block\n\n2 Dodg\n")


def deck(*arguments, given=None):
    return CliRunner().invoke(main, ["deck", *arguments], input=given, catch_exceptions=False)


def as_json(*arguments, given=None):
    return list(map(json.loads, deck(*arguments, "--json", given=given).stdout.splitlines()))


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize(
    ("files", "status"),
    [
        ("good.txt", 0),
        ("good.txt good.txt", 0),
        ("bad.txt good.txt", 1),
        ("typo.txt bad.txt good.txt", 2),
        ("missing.txt good.txt", 2),
    ],
)
def test_the_status_is_that_of_the_worst_list(files, status, flags):
    assert deck(*files.split(), *flags).exit_code == status


def test_with_no_format_it_says_so_and_lists_those_in_which_the_list_is_legal():
    assert deck("good.txt").stdout.splitlines()[:4] == [
        "good.txt (Smugglers): Legal by the rulebook",
        "  Team: elite Rey (AW 38) 12, elite Han Solo (AW 46) 18",
        "  30 points and 30 cards.",
        "  It was checked at printed points, and against no format.",
    ]
    legal_in = re.search(r"It is legal in: (.*)\.", deck("good.txt").stdout)[1].split(", ")
    assert ("FFG Infinite" in legal_in, "FFG Trilogy" in legal_in) == (True, False)
    assert "It is legal in no format." in deck("bad.txt").stdout


def test_a_list_over_at_printed_points_is_told_where_it_fits():
    text = changed(Member("AW 35", 2), Member("AW 38", 2), cards=LEGAL.cards[:20] + BLUE).as_text()
    result = deck("-", given=text)
    assert (result.exit_code, "-: Illegal by the rulebook" in result.stdout) == (1, True)
    assert re.search("It is legal in: .*FFG Infinite", result.stdout)


def test_a_fault_names_its_card_and_links_to_its_rule(monkeypatch):
    assert (
        "  - The deck has 3 copies of Dodge (AW 155), and may have 2.\n"
        "    Rule: http://127.0.0.1:8000/go/deckbuilding.two-copies/\n"
    ) in deck("bad.txt").stdout
    monkeypatch.setenv("SITE_URL", "https://example.org/book/")
    assert "Rule: https://example.org/book/go/deckbuilding.two-copies/" in deck("bad.txt").stdout


def test_every_rule_that_a_fault_can_cite_is_an_entry(repository):
    sources = "".join(path.read_text() for path in Path(building.__file__).parent.glob("*.py"))
    cited = set(re.findall(r'"([a-z-]+\.[a-z-]+)"', sources))
    cited |= {f"{a}.{b}" for a in ("plots", "deckbuilding") for b in ("affiliation", "color")}
    book = "".join(path.read_text("utf-8") for path in (repository / "features").rglob("*.feature"))
    assert "formats.pairs" in cited
    assert cited - set(re.findall(r"@id:(\S+)", book)) == set()


def test_json_has_a_line_for_each_list_in_the_order_given():
    assert as_json("good.txt", "bad.txt") == [
        {"file": "good.txt", "format": None, "legal": True, "points": 30, "faults": []},
        {
            "file": "bad.txt",
            "format": None,
            "legal": False,
            "points": 30,
            "faults": [
                {
                    "reason": "copies",
                    "cards": ["AW 155"],
                    "entry": "deckbuilding.two-copies",
                    "message": "The deck has 3 copies of Dodge (AW 155), and may have 2.",
                }
            ],
        },
    ]


def test_an_unreadable_list_gets_its_line_and_candidates_and_no_verdict():
    report = "typo.txt: Cannot be read\n  typo.txt:3: No card is called 'Dodg'.\n"
    assert deck("typo.txt").stdout == f"{report}      2x Dodge (AW 155)\n\n"
    assert deck("typo.txt", "--json").stderr.startswith(report)
    assert as_json("typo.txt", "--format", "ffg-trilogy") == [
        {
            "file": "typo.txt",
            "format": "ffg-trilogy",
            "legal": None,
            "points": None,
            "faults": [],
            "problems": [
                {"line": 3, "message": "No card is called 'Dodg'.", "candidates": ["AW 155"]}
            ],
        }
    ]


def test_the_format_asked_for_wins_over_the_one_that_a_list_names():
    text = api_json(LEGAL, format_code="TRI")
    (own,) = as_json("-", given=text)
    assert (own["format"], own["faults"][0]["reason"]) == ("ffg-trilogy", "not in format")
    report = deck("-", "--format", "FFG Infinite", given=text).stdout
    assert report.startswith("-: Legal in FFG Infinite")
    assert "The list itself says that it is for FFG Trilogy." in report
    assert "printed points" not in report


def test_a_list_for_an_unknown_format_can_be_checked_in_a_known_one():
    text = api_json(LEGAL, format_code="DRAFT")
    assert deck("-", given=text).exit_code == 2
    assert deck("-", "--format", "ffg-infinite", given=text).exit_code == 0


@pytest.mark.parametrize("name", ["standard", "arh-standrd", ""])
def test_an_unknown_format_is_refused_with_the_known_ones(name):
    result = deck("good.txt", "--format", name)
    assert (result.exit_code, result.stdout, "arh-standard" in result.stderr) == (2, "", True)


def test_standard_input_may_be_in_any_encoding():
    assert as_json("-", given=LEGAL.as_text().encode("utf-16"))[0]["legal"] is True


def test_the_lists_of_one_file_are_told_apart_by_line():
    Path("all.jsonl").write_text(f"{api_json(LEGAL)}\n{api_json(TOO_MANY)}\n")
    assert "\nall.jsonl:2: Illegal by the rulebook\n" in deck("all.jsonl").stdout
    verdicts = [(each["file"], each["legal"]) for each in as_json("all.jsonl")]
    assert verdicts == [("all.jsonl", True), ("all.jsonl", False)]


def test_a_folder_ends_in_a_table_and_passes_over_only_litter():
    Path("late").mkdir()
    Path("late/sam.pdf").write_bytes(b"%PDF-1.7")
    for litter in (".DS_Store", "Thumbs.db", "~$good.txt"):
        Path(litter).write_bytes(b"\0\1")
    report = deck(".").stdout
    assert "late/sam.pdf:1: The file is a PDF. Save it as plain text" in report
    assert report.splitlines()[-7:] == [
        "List          Name       Format  Points  Verdict     Why",
        "bad.txt                  none    30      ILLEGAL     copies",
        "good.txt      Smugglers  none    30      legal",
        "late/sam.pdf                             UNREADABLE  line 1",
        "typo.txt                                 UNREADABLE  line 3",
        "",
        "4 lists: 1 legal, 1 illegal, 2 unreadable",
    ]


def test_what_cannot_be_opened_is_told_with_its_cause(monkeypatch):
    Path("empty").mkdir()
    assert "The folder holds no file." in deck("empty").stdout
    assert "Cannot read the file: No such file or directory." in deck("missing.txt").stdout
    monkeypatch.setattr(checking, "MOST_BYTES", 100)
    assert "A file holds at most 100 bytes." in deck("good.txt").stdout


def test_a_name_cannot_forge_a_verdict_or_steer_the_terminal():
    name = "a\x1b[2J\nforged.txt: Legal"
    Path(name).write_text(api_json(TOO_MANY, name=name))
    report = CliRunner().invoke(main, ["deck", name, "good.txt"], color=True).stdout
    assert "\x1b" not in report
    assert "\nforged.txt" not in report


def test_the_verdict_says_what_is_set_aside(monkeypatch):
    listed = changed(aside=("SoR 112", "SoR 112")).as_text()
    assert "set aside, and not in the deck: 2x Rebel (SoR 112)." in deck("-", given=listed).stdout
    mixed_in = changed(cards=(*LEGAL.cards, "SoR 112")).as_text()
    assert "belong under a line 'Set aside:'." in deck("-", given=mixed_in).stdout
    move = changed("AW 38", "AW 46", "CONV 114", cards=(*LEGAL.cards, "CONV 107")).as_text()
    assert re.search(
        r"30 cards.*Taken to be set aside.*CONV 107", deck("-", given=move).stdout, re.S
    )
    monkeypatch.setattr(cards, "knows", lambda facts: False)
    report = deck("-", "--format", "ffg-trilogy", given=listed).stdout
    assert "Check by hand that a card in the list names Rebel (SoR 112)." in report


def test_a_browser_can_check_pasted_text_without_the_commands_libraries():
    script = (
        "import sys; from destiny_rules.decks import checking, wording\n"
        "print(wording.headline(checking.check_text('2 Dodge', 'pasted', None)[0]))\n"
        "print({'click', 'charset_normalizer'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout == "Illegal by the rulebook\nset()\n"
