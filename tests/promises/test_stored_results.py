"""Lists of known failures, reports and exported cases that a release wrote."""

import html
import json
import re
import shutil

import jsonschema
from releases import kept_part

from destiny_rules.reports.formats import format_schema
from destiny_rules.site.generate import generate


def test_known_failures_are_excused_and_written_back_whole(release, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(release.folder)
    path = shutil.copy(release / "known-failures.txt", tmp_path / "known.txt")
    options = ["--engine", "club_engine:handle", *release.edition_options]
    options += ["--known-failures", path, "--write-known-failures", path]
    outcome = cli("test", "book/features", *options)
    failures = release.read("reports/club-engine.json")["counts"]["failed"]
    assert outcome.exit_code == 0, outcome.output
    assert f" {failures} known to fail" in outcome.output
    assert path.read_text("utf-8") == (release / "known-failures.txt").read_text("utf-8")


def test_reports_fit_the_schema(release):
    assert release.reports
    for report in release.reports.values():
        jsonschema.validate(report, format_schema("report"))


def test_stored_reports_can_be_published(release, tmp_path):
    shutil.copytree(release / "book/features", tmp_path / "features")
    shutil.copytree(release / "reports", tmp_path / "docs/reports")
    generated = generate(tmp_path)
    assert generated.faults == []
    (data,) = re.findall(r'data-reports="([^"]*)"', generated.files["compare-engines.md"])
    _, *published = json.loads(html.unescape(data))
    stored = [
        {key: report[key] for key in ("engine", "book", "scores")}
        for report in release.reports.values()
    ]
    assert kept_part(published, stored) == stored


def test_exported_cases_fit_the_schema(release):
    jsonschema.validate(release.read("cases.json"), format_schema("cases"))
