"""Entry ids and sentences stay, and a user's feature files mean what they did."""

import json

from releases import verdicts

from destiny_rules.playground.trial import examine
from destiny_rules.site.generate import generate


def test_no_entry_id_is_lost(release, whole_book):
    assert set(release.read("entry-ids.txt")) - whole_book.book.by_id.keys() == set()


def test_every_sentence_reads_and_means_what_it_did(release, cli):
    path = release / "sentences.feature"
    scenarios = path.read_text("utf-8").count("Scenario:")
    outcome = cli("test", path)
    assert outcome.output.startswith(f"{scenarios} passed, 0 failed, 0 unsupported"), outcome.output


def test_a_users_files_have_no_fault(release, cli):
    outcome = cli("check", release / "book/features")
    assert outcome.exit_code == 0, outcome.output


def test_a_users_files_give_the_same_cases_and_verdicts(release, run_reported):
    _, report = run_reported(release / "book/features", *release.edition_options)
    assert verdicts(report) == verdicts(release.read("reports/reference.json"))


def test_a_users_files_give_the_same_entries(release):
    today = json.loads(generate(release / "book").files["entries.json"])
    editions = release.read("cases.json")["switches"]
    for entry, stored in zip(today, release.read("generated.json")["entries"], strict=True):
        entry["editions"] = [name for name in entry["editions"] if name in editions]
        assert {key: entry[key] for key in stored} == stored


def test_a_shared_scenario_still_runs_in_the_playground(release):
    link = release.read("playground.json")["link"]
    trial = examine(link["fields"]["text"], link["edition"], 1)
    assert (trial["faults"], trial.get("outcome")) == ([], "agrees")
