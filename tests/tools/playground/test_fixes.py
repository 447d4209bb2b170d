"""Every fault and refusal in the editor leads to a button that mends it."""

import random
import re

import pytest

from destiny_rules.playground.fixes import search
from destiny_rules.playground.sheet import Sheet
from destiny_rules.playground.trial import examine
from destiny_steps.hints.nearest_sentence import example
from destiny_steps.language.matching import sentences_for
from destiny_steps.language.sentences import SENTENCES

EDITION = "arh-1.07"
TEAMS = (
    "Given Player 1 has Darth Vader (AW 10)\nAnd Player 2 has Rey (AW 38) and Han Solo (AW 46)\n"
)
BLASTER = "And Holdout Blaster (AW 63) is attached to Rey"
DODGING = "And Player 1 holds Dodge (AW 155)|And Player 1 has 2 resources"
MENDED = {
    "And Rey has Holdout Blaster": BLASTER,
    "rey has holdout blaster": BLASTER,
    f"{BLASTER}|Han has Holdout Blaster": (
        f"{BLASTER}|And Holdout Blaster (AW 63) is attached to Han Solo"
    ),
    "Vader has 3 damage": "And Darth Vader has 3 damage",
    "P1 has elite Rey": "And Player 1 has elite Rey (AW 38)",
    "Rey is dead": "And Rey is defeated",
    "Vader's die is on 3 melee": "And the Darth Vader die shows 3 melee",
    "And Rey has 2 shields and Holdout Blaster": f"And Rey has 2 shields|{BLASTER}",
    "I play Dodge": f"{DODGING}|When Player 1 plays Dodge",
    "When Player 1 plays Dodge (AW 155)": f"{DODGING}|When Player 1 plays Dodge",
    "When Player 2 activates Rey|And Player 2 plays Dodge": (
        "And Player 2 holds Dodge (AW 155)|And Player 2 has 2 resources"
        "|When Player 2 activates Rey|And Player 1 passes|And Player 2 plays Dodge"
    ),
    "And it is Player 2's turn|And Player 1 has 1 resource|When Player 1 plays Dodge": (
        "And it is Player 1's turn|And Player 1 has 2 resources|And Player 1 holds Dodge (AW 155)"
        "|When Player 1 plays Dodge"
    ),
    "Vader attacks Rey": (
        "And the Darth Vader die shows 2 melee|When Player 1 resolves the Darth Vader die on Rey"
    ),
    "When Player 1 activates Rey": "When Player 2 activates Rey",
    "And Rey is exhausted|When Player 2 activates Rey": "When Player 2 activates Rey",
    "And Player 1 holds Dodeg": "And Player 1 holds Dodge (AW 155)",
    "And Player 1 has Luke Skywaker (AW 35)": "And Player 1 has Luke Skywalker (AW 35)",
    "And Player 1 has Dodge (AW 155)": "And Player 1 holds Dodge (AW 155)",
    "And Player 2 has Holdout Blaster (AW 63)": BLASTER,
    "And Rey has 44 damage": "And Rey has 9 damage",
    "And Rey has 4 shields": "And Rey has 3 shields",
    "And Finn has 2 damage|And Player 2 has Finn (AW 45)": (
        "And Player 2 has Finn (AW 45)|And Finn has 2 damage"
    ),
    "Wehn Player 1 passes": "When Player 1 passes",
    "And Player 1 passes|And Player 2 passes": "When Player 1 passes|And Player 2 passes",
    "When Player 1 passes|And the Rey die rolls blank": "When Player 1 passes",
    f"{BLASTER}|And Holdout Blaster is attached to Han Solo": (
        f"{BLASTER}|And Holdout Blaster (AW 63) is attached to Han Solo"
    ),
    "And Player 1 has Rey": "And Player 1 has Rey (AW 38)",
}
"""Below the teams: what was typed, and what the first fix makes of it. A bar parts the lines."""
RAW = re.compile(
    r"[{}\[\]]|<\d+>|\w\(e?s\)|\b(is/are|was/were|die/dice)|\.\.\.|[a-z]_[a-z]|value of '"
)


def mendables(text):
    report = examine(text, EDITION, 1)
    own = [report] if report.get("fixes") else []
    return [*report["faults"], *own, *report.get("warnings", [])]


def offered(steps):
    return mendables(TEAMS + steps)[0]["fixes"]


@pytest.mark.parametrize(("typed", "mended"), MENDED.items(), ids=MENDED)
def test_one_tap_mends_it(typed, mended):
    text = offered(typed.replace("|", "\n"))[0]["text"]
    assert text == TEAMS + mended.replace("|", "\n")
    assert (mendables(text), examine(text, EDITION, 1)["outcome"]) == ([], "played")


def test_a_position_in_plain_words_takes_a_tap_a_line():
    text = (
        "P1 has Vader\nP2 has elite Rey\nRey has Holdout Blaster\nVader has 3 damage\n"
        "Vader's die is on 3 melee\nmy opponent has 2 resources\nI play Dodge"
    )
    for _ in range(7):
        text = mendables(text)[0]["fixes"][0]["text"]
    assert (mendables(text), examine(text, EDITION, 1)["outcome"]) == ([], "played")


