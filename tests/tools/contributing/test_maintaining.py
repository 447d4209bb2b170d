"""Each procedure of docs/maintaining.md, carried out on a small copy of the repository."""

import json
import re
import shlex
from dataclasses import fields

import pytest
from click.testing import CliRunner

from destiny_engine import cards
from destiny_engine.dsl import Definition
from destiny_engine.editions import editions, newest
from destiny_engine.facts import Facts
from destiny_rules.cli import main
from destiny_rules.lint.card_facts import card_fact_faults
from destiny_rules.lint.card_rows import Row
from destiny_rules.starters.card import start_card
from destiny_rules.starters.naming import CannotStart, NamedCard, named_card

EVERY = len(editions())
PROPOSAL = "features/community/proposal.feature"
ID = "community.hunker-down-aw164.does-ranged-damage-discard-it"
AWAITING = """\
Feature: A new card

  @id:community.new-card @proposed
  Rule: It removes a die
    [[NEW 37]] does, with a creature.

    Scenario: The die goes back to its card
      Given Player 1 has Rey (AW 38) and Porg (UA 27)
      And Player 1 holds Its Title (NEW 37)
      And Player 1 has 1 resource
      And Player 2 has Count Dooku (AW 9)
      And the Count Dooku die shows 2 melee
      When Player 1 plays Its Title
      Then the Count Dooku die is on its card
"""


def labels(checkout) -> dict[str, list[str]]:
    return {row["id"]: row["labels"] for row in json.loads(checkout.read("site/entries.json"))}


def uncommented(definition: str) -> str:
    return re.sub(r"(?m)^# ?", "", definition[definition.index("# from ") :])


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


def test_a_card_with_facts_alone_is_awaited_until_its_definition_is_done(checkout, quoted):
    checkout.add_set()
    facts = quoted("maintaining.md", "yaml")
    table = checkout.write("engine/destiny_engine/data/sets/new.yaml", facts)
    checkout.write(PROPOSAL, AWAITING)
    assert "Awaiting the engine, which lacks NEW 37" in checkout.run("check")

    (definition,) = re.findall(r"(\S+):\d+", checkout.run("new", "card", "its title"))
    assert table.read_text("utf-8") == facts
    assert "example.org/card/99037" in checkout.read(definition)
    assert "started already" in checkout.run("new", "card", "NEW 37", status=2)
    checkout.write(definition, uncommented(checkout.read(definition)))
    assert "1 awaiting the engine" in checkout.run("test", PROPOSAL)

    (checkout.root / definition).unlink()
    checkout.write("engine/destiny_engine/cards/new/events.py", quoted("maintaining.md", "python"))
    assert "1 passed" in checkout.run("test", PROPOSAL)
    assert "already plays" in checkout.run("new", "card", "NEW 37", status=2)


@pytest.mark.parametrize(
    ("ref", "first", "ability"),
    [
        ("CONV 49", "AW 23", "special"),
        ("AW 166", "AW 166", "claim"),
        ("AW 155", "AW 155", "on_play"),
        ("TR 9B", "TR 9B", "action"),
    ],
)
def test_a_started_definition_suits_the_card(tmp_path, monkeypatch, ref, first, ability):
    monkeypatch.delitem(cards._definitions(first.split()[0]), first)
    (tmp_path / "cards").mkdir()
    [(path, _)] = start_card(named_card(ref), tmp_path)
    assert path.parent.name == first.split()[0].lower()
    source, names = uncommented(path.read_text()), {}
    assert f"@{ability}\n" in source
    exec(source, names)
    assert [each.ref for each in names.values() if isinstance(each, Definition)] == [first]


def test_a_card_of_a_new_set_is_awaited_until_its_facts_and_definition_are_done(checkout, quoted):
    checkout.add_set()
    checkout.write(PROPOSAL, AWAITING)
    assert "Awaiting the engine" in checkout.run("check")
    checkout.build()
    assert ">Awaiting the engine<" in checkout.read("site/community/proposal/index.html")

    command = shlex.split(quoted("maintaining.md", "sh"))[1:]
    table, definition = re.findall(r"(\S+):\d+", checkout.run(*command))
    assert "1 awaiting the engine" in checkout.run("test", PROPOSAL)
    assert "started already" in checkout.run("new", "card", "new37", status=2)

    # Taking the comment marks off too early leaves the card unsupported, or says what is left.
    started = checkout.read(table)
    checkout.write(table, re.sub(r"(?m)^# (?=[- ] )", "", started))
    assert f"{table}:5: Fill in 'type'" in checkout.run("check", status=1)
    checkout.write(table, quoted("maintaining.md", "yaml"))
    assert "1 awaiting the engine" in checkout.run("test", PROPOSAL)
    checkout.write(definition, uncommented(checkout.read(definition)))
    assert "1 awaiting the engine" in checkout.run("test", PROPOSAL)

    checkout.write(definition, quoted("maintaining.md", "python"))
    checkout.run("check")
    assert "1 passed" in checkout.run("test", PROPOSAL)
    assert "already plays" in checkout.run("new", "card", "its title", status=2)


