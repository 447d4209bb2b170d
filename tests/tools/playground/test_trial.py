"""Verdicts and "what if?", on the Python side."""

import random

import pytest

from destiny_rules.playground.questions import answer
from destiny_rules.playground.rolls import roll
from destiny_rules.playground.sheet import LONGEST
from destiny_rules.playground.trial import examine

EDITION = "arh-1.07"
BLOW = """\
Given Player 1 has Darth Vader (AW 10)
And the Darth Vader die shows 2 melee
And Player 2 has Rey (AW 38) and Finn (AW 45)
When Player 1 resolves the Darth Vader die on Rey"""


@pytest.mark.parametrize(
    ("text", "outcome", "line"),
    [
        (BLOW, "played", None),
        ("Given Player 1 has Rey (AW 38)", "played", None),
        (f"{BLOW}\nThen Rey has 2 damage", "agrees", None),
        (f"{BLOW}\nThen Rey has 2 damage\nWhen Player 2 passes", "played", None),
        (f"{BLOW}\nThen Rey has 3 damage", "disagrees", 5),
        (f"# A note\n\n{BLOW}\nThen Rey has 3 damage", "disagrees", 7),
        (f"Feature: F\nRule: R\nScenario: S\n{BLOW}\nThen Rey has 3 damage", "disagrees", 8),
        (BLOW.removesuffix(" on Rey"), "asks", 4),
        (f"{BLOW}\nAnd Player 1 passes", "refused", 5),
        (f"{BLOW}\nAnd the Rey die rolls blank", "unused", 5),
    ],
)
def test_each_outcome_comes_with_its_line(text, outcome, line):
    report = examine(text, EDITION, 1)
    assert (report["faults"], report["outcome"], report["line"]) == ([], outcome, line)


def test_a_move_that_ends_the_game_plays_out():
    text = BLOW.replace(" and Finn (AW 45)", "\nAnd Rey has 9 damage")
    report = examine(text, EDITION, 1)
    assert report["outcome"] == "played"
    assert report["story"]["frames"][-1]["state"]["winners"] == [1]
    assert [step["text"] for step in report["steps"]] == text.split("\n")


def test_the_scenario_at_the_caret_is_the_one_that_runs():
    text = (
        f"Scenario: A\n{BLOW}\nThen Rey has 2 damage\n\nScenario: B\n{BLOW}\nThen Rey is defeated"
    )
    assert [examine(text, EDITION, line)["outcome"] for line in (6, 8)] == ["agrees", "disagrees"]


def test_it_runs_in_another_edition_if_its_tags_rule_out_the_readers():
    report = examine(f"@until:swdb-web\n{BLOW}", EDITION, 1)
    assert (report["edition"], [*report["outcomes"]]) == ("swdb-web", ["ffg-launch", "swdb-web"])


def test_faults_name_the_editors_lines():
    text = f"Scenario: A\n{BLOW}\nScenario: A\nGiven Player 1 has Finn (AW 38)"
    twice, wrong = examine(text, EDITION, 1)["faults"]
    assert (twice["line"], wrong["line"]) == (6, 7)
    assert "at line 1 " in twice["message"]


def test_too_long_a_text_is_refused():
    [fault] = examine("x" * (LONGEST + 1), EDITION, 1)["faults"]
    assert "at most" in fault["message"]


def test_an_answer_goes_below_its_move_and_above_the_check():
    text = BLOW.removesuffix(" on Rey") + "\nThen Finn has 2 damage"
    options = [each["text"] for each in examine(text, EDITION, 1)["question"]["options"]]
    answered = answer(text, EDITION, 1, [options.index("Finn")])
    assert answered.split("\n")[4] == "And Player 1 chooses Finn for the Darth Vader die"
    assert examine(answered, EDITION, 1)["outcome"] == "agrees"


def test_only_a_roll_that_happens_and_is_unstated_is_offered():
    text = f"{BLOW.partition('When')[0]}When Player 2 activates Rey"
    [offer] = examine(text, EDITION, 1)["rolls"]
    assert offer["die"] == "the Rey die"
    stated = roll(text, 1, offer["die"], offer["sides"][0])
    assert stated == f"{text}\nAnd the Rey die rolls 1 melee"
    assert examine(stated, EDITION, 1)["rolls"] == []


@pytest.mark.parametrize(
    "text",
    [
        "Given Player 1 has Soontir Fel (SA 16) and Z-95 Headhunter (EaW 56)\n"
        "When Player 1 activates Soontir Fel\n"
        "And Player 1 uses Piloting on Soontir Fel",
        "Given Player 1 has Han Solo (AW 46)\n"
        "And Player 1 holds Field Medic (AW 105) and Resurgence (RES 63)\n"
        "And Player 1 has 1 resource\n"
        "And Han Solo has 2 damage\n"
        "And the Han Solo die shows blank\n"
        "When Player 1 plays Field Medic, choosing Han Solo\n"
        "And Player 1 uses Resurgence",
    ],
)
def test_a_choice_for_one_ability_keeps_the_yes_to_another_of_the_same_card(text):
    assert answer(text, EDITION, 1, [0]).startswith(text)


def _first_move_unanswered(script):
    lines = [f"@only:{script.editions[-1]}"]
    for step, sentence in zip(script.scenario.steps, script.sentences, strict=True):
        if step.phase == "then":
            break
        lines.append(str(step).partition(", choosing")[0])
        if sentence.group == "Moves":
            break
    return "\n".join(lines)


def _any_picks(question, chance):
    options = question["options"]
    if "total" not in question:
        amount = chance.randint(question["least"], question["most"])
        return chance.sample(range(len(options)), amount)
    amounts = [option["least"] for option in options]
    while sum(amounts) < question["total"]:
        amounts[chance.choice([n for n, o in enumerate(options) if amounts[n] < o["most"]])] += 1
    return amounts


def test_answering_at_random_brings_the_books_moves_to_an_end(book):
    """A pick may be against the rules, but the line that is written for it always fits."""
    asked, stuck = 0, []
    entries = (entry for entry in book.entries if entry.topic.section == "cards")
    for script in (script for entry in entries for script in entry.scripts):
        if not any(sentence.group == "Answers" for sentence in script.sentences):
            continue
        # Seeded by itself, so that a new scenario does not change the picks in any other.
        chance = random.Random(script.id)
        text, edition = _first_move_unanswered(script), script.editions[-1]
        for _ in range(30):
            report = examine(text, edition, 1)
            if report.get("outcome") != "asks":
                break
            text = answer(text, edition, 1, _any_picks(report["question"], chance))
            asked += 1
        if report.get("outcome") not in ("played", "refused", "awaits"):
            stuck.append(text)
    assert stuck == []
    assert asked > 100
