"""Each procedure of docs/maintaining.md, carried out on a small copy of the repository."""

import json
import re
from dataclasses import fields

import pytest
from click.testing import CliRunner

from destiny_engine.editions import editions, newest
from destiny_engine.facts import Facts
from destiny_rules.cli import main
from destiny_rules.lint.card_facts import card_fact_faults
from destiny_rules.lint.card_rows import Row
from destiny_rules.starters.card import start_card
from destiny_rules.starters.naming import CannotStart, NamedCard

EVERY = len(editions())
WITH_UA = sum(edition.has_set("UA") for edition in editions().values())
PROPOSAL = "features/community/proposal.feature"
ID = "community.hunker-down-aw164.does-ranged-damage-discard-it"
AWAITING = """\
Feature: A new card

  @id:community.new-card @proposed
  Rule: It draws a card
    [[UA 37]] does.

    Scenario: One for one
      Given Player 1 holds Its Title (UA 37)
      And Player 1 has 1 resource
      When Player 1 plays Its Title
      Then Player 1 holds only Take Cover
"""


def labels(checkout) -> dict[str, list[str]]:
    return {row["id"]: row["labels"] for row in json.loads(checkout.read("site/entries.json"))}


def test_accepting_a_proposal_keeps_its_link(checkout, quoted):
    text = quoted("contributing.md", "gherkin")
    proposal = checkout.write(PROPOSAL, text)
    checkout.build()
    assert (checkout.page_of(ID), labels(checkout)[ID]) == ("community/proposal/", ["proposed"])

    accepted = checkout.write("features/clarifications/aw.feature", text.replace(" @proposed", ""))
    assert "is taken" in checkout.run("check", str(accepted), status=1)
    proposal.unlink()
    assert f"{2 * EVERY} passed" in checkout.run("test", ID)
    checkout.build()
    assert (checkout.page_of(ID), labels(checkout)[ID]) == ("clarifications/aw/", [])


def test_a_disputed_proposal_breaks_nothing_until_it_is_accepted(checkout, quoted):
    text = quoted("contributing.md", "gherkin").replace("Rey has 2 damage", "Rey has 1 damage")
    checkout.write(PROPOSAL, text)
    checkout.run("check")
    checkout.run("audit", ID)
    assert f"{EVERY} disputed" in checkout.run("test")
    checkout.build()
    assert ">Disputed<" in checkout.read("site/community/proposal/index.html")

    checkout.write(PROPOSAL, text.replace(" @proposed", ""))
    assert f"{EVERY} failed" in checkout.run("test", status=1)


def test_a_proposal_that_could_not_fail_breaks_nothing_until_it_is_accepted(checkout, quoted):
    text = quoted("contributing.md", "gherkin").rpartition("Scenario:")[0]
    checkout.write(PROPOSAL, text)
    assert "1 proposed and left out" in checkout.run("audit")
    assert "no Then fails" in checkout.run("audit", ID, status=1)
    checkout.write(PROPOSAL, text.replace(" @proposed", ""))
    assert "no Then fails" in checkout.run("audit", status=1)


def test_a_superseded_ruling_keeps_its_link_and_its_editions(checkout, quoted):
    entries = quoted("maintaining.md", "gherkin")
    checkout.write("features/faq/replacing.feature", f"Feature: Replacing\n\n{entries}")
    assert "1 passed" in checkout.run("test", "example.replace-freely")
    assert f"{EVERY - 1} passed" in checkout.run("test", "example.replace-once")
    checkout.build()
    for name in ("freely", "once", "twice"):
        assert checkout.page_of(f"example.replace-{name}") == "faq/replacing/"


def test_a_new_edition_fails_the_rulings_that_it_changes(checkout, quoted):
    entries = "Feature: Replacing\n\n" + quoted("maintaining.md", "gherkin")
    checkout.write("features/faq/replacing.feature", entries)
    folder = "engine/destiny_engine/data/editions"
    text = checkout.read(f"{folder}/{newest().name}.yaml")
    changes = {"title": "The next", "order": EVERY + 1, "replace-limit": "unlimited"}
    for field, value in changes.items():
        text = re.sub(rf"\b{field}: .*", f"{field}: {value}", text, count=1)
    checkout.write(f"{folder}/arh-9.99.yaml", text)

    output = checkout.run("test", "--edition", "arh-9.99", status=1)
    assert "1 passed, 1 failed" in output
    assert "example.replace-once" in output

    closed = entries.replace("@since:swdb-web", f"@since:swdb-web @until:{newest().name}")
    checkout.write("features/faq/replacing.feature", closed)
    assert "0 failed" in checkout.run("test")
    checkout.build()
    assert "The next" in checkout.read("site/editions/index.html")