def test_starting_a_card_warns_if_the_command_runs_another_engine(checkout, monkeypatch, new_set):
    checkout.add_set()
    assert "another copy" not in checkout.run("new", "card", "NEW 2")
    monkeypatch.chdir(checkout.root)
    assert "another copy of the engine" in CliRunner().invoke(main, ["new", "card", "NEW 1"]).output


def test_starting_a_card_only_adds_to_its_set(checkout, quoted):
    checkout.add_set()
    table, before = "engine/destiny_engine/data/sets/new.yaml", quoted("maintaining.md", "yaml")
    checkout.write(table, before)
    checkout.run("new", "card", 'Class: "A" # b (NEW 1)')
    assert checkout.read(table).startswith(before)
    assert '#   title: "Class: \\"A\\" # b"' in checkout.read(table)
    checkout.run("check")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_starting_a_card_spoils_no_text_of_a_file_saved_on_windows(tmp_path, new_set, encoding):
    (tmp_path / "cards").mkdir()
    (table := tmp_path / "data/sets/new.yaml").parent.mkdir(parents=True)
    before = "- ref: NEW 1\r\n  title: Chirrut Îmwe\r\n"
    table.write_bytes(before.encode(encoding))
    card = NamedCard("NEW 37", "Padmé", None)
    assert start_card(card, tmp_path)[0] == (table, 5)
    after = table.read_bytes().decode()
    assert after.startswith(before)
    assert '# - ref: NEW 37\r\n#   title: "Padmé"\r\n' in after
    with pytest.raises(CannotStart, match=r"new\.yaml:5"):
        start_card(card, tmp_path)


def test_a_row_may_hold_each_of_a_card_s_facts():
    # A row writes `costs_x` as `cost: X`.
    assert {*Row.model_fields, "costs_x"} == {each.name for each in fields(Facts)}


def test_the_guide_describes_each_field_of_a_row(repository):
    section = (repository / "docs/maintaining.md").read_text("utf-8").partition("## Add a card")[2]
    first_cells = re.findall(r"(?m)^\| (`.*?) \|", section.partition("## Change a card")[0])
    assert set(re.findall(r"`(\w+)`", " ".join(first_cells))) == set(Row.model_fields)


FORMERLY = "formerly:\n  - until: ffg-1.7\n    cost: null"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("type: event", "type: evnet", "3: 'type' cannot be 'evnet'. Did you mean 'event'?"),
        ("cost: 1", "cots: 1", "7: Unknown field 'cots'. Did you mean 'cost'?"),
        ("cost: 1", "cost: one", "7: 'cost' must be a whole number, or X."),
        ("cost: 1", "cost: x", "7: 'cost' must be a whole number, or X."),
        ("cost: 1", "sides: [blank]", "7: 'sides' must list all six"),
        ("cost: 1", "sides: [+2, a, b, c, d, e]", "7: 'sides' must have a side with no symbol in"),
        ("type: event", "type: character", "1: This card needs 'health'."),
        ("NEW 37", "GS 3", "1: GS 3 belongs in gs.yaml."),
        ("NEW 37", "NEW 37B", "1: Add the facts of NEW 37A too."),
        ("Its Title", "Its: Title", "2: Cannot read this"),
        ("Its Title", "2020-01-01", "2: 'title' must be text. Put it in quotes."),
        ("cost: 1", "cost: 1.0", "7: 'cost' must be a whole number, or X."),
        ("cost: 1", "cost:", "7: 'cost' must be a whole number, or X."),
        ("cost: 1", "3: 1", "7: Unknown field '3'."),
        ("cost: 1", "subtypes: [wepon]", "7: 'subtypes' cannot be 'wepon'. Did you mean 'weapon'?"),
        ("cost: 1", "backs: [NEW 999]", "7: 'backs' cannot be 'NEW 999'."),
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
def test_a_mistake_in_a_card_s_facts_is_told_with_its_line(
    tmp_path, quoted, new_set, old, new, fault
):
    path = tmp_path / "new.yaml"
    path.write_text(quoted("maintaining.md", "yaml").replace(old, new))
    (found,) = card_fact_faults(path)
    assert f"new.yaml:{fault}" in str(found)
