import pytest

from destiny_rules.running.selection import select
from destiny_steps.conformance.needs import needs_of

VADER_STRIKES = [
    "Given Player 1 has Darth Vader (AW 10)",
    "And the Darth Vader die shows 2 melee",
    "And Player 2 has Rey (AW 38)",
    "When Player 1 resolves the Darth Vader die on Rey",
    "Then Rey has 2 damage",
]
HUNKERED = [*VADER_STRIKES[:3], "And Hunker Down (AW 164) is attached to Rey", *VADER_STRIKES[3:]]
EDITIONS = ("--edition", "swdb-web", "--edition", "ffg-1.7", "--edition", "arh-1.07")
TROOPER = "Given Player 1 has Rebel Trooper (AW 30)"


@pytest.fixture
def needs(feature):
    return lambda steps, **options: needs_of(select([str(feature(steps, **options))]).cases[-1])


def test_text_that_changes_nothing_is_optional(needs):
    found = needs(VADER_STRIKES)
    assert (found.mechanics, found.cards) == (["damage", "resolving"], [])
    assert (found.texts["AW 10"], found.texts["AW 157"], found.texts["EX 1"]) == (
        "optional",
        "optional",
        "blank",
    )


def test_text_that_changes_the_reply_is_needed(needs):
    found = needs(HUNKERED)
    assert found.cards == ["AW 164"]
    assert "AW 164" not in found.texts


def test_the_subject_is_always_needed(needs):
    assert needs(VADER_STRIKES, description="About [[AW 38]].").cards == ["AW 38"]


def test_a_card_with_no_text_is_never_needed(needs, holding):
    assert needs(holding(1), description="About [[AW 47]].").cards == []


def test_text_that_an_erratum_took_away_is_needed_as_printed():
    cases = select(["errata.pirate-loyalist"]).cases
    found = {bool(case.script.position.as_printed): needs_of(case).cards for case in cases}
    assert (len(found[True]), found[False]) == (1, [])


def test_a_keyword_is_needed_only_if_it_is_looked_at(needs):
    assert needs([TROOPER, "Then Rebel Trooper has Guardian"]).cards == ["AW 30"]
    found = needs([TROOPER, "Then Rebel Trooper is Red"])
    assert (found.mechanics, found.cards) == (["traits"], [])


def test_a_keyword_in_use_is_a_mechanic(needs):
    guarding = [
        "And Player 2 has Darth Vader (AW 10)",
        "And the Darth Vader die shows 2 melee",
        "When Player 1 activates Rebel Trooper",
        "And Player 1 chooses the Darth Vader die for Guardian on Rebel Trooper",
        "Then Rebel Trooper has 2 damage",
    ]
    found = needs([TROOPER, *guarding])
    assert {"guardian", "activating", "rolling"} <= set(found.mechanics)
    assert found.cards == ["AW 30"]


def test_a_refused_move_needs_its_mechanic(needs):
    steps = [
        TROOPER,
        "And Rebel Trooper is exhausted",
        "Then Player 1 cannot activate Rebel Trooper",
    ]
    assert needs(steps).mechanics == ["activating"]


def test_printed_text_is_a_mechanic_only_where_the_text_is_needed(needs):
    as_printed = "And Hunker Down is played as printed"
    assert "printed-text" in needs([*HUNKERED[:4], as_printed, *HUNKERED[4:]]).mechanics
    idle = [*VADER_STRIKES[:3], "And Rey is played as printed", *VADER_STRIKES[3:]]
    assert "printed-text" not in needs(idle).mechanics


def test_an_engine_is_spared_what_it_does_not_declare(run_reported, feature, mock_engine):
    engine = mock_engine(mechanics=["resolving", "damage", "cards"])
    outcome, report = run_reported(feature(HUNKERED), *EDITIONS, "--engine", engine)
    assert [case["missing"] for case in report["cases"]] == [
        ["edition swdb-web"],
        ["card AW 164"],
        ["card AW 164"],
    ]
    assert report["unlocks"] == [{"need": "card Hunker Down (AW 164)", "alone": 1, "blocks": 1}]
    assert "card Hunker Down (AW 164): 1" in outcome.stdout
    assert outcome.exit_code == 0


def test_an_engine_answers_for_what_it_declares(run_reported, feature, mock_engine):
    engine = mock_engine(mechanics=["resolving", "damage", "cards"], cards=["AW 164"])
    outcome, report = run_reported(feature(HUNKERED), *EDITIONS, "--engine", engine)
    assert (outcome.exit_code, report["cases"][-1]["verdict"]) == (1, "failed-check")