def test_a_new_card_is_awaited_until_its_facts_and_definition_are_done(checkout, quoted):
    checkout.write(PROPOSAL, AWAITING)
    assert "Awaiting the engine" in checkout.run("check")
    checkout.build()
    assert ">Awaiting the engine<" in checkout.read("site/community/proposal/index.html")

    table, definition = re.findall(r"(\S+):\d+", checkout.run("new", "card", "Its Title (UA 37)"))
    assert f"{WITH_UA} awaiting the engine" in checkout.run("test", PROPOSAL)
    assert "started already" in checkout.run("new", "card", "ua37", status=2)

    # Taking the comment marks off too early leaves the card unsupported, or says what is left.
    started = checkout.read(table)
    checkout.write(table, re.sub(r"(?m)^# (?=[- ] )", "", started))
    assert f"{table}:5: Fill in 'type'" in checkout.run("check", status=1)
    checkout.write(table, quoted("maintaining.md", "yaml"))
    assert f"{WITH_UA} awaiting the engine" in checkout.run("test", PROPOSAL)
    checkout.write(definition, re.sub(r"(?m)^#(?! Complete) ?", "", checkout.read(definition)))
    assert f"{WITH_UA} awaiting the engine" in checkout.run("test", PROPOSAL)

    checkout.write(definition, quoted("maintaining.md", "python"))
    checkout.run("check")
    assert f"{WITH_UA} passed" in checkout.run("test", PROPOSAL)
    assert "already plays" in checkout.run("new", "card", "its title", status=2)


def test_starting_a_card_warns_if_the_command_runs_another_engine(checkout, monkeypatch, new_set):
    assert "another copy" not in checkout.run("new", "card", "UA 37")
    monkeypatch.chdir(checkout.root)
    assert "another copy of the engine" in CliRunner().invoke(main, ["new", "card", "NEW 1"]).output


def test_starting_a_card_only_adds_to_its_set(checkout, quoted):
    table, before = "engine/destiny_engine/data/sets/ua.yaml", quoted("maintaining.md", "yaml")
    checkout.write(table, before)
    checkout.run("new", "card", 'Class: "A" # b (UA 1)')
    assert checkout.read(table).startswith(before)
    assert '#   title: "Class: \\"A\\" # b"' in checkout.read(table)
    checkout.run("check")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_starting_a_card_spoils_no_text_of_a_file_saved_on_windows(tmp_path, encoding):
    (tmp_path / "cards").mkdir()
    (table := tmp_path / "data/sets/ua.yaml").parent.mkdir(parents=True)
    before = "- ref: UA 1\r\n  title: Chirrut Îmwe\r\n"
    table.write_bytes(before.encode(encoding))
    card = NamedCard("UA 37", "Padmé", None)
    assert start_card(card, tmp_path)[0] == (table, 5)
    after = table.read_bytes().decode()
    assert after.startswith(before)
    assert '# - ref: UA 37\r\n#   title: "Padmé"\r\n' in after
    with pytest.raises(CannotStart, match=r"ua\.yaml:5"):
        start_card(card, tmp_path)


def test_a_row_may_hold_each_of_a_card_s_facts():
    assert set(Row.model_fields) == {each.name for each in fields(Facts)}


FORMERLY = "formerly:\n  - until: ffg-1.7\n    cost: null"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("type: event", "type: evnet", "3: 'type' cannot be 'evnet'. Did you mean 'event'?"),
        ("cost: 1", "cots: 1", "7: Unknown field 'cots'. Did you mean 'cost'?"),
        ("cost: 1", "cost: one", "7: 'cost' must be a whole number."),
        ("cost: 1", "sides: [blank]", "7: 'sides' must list all six"),
        ("cost: 1", "sides: [+2, a, b, c, d, e]", "7: 'sides' must have a side with no symbol in"),
        ("type: event", "type: character", "1: This card needs 'health'."),
        ("UA 37", "GS 3", "1: GS 3 belongs in gs.yaml."),
        ("UA 37", "UA 37B", "1: Add the facts of UA 37A too."),
        ("Its Title", "Its: Title", "2: Cannot read this"),
        ("Its Title", "2020-01-01", "2: 'title' must be text. Put it in quotes."),
        ("cost: 1", "cost: 1.0", "7: 'cost' must be a whole number."),
        ("cost: 1", "cost:", "7: 'cost' must be a whole number."),
        ("cost: 1", "3: 1", "7: Unknown field '3'."),
        ("cost: 1", "subtypes: [wepon]", "7: 'subtypes' cannot be 'wepon'. Did you mean 'weapon'?"),
        ("cost: 1", "backs: [UA 999]", "7: 'backs' cannot be 'UA 999'."),
        ("  color: gray\n", "", "1: This card needs 'color'."),
        ("cost: 1", "formerly: [ffg-1.7]", "7: 'formerly' must be a list of mappings"),
        ("cost: 1", "formerly:\n  - cost: 2", "8: 'formerly' needs 'until'."),
        ("cost: 1", "formerly:\n  - until: ffg-1.7", "8: 'formerly' must give a fact"),
        ("cost: 1", f"{FORMERLY}\n    colour: red", "10: Unknown field 'colour'. Did you mean"),
        ("cost: 1", f"{FORMERLY}\n    color: null", "10: 'color' cannot be"),
        ("cost: 1", FORMERLY.replace("1.7", "17"), "8: 'until' cannot be 'ffg-17'. Did you mean"),
        ("cost: 1", f"{FORMERLY}\n  - {{until: ffg-1.7, cost: 3}}", "7: 'formerly' must name its"),
        ("cost: 1", f"{FORMERLY}\n  - {{until: ffg-launch, cost: 3}}", "7: 'formerly' must name"),
    ],
)
def test_a_mistake_in_a_card_s_facts_is_told_with_its_line(tmp_path, quoted, old, new, fault):
    path = tmp_path / "ua.yaml"
    path.write_text(quoted("maintaining.md", "yaml").replace(old, new))
    (found,) = card_fact_faults(path)
    assert f"ua.yaml:{fault}" in str(found)
