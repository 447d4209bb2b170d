"""One run with every kind of result, in every format."""

import json
import re
from xml.etree import ElementTree

import pytest
from jsonschema import Draft202012Validator
from scripted_engine import scripted
from xmlschema import XMLSchema

from destiny_rules.reports import data
from destiny_rules.reports.formats import format_schema

BEHAVIOURS = ["passed", "failed", "crashed", "differs", "unsupported", "passed", "failed"]


@pytest.fixture
def written(cli, feature, holding, tmp_path):
    def write(*options):
        scenarios = [["@house"] * (n > 5) + holding(n) for n in range(1, len(BEHAVIOURS) + 1)]
        path = feature(*scenarios, description="Source: arh-1.07, Part 6, Resources")
        files = {kind: tmp_path / kind for kind in ("json", "junit", "html", "badge")}
        named = [part for kind, file in files.items() for part in (f"--{kind}", file)]
        editions = ("--edition", "arh-1.07", "--edition", "ffg-launch")
        engine = (*scripted(*BEHAVIOURS), "--whole-table")
        outcome = cli("test", path, *editions, *engine, *named, *options)
        return {"console": outcome.stdout} | {k: f.read_text("utf-8") for k, f in files.items()}

    return write


def test_the_last_line_headline_total_and_badge_agree(written):
    texts = written()
    assert texts["console"].splitlines()[-1] == (
        "1 passed, 2 failed, 1 unsupported, 2 unofficial and not counted (1 passing), "
        "1 unlike the reference engine, 7 in editions not declared"
    )
    headline = "1 of 5 passed, 2 failed, 1 differing"
    assert f"<title>Destiny rules: {headline}</title>" in texts["badge"]
    assert f'<p class="summary">{headline}</p>' in texts["html"]
    total = re.search("Total</th>(.*?)</td>", texts["html"], re.DOTALL)[1]
    assert re.sub("<.*?>", " ", total).split() == ["1", "of", "5", "2", "failed", "1", "differing"]
    report = json.loads(texts["json"])
    (score,) = report["scores"]
    for key in ("passed", "failed", "unsupported", "differs"):
        assert score[key] == report["counts"][key]
    assert report["undeclared"] == {"ffg-launch": 7}


def test_the_json_has_each_exchange_and_fits_its_schema(written, tmp_path):
    (tmp_path / "baseline").write_text("sample.entry/number-5@arh-1.07 passed")
    texts = written("--baseline", tmp_path / "baseline")
    report = json.loads(texts["json"], parse_constant=pytest.fail)
    Draft202012Validator(format_schema("report")).validate(report)
    _, failed, crashed, differing, lost, *_ = report["cases"][1::2]
    assert failed["failure"]["request"]["position"]["players"][0]["resources"] == 2
    assert failed["failure"]["reply"]["state"]["players"][0]["resources"] == 3
    assert failed["failure"]["sources"] == ["arh-1.07, Part 6, Resources"]
    assert crashed["failure"]["reply"]["message"] == "out of cheese"
    assert '{"round":2}' in differing["failure"]["reply_excerpt"]
    assert lost["baseline"] == {"change": "worse", "was": "passed", "now": "unsupported"}
    for words in ("Part 6, Resources", "The whole request", "Worse than the baseline"):
        assert words in texts["html"]


def test_past_a_limit_only_excerpts_are_kept(written, monkeypatch):
    monkeypatch.setattr(data, "MOST_IN_FULL", 1)
    texts = written()
    failures = [case["failure"] for case in json.loads(texts["json"])["cases"] if "failure" in case]
    assert ["request" in each for each in failures] == [True, False, False, False]
    assert all("request_excerpt" in each for each in failures)
    assert "add --request" in texts["html"]


def test_junit_is_valid_for_jenkins(written, repository):
    """The schema is that of Jenkins's xUnit plugin, as pytest's source has it."""
    root = ElementTree.fromstring(written()["junit"])
    XMLSchema(repository / "tests/support/vendor/junit-10.xsd").validate(root)
    assert {element.tag for element in root.iter()} >= {"failure", "error", "skipped"}
    assert [each.get("type") for each in root.iter("failure")] == ["failed-check", "differs"]
