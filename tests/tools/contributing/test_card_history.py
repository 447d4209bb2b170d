"""A card whose text and facts change in several editions, in a small copy of the repository."""

import json

FACTS = """\
- ref: EX 99
  title: Example Veteran
  type: character
  affiliation: neutral
  color: gray
  rarity: fixed
  health: 12
  points: [9]
  sides: [3 resource, 1 melee, 1 ranged, 1 shield, blank, blank]
  formerly:
    - {until: ffg-launch, health: 8}
    - until: ffg-1.7
      health: 10
      sides: [1 resource, 1 melee, 1 ranged, 1 shield, blank, blank]
"""
TEXTS = """\
from destiny_engine.dsl import action, card, formerly

today = card("EX 99", "Action: gain 4.", action(lambda do: do.gain(4)))
third = formerly("EX 99", "Action: gain 3.", action(lambda do: do.gain(3)), until="ffg-1.7")
first = formerly("EX 99", "Action: gain 1.", action(lambda do: do.gain(1)), until="ffg-launch")
second = formerly("EX 99", "Action: gain 2.", action(lambda do: do.gain(2)), until="swdb-web")
"""
SCENARIO = """
    @only:{0}
    Scenario: In {0}
      Given Player 1 has Example Veteran (EX 99)
      And the Example Veteran die shows {3} resource
      When Player 1 takes the action on Example Veteran
      Then Player 1 has {1} resources
      And Example Veteran has {2} health
      And the Example Veteran die has a value of {3}
"""
# The edition, what the action gains, the health, and the first side's value.
HISTORY = [
    ("ffg-launch", 1, 8, 1),
    ("swdb-web", 2, 10, 1),
    ("ffg-1.7", 3, 10, 1),
    ("arh-1.07", 4, 12, 3),
]


def test_each_edition_plays_exports_and_shows_its_own_version(checkout):
    table = "engine/destiny_engine/data/sets/ex.yaml"
    checkout.write(table, f"{checkout.read(table)}\n{FACTS}")
    checkout.write("engine/destiny_engine/cards/ex/veteran.py", TEXTS)
    entry = "Feature: History\n\n  @id:veteran\n  Rule: It changes\n    [[EX 99]] does.\n"
    scenarios = "".join(SCENARIO.format(*row) for row in HISTORY)
    checkout.write("features/faq/history.feature", entry + scenarios)
    checkout.run("check")
    assert "4 passed, 0 failed" in checkout.run("test", "veteran")

    checkout.run("export", "veteran", "--out", "cases.json")
    suite = json.loads(checkout.read("cases.json"))
    sent = [case["probes"][0]["request"].get("cards", suite["cards"]) for case in suite["cases"]]
    assert [cards["EX 99"]["health"] for cards in sent] == [8, 10, 10, 12]

    checkout.build()
    page = checkout.read("site/card/ex-99/index.html")
    assert "Action: gain 1. Unlike today: health 8; sides 1 resource, 1 melee" in page
    assert "Action: gain 3. Unlike today: health 10; sides" in page
    assert "<dd>Action: gain 4.</dd>" in page
