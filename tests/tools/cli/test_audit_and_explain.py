from textwrap import dedent, indent

import pytest
from click.testing import CliRunner

from destiny_rules.cli import main

TAKE_COVER = """
    Given Player 1 has First Order Stormtrooper (AW 2)
    And Player 1 holds Take Cover (AW 157)
    When Player 1 plays Take Cover, choosing First Order Stormtrooper
"""
FAST_HANDS = """
    Given Player 1 has Hired Gun (AW 47) and First Order Stormtrooper (AW 2)
    And Player 1 holds Fast Hands (SoR 150)
    {refusal}
    When Player 1 plays Fast Hands on Hired Gun
    And Player 2 passes
    And Player 1 activates Hired Gun
    And Player 1's Hired Gun die rolls 1 resource
    And Player 1 uses Fast Hands
    Then Player 1 has 1 resource
"""
YELLOW_ONLY = "Then Player 1 cannot play Fast Hands on First Order Stormtrooper"
RIFLE_SPECIAL = """
  Scenario: The special deals 2
    Given Player 1 has First Order Stormtrooper (AW 2)
    And F-11D Rifle (AW 8) is attached to First Order Stormtrooper
    And the F-11D Rifle die shows special
    And Player 2 has Hired Gun (AW 47)
    When Player 1 resolves the F-11D Rifle die
    Then Hired Gun has 2 damage
"""
RIFLE_REDEPLOY = """
  Scenario: It outlives its trooper
    Given Player 1 has First Order Stormtrooper (AW 2) and Tusken Raider (AW 22)
    And F-11D Rifle (AW 8) is attached to First Order Stormtrooper
    And First Order Stormtrooper has 6 damage
    And Player 2 has Rebel Trooper (AW 30)
    And the Rebel Trooper die shows 1 ranged
    When Player 2 resolves the Rebel Trooper die on First Order Stormtrooper
    And Player 1 chooses Tusken Raider for Redeploy on F-11D Rifle
    Then F-11D Rifle is attached to Tusken Raider
"""


@pytest.fixture
def run(tmp_path):
    def run(command, steps, description="", entry="sample.entry", tag=""):
        path = tmp_path / "sample.feature"
        heading = f"Feature: F\n@id:{entry} {tag}\nRule: R\n  {description}\n  Scenario: S\n"
        path.write_text(heading + indent(dedent(steps).strip(), "      ") + "\n")
        result = CliRunner().invoke(main, [command, str(path)])
        return result.exit_code, result.output

    return run


def test_a_sound_entry_passes_the_audit(run):
    steps = TAKE_COVER + "    Then First Order Stormtrooper has 1 shield"
    assert run("audit", steps, "[[AW 157]]") == (0, "Entries: 1 sound, 0 not\n")


def test_a_check_that_holds_with_no_move_made_is_found(run):
    status, output = run("audit", TAKE_COVER + "    Then First Order Stormtrooper has 0 damage")
    assert status == 1
    assert "sample.feature:3: sample.entry: no Then fails on an engine that accepts" in output


def test_a_check_that_holds_without_the_card_s_text_is_found_though_a_choice_goes_unused(run):
    steps = TAKE_COVER + "    Then Take Cover is in Player 1's discard pile"
    assert run("audit", steps)[0] == 0
    status, output = run("audit", steps, "[[AW 157]]")
    assert (status, "Take Cover (AW 157) blank" in output) == (1, True)


@pytest.fixture
def audit_rifle(cli, tmp_path):
    """Audits an entry about a card with two abilities, Redeploy and a special."""

    def audit(scenarios, section="cards"):
        path = tmp_path / "features" / section / "01-awakenings/upgrades.feature"
        path.parent.mkdir(parents=True)
        path.write_text(f"Feature: F\n@id:sample.entry\nRule: R\n  [[AW 8]]\n{scenarios}")
        result = cli("audit", path)
        return result.exit_code, result.output

    return audit


@pytest.mark.parametrize(
    ("shown", "unshown"),
    [(RIFLE_SPECIAL, "ability 1 of 2 (Redeploy)"), (RIFLE_REDEPLOY, "ability 2 of 2 (Special)")],
    ids=["special", "keyword"],
)
def test_a_card_s_entry_that_shows_one_of_two_abilities_is_found(audit_rifle, shown, unshown):
    status, output = audit_rifle(shown)
    fault, summary = output.splitlines()
    assert fault.endswith(
        f":3: sample.entry: no Then fails with {unshown} of F-11D Rifle (AW 8) blank."
    )
    assert (status, summary) == (1, "Entries: 0 sound, 1 not")


def test_a_card_s_entry_that_shows_both_abilities_is_sound(audit_rifle):
    assert audit_rifle(RIFLE_SPECIAL + RIFLE_REDEPLOY) == (0, "Entries: 1 sound, 0 not\n")


def test_a_clarification_may_be_about_one_ability_alone(audit_rifle):
    assert audit_rifle(RIFLE_SPECIAL, "clarifications") == (0, "Entries: 1 sound, 0 not\n")


def test_an_erratum_must_fail_on_the_printed_text(run):
    about = "[[SoR 150]] has a [[play-restrictions.color-character]]."
    status, output = run("audit", FAST_HANDS.format(refusal=""), about, "errata.sample")
    assert (status, "Fast Hands (SoR 150) printed" in output) == (1, True)
    assert run("audit", FAST_HANDS.format(refusal=YELLOW_ONLY), about, "errata.sample")[0] == 0


def test_a_refusal_for_a_reason_that_the_entry_does_not_link_is_found(run):
    status, output = run("audit", FAST_HANDS.format(refusal=YELLOW_ONLY), "[[SoR 150]]")
    assert status == 1
    assert "sample.feature:8: sample.entry: refused under play-restrictions.color-char" in output


def test_explain_tells_each_event_under_its_move_with_its_rule(run):
    status, output = run("explain", TAKE_COVER + "    Then First Order Stormtrooper has 1 shield")
    lines = [line.strip() for line in output.splitlines()]
    event = lines.index("First Order Stormtrooper gains 1 shield")
    assert lines[event - 1].startswith("Player 1 chooses First Order Stormtrooper for Take Cover")
    assert lines[event + 1] == "Take Cover is discarded  [events.resolve-then-discard]"
    assert lines[3].startswith("When") and 3 < event < lines.index("Verdict: passed.")
    assert status == 0


def test_explain_gives_expected_against_actual(run):
    status, output = run("explain", TAKE_COVER + "    Then First Order Stormtrooper has 2 shields")
    assert (status, "Expected: 2\n  Actual:   1" in output) == (1, True)


def test_a_proposal_that_is_named_is_audited_unless_it_is_disputed(run):
    steps = TAKE_COVER + "    Then First Order Stormtrooper has {} damage"
    assert run("audit", steps.format(0), tag="@proposed")[0] == 1
    left_out = "Entries: 0 sound, 0 not, 1 proposed and left out\n"
    assert run("audit", steps.format(1), tag="@proposed") == (0, left_out)


def test_explain_fails_only_where_test_does(run):
    steps = TAKE_COVER + "    Then First Order Stormtrooper has 2 shields"
    status, output = run("explain", steps, tag="@proposed")
    assert (status, "Verdict: failed-check (disputed)." in output) == (0, True)
