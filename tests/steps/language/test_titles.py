"""Every title can be named in a step as printed."""

import pytest

from destiny_engine import catalogue
from destiny_engine.editions import newest
from destiny_steps.language.matching import mark_titles, matches, parse
from destiny_steps.language.position import Position
from destiny_steps.language.titles import LONGEST_TITLE

# Each `#` is the card. The steps hold the words that are also titles, such as "power" and "guard".
ANY_CARD = [
    "Player 1 chooses # and 2, then guard for #",
    "# is not a bounty hunter, a nightbrother and a podracer",
    "Player 2 can see that Player 1's # is in play",
]
IN_HAND = ["Player 1 holds 2 copies of #", "Player 1 cannot discard the second # to reroll no dice"]
IN_PLAY = ["Player 1 takes the power action on #", "Player 1 uses Resilience on #, choosing #"]
ATTACHED = ["Player 1 plays # on #, replacing #", "# and # are attached to #"]
WITH_A_DIE = ["Player 1 cannot resolve the # die with the # die on #"]
STEPS = {
    "character": [*IN_PLAY, "Player 1 has elite #", "Player 1 assigns 1 to # and 2 to #"],
    "support": [*IN_HAND, *IN_PLAY, "Player 1 activates #"],
    "plot": [*IN_PLAY, "Player 1 has #"],
    "event": [*IN_HAND, "Player 1 plays #, choosing #, then #", "Player 1 cannot resolve no dice"],
    "upgrade": [*IN_HAND, *IN_PLAY, *ATTACHED],
    "downgrade": [*IN_HAND, *ATTACHED],
    "battlefield": ["the battlefield is #", "Player 1 claims the battlefield, choosing #"],
}


def reading(step, *titles):
    marked, mentions = mark_titles(step, titles)
    assert matches(marked), step
    parse(marked, mentions)
    return marked, mentions


@pytest.mark.parametrize("set_code", catalogue.sets())
def test_every_printing_reads_as_a_plain_title_does(set_code):
    for card in catalogue.cards_in(set_code).values():
        for step in (*ANY_CARD, *STEPS[card.type], *WITH_A_DIE * bool(card.sides)):
            text = step.replace("#", str(card), 1).replace("#", card.title)
            for written, numbered in ((text, [card]), (step.replace("#", card.title), [])):
                marked, mentions = mark_titles(written, [card.title])
                assert marked == PLAINLY[step], written
                assert {each.key for each in mentions} <= {card.title_key}
                assert [each.facts for each in mentions if each.facts] == numbered * ("#" in step)


@pytest.mark.parametrize("set_code", catalogue.sets())
def test_every_printing_can_be_introduced_and_then_named_by_its_title(book_of, set_code):
    cards = list(catalogue.cards_in(set_code).values())
    scenarios = [
        f"Scenario: {card.ref}\nGiven Player 1 brings {card}\nThen {card.title} is set aside"
        for card in cards
    ]
    (entry,) = book_of("\n".join(["Feature: Titles", "Rule: Titles", *scenarios])).entries
    for card, script in zip(cards, entry.scripts, strict=True):
        assert list(script.faults) == []
        assert card.ref in script.cards


PLAINLY = {
    step: reading(step.replace("#", "Rey"), "Rey")[0]
    for steps in (ANY_CARD, WITH_A_DIE, *STEPS.values())
    for step in steps
}


def test_no_title_is_longer_than_hints_allow_for():
    assert max(len(card.title.split()) for card in catalogue.cards()) <= LONGEST_TITLE


@pytest.mark.parametrize(
    ("step", "marked"),
    [
        ("Player 1 plays Guard, choosing guard", "player 1 plays <0>, choosing guard"),
        ("Player 1 plays Guard, choosing Guard", "player 1 plays <0>, choosing <1>"),
        ("player 1 plays guard", "player 1 plays <0>"),
        ("Player 1 plays On Guard on Guard", "player 1 plays <0> on <1>"),
        ("PLAYER 1 CANNOT RESOLVE THE RESOLVE DIE", "player 1 cannot resolve the <0> die"),
        ("Player 1 takes the Power action on Power", "player 1 takes the power action on <0>"),
        ("Resilience has Resilience", "<0> has resilience"),
        ("Hunter is a Bounty Hunter", "<0> is a bounty hunter"),
        ("Player 1 can see that Guard is a Guard", "player 1 can see that <0> is a guard"),
    ],
)
def test_a_title_that_is_also_a_word_is_read_as_the_sentence_needs(step, marked):
    titles = ("Guard", "On Guard", "Resolve", "Power", "Resilience", "Hunter")
    assert reading(step, *titles)[0] == marked


@pytest.mark.parametrize(
    "steps",
    [
        "Given Player 1 holds Resolve (SoR 140)\nThen Player 1 cannot resolve no dice",
        "Given Player 1 holds Power (AF 12)\nThen Player 1 cannot take the power action on Power",
        "Given Player 1 holds Resilience (RES 117)\nThen Resilience has Resilience",
        "Given Player 1 holds Guard (SoR 103)\nThen Guard is not a guard",
        "Given Player 1 has Hunter (RES 58)\nThen Hunter is not a bounty hunter",
        "Given Player 1 holds Podracer (WotF 153)\nThen Podracer is a podracer",
        "Given Player 1 has Nightbrother (AtG 3)\nThen Nightbrother is a nightbrother",
        'Given Player 1 holds "Fair" Trade (SoR 145)\nThen Player 1 holds only "Fair" Trade',
    ],
)
def test_such_titles_pass_the_linter(expect_faults, steps):
    expect_faults(steps)


def test_two_spellings_are_one_title(expect_faults):
    both = "Given Player 1 has Padme Amidala (AW 48)\nAnd Player 2 has Padmé Amidala (UH 73)\n"
    expect_faults(f"{both}Then Padmé Amidala is ready  <-- Write 'Player 1's Padme Amidala' for")


@pytest.mark.parametrize(
    ("step", "hint"),
    [
        ("Player 1 holds Hunker Down", "Write Hunker Down (AW 164)."),
        ("Player 1 holds Hunker Dwon", "Did you mean Hunker Down (AW 164)?"),
        ("Player 1 holds Luke Skywalkr's Lightsaber (AW 41)", "Did you mean Luke Skywalker's"),
        ("Player 1 has Luke", "Did you mean Luke Skywalker (AW 35) or"),
    ],
)
def test_a_hint_names_the_likely_card_and_not_its_reprints(expect_faults, step, hint):
    expect_faults(f"Given {step}  <-- {hint}\nThen it is round 1")


def test_a_name_allows_for_a_card_that_has_that_title_on_its_other_face():
    position = Position(newest())
    position.add_card(catalogue.facts("TR 6A"), 1, "play", 1)
    flipped = position.add_card(catalogue.facts("TR 6B"), 2, "play", 1)
    assert position.display_name(flipped) == f"Player 2's {catalogue.facts('TR 6B').title}"
