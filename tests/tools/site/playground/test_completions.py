"""The editor's suggestions, taken at random, and then read as the playground reads them."""

import json
import random
import re
import subprocess

from destiny_rules.lint.displacements import displaced
from destiny_rules.playground.sheet import Sheet
from destiny_rules.rulebook.entries import Book
from destiny_rules.site.playground.phrases import phrases

ABOVE = """\
Given Player 1 has Rey (AW 38), Anakin Skywalker (TR 1A) and BB-8 (AW 43)
And Player 2 has Darth Vader (AW 10)
And Holdout Blaster (AW 63) is attached to Rey
And Player 1 holds Dodge (AW 155)
"""
STARTS = ["And ", "And ", "And Player 2 has ", "And Player 2 ", "And Rey ", "When ", "Then "]
FOR_ITS_KIND = re.compile(
    "Unknown|introduced|is an? (event|upgrade|downgrade|battlefield)|is not a |be attached to [A-Z]"
    "|cannot be elite|has no die|several backs|flipped|Only a |say where|not in the position"
    "|has no side|goes under"
)


def test_no_suggested_step_is_refused_for_its_kind_of_card(repository):
    chance = random.Random(1)
    walks = [
        {"start": start, "picks": [chance.randrange(1 << 20) for _ in range(14)]}
        for start in STARTS * 120
    ]
    asked = json.dumps({"phrases": phrases(Book()), "above": ABOVE, "walks": walks})
    script = repository / "tests/javascript/playground/completions.mjs"
    done = subprocess.run(["node", script], input=asked, capture_output=True, text=True, check=True)
    sheets = {step: Sheet(ABOVE + step) for step in json.loads(done.stdout)}
    refused = {
        step: fault["message"]
        for step, sheet in sheets.items()
        for fault in sheet.faults
        if FOR_ITS_KIND.search(fault["message"])
    }
    assert refused == {}
    moving = [step for step, sheet in sheets.items() if any(displaced(sheet.scripts[0]))]
    assert [step for step in moving if not step.endswith(("set aside", "out of the game"))] == []
    assert sum(not sheet.faults for sheet in sheets.values()) > 400