def test_a_fix_says_all_that_it_does():
    assert offered("I play Dodge")[0]["label"] == (
        "Write “When Player 1 plays Dodge”, put Dodge in Player 1's hand "
        "and give Player 1 2 resources"
    )


def test_each_printing_is_offered_with_its_subtitle():
    notes = [fix["note"] for fix in offered("And Player 1 has Finn") if not fix["isRemoval"]]
    assert notes[:2] == ["First Order Defector, Awakenings 45", "Soldier of Necessity, Legacies 39"]


@pytest.mark.parametrize(
    ("steps", "endings"),
    [
        (
            "And Player 1 has Rey (AW 38)\nAnd Rey is exhausted",
            {"And Player 1's Rey is exhausted", "And Player 2's Rey is exhausted"},
        ),
        (
            "And the Han Solo die shows 9 melee",
            {
                f"And the Han Solo die shows {side}"
                for side in ("2 ranged", "3 ranged costing 1", "2 disrupt", "1 resource", "blank")
            },
        ),
    ],
)
def test_each_way_is_offered(steps, endings):
    fixes = [fix for fix in offered(steps) if not fix["isRemoval"]]
    assert {fix["text"].rpartition("\n")[2] for fix in fixes} == endings


@pytest.mark.parametrize("step", ["Then Rey has 1 damage", "Then Player 1 never holds Take Cover"])
def test_the_authors_claim_is_never_turned_round(step):
    assert [fix["label"] for fix in offered(step)] == ["Remove the line"]


def test_removing_a_line_hands_its_keyword_on():
    assert offered("When xyzzy\nAnd Player 1 passes")[-1]["text"] == f"{TEAMS}When Player 1 passes"


def test_a_fix_stays_in_its_own_scenario():
    first = f"Scenario: A\n{TEAMS}When Player 1 passes\n\nScenario: B\n"
    [fault] = mendables(f"{first}  When Player 1 activates Finn (AW 45)")
    assert fault["fixes"][0]["text"] == (
        f"{first}  Given Player 1 has Finn (AW 45)\n  When Player 1 activates Finn"
    )


def test_a_line_above_the_first_step_is_not_passed_over_in_silence():
    [warning] = mendables(f"P1 has 2 resources\n{TEAMS}")
    assert warning["fixes"][0]["text"].startswith("Given Player 1 has 2 resources\nAnd Player 1")


def test_the_search_reads_only_so_much(monkeypatch):
    read, reader = [], Sheet._read
    monkeypatch.setattr(Sheet, "_read", lambda sheet: read.append(sheet) or reader(sheet))
    text = TEAMS + "And Rey has 1 damage\n" * 300 + "Luke attacks Leia"
    assert mendables(text)[0]["fixes"]
    assert sum(len(sheet.lines) for sheet in read[1:-1]) <= search.EFFORT


@pytest.mark.parametrize("sentence", SENTENCES, ids=lambda each: each.pattern)
def test_each_sentence_has_an_example_that_reads(sentence):
    for phase in sentence.phases:
        assert sentence in sentences_for(example(sentence, "", phase, []).text, ["Rey"])


def _slip(line, chance):
    words = line.split()
    at = chance.randrange(len(words))
    slips = [
        " ".join(words[:at] + words[at + 1 :]),
        " ".join([*words[:at], words[at][:-1] + "z", *words[at + 1 :]]),
        " ".join(words[1:]),
        " ".join([chance.choice(["Given", "When", "Then"]), *words[1:]]),
        re.sub(r" \(\w+ \w+\)", "", line),
        re.sub(r"\d+", lambda n: str(int(n[0]) + 1), line, count=1),
        re.sub(r"\d+(?=\D*$)", "7", line),
        re.sub(r" (has|holds) ", lambda verb: " holds " if verb[1] == "has" else " has ", line),
        line.replace(" is ", " is not "),
        f"{line}\n{line}",
        "",
    ]
    return chance.choice([each for each in slips if each != line])


def test_slips_in_the_books_lines_are_told_in_words_and_their_fixes_work(book):
    scripts = [script for entry in book.entries for script in entry.scripts]
    raw, idle, told, rewritten = [], [], 0, 0
    # Each is seeded by itself, so that a new scenario does not change the slips in any other.
    for script in (each for each in scripts if random.Random(each.id).random() < 0.05):
        chance, lines = random.Random(f"slip {script.id}"), [*map(str, script.scenario.steps)]
        at = chance.randrange(len(lines))
        lines[at] = _slip(lines[at], chance)
        for first in mendables("\n".join(lines))[:1]:
            told += 1
            rewrites = [fix for fix in first["fixes"] if not fix["isRemoval"]]
            rewritten += bool(rewrites)
            said = [first["message"], first.get("expected"), first.get("actual")]
            said += [fix["label"] for fix in first["fixes"]]
            raw += [words for words in said if words and RAW.search(words)]
            if not first["fixes"]:
                idle.append((first, lines))
            for fix in rewrites[:2]:
                faults = Sheet(fix["text"]).faults
                same = [{"line": fix["line"], "message": first["message"]}]
                after = faults if "outcome" not in first else mendables(fix["text"])
                if any({key: each[key] for key in same[0]} in same for each in after):
                    idle.append((first["message"], fix))
    assert (raw, idle) == ([], [])
    assert rewritten > told / 2 > 100
