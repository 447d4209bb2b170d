"""The database's text download."""

import pytest
from deck_lists import answers, held, problems

from destiny_engine import catalogue
from destiny_engine.decks.deck import Deck, Member
from destiny_engine.decoding import decode

DOWNLOAD = """\
Café Crew

Hero
Command / Force / General

Sets: From Awakenings to Seeking Answers

BATTLEFIELD
-----------
Frozen Wastes, Starkiller Base (Awakenings #168)

PLOT
----
Profitable Connection (Legacies #171)

CHARACTER
---------
2x Chirrut Îmwe, Blind Warrior (Spirit of Rebellion #35)
2x Rebel Trooper (Awakenings #30)

UPGRADE
-------
1x Lightsaber (Awakenings #59)

EVENT
-----
2x Blue Milk (Seeking Answers #85)
2x It's a Trap! (Awakenings #107)
"""
DECK = Deck(
    team=(Member("AW 30"), Member("AW 30"), Member("SoR 35", 2), Member("LEG 171")),
    cards=("AW 59", "AW 107", "AW 107", "SA 83", "SA 83"),
    battlefields=("AW 168",),
    name="Café Crew",
)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "  \r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_it_is_the_same_however_it_was_saved(encoding, ending):
    assert Deck.parse(decode(DOWNLOAD.replace("\n", ending).encode(encoding))) == DECK


def test_its_headings_and_summary_may_be_translated():
    text = DOWNLOAD
    for english, spanish in {
        "Hero": "Héroe",
        "Command / Force / General": "Mando / Fuerza / General",
        "Sets: From Awakenings to": "Expansiones: Desde Awakenings hasta",
        "BATTLEFIELD": "CAMPO DE BATALLA",
        "PLOT": "TRAMA",
        "CHARACTER": "PERSONAJE",
        "UPGRADE": "MEJORA",
        "EVENT": "ACONTECIMIENTO",
    }.items():
        text = text.replace(english, spanish)
    assert Deck.parse(text) == DECK


@pytest.mark.parametrize("name", ["Dodge", "2x Dodge", "eRey/eFinn", "Format: fun", "# 1", "[WIP]"])
def test_its_name_is_never_a_card_or_a_label(name):
    deck = Deck.parse(DOWNLOAD.replace("Café Crew", name))
    assert (deck.name, deck.team, deck.cards) == (name, DECK.team, DECK.cards)


@pytest.mark.parametrize("factions", ["Command\n", ""], ids=["also a title", "none"])
def test_the_line_of_factions_is_not_a_card(factions):
    assert Deck.parse(DOWNLOAD.replace("Command / Force / General\n", factions)) == DECK


def test_downloads_run_together_are_separate_lists():
    second = DOWNLOAD.replace("Café Crew", "Dodge").replace("1x Lightsaber", "2x Lightsaber")
    (first_line, first), (second_line, other) = Deck.parse_all(DOWNLOAD + second)
    assert (first_line, first) == (1, DECK)
    assert (second_line, other.name, other.cards.count("AW 59")) == (29, "Dodge", 2)
    assert "one list at a time" in problems(DOWNLOAD + second)[0].message


def test_the_number_is_a_position_and_not_the_one_on_the_card():
    assert held("2x Sabine's Westar (Seeking Answers #83)") == {"SA 81": 2}
    assert held("2x Blue Milk (Seeking Answers #85)") == {"SA 83": 2}
    assert held("1x Luke Skywalker, Seeking The Path (Transformations #3)") == {"TR 2A": 1}


def test_every_printing_is_found_by_its_line():
    missed = []
    for code, card_set in catalogue.sets().items():
        for position, card in catalogue.by_position(code).items() if card_set.database else ():
            title = ", ".join(filter(None, (card.title, card.subtitle)))
            if held(f"1x {title} ({card_set.name} #{position})") != {card.ref: 1}:
                missed.append(card.ref)
    assert missed == []


def test_a_title_that_disagrees_with_its_position_gets_both_cards():
    assert answers("2x Dodge (Awakenings #153)") == [{"AW 155": 2}, {"AW 153": 2}]


@pytest.mark.parametrize(
    ("line", "team"),
    [
        ("1x Rey, Force Prodigy (Awakenings #38)", {"AW 38": 1}),
        ("2x Rey, Force Prodigy (Awakenings #38)", {"elite AW 38": 1}),
        ("3x Din Djarin, The Mandalorian (High Stakes #65)", {"three-dice HS 63": 1}),
        ("3x Rebel Trooper (Awakenings #30)", {"AW 30": 3}),
        ("1x Jedi Knight (Covert Missions #54)", {"CM 54": 1}),
    ],
)
def test_a_characters_count_is_of_dice(line, team):
    assert held(line) == team


@pytest.mark.parametrize(
    ("line", "teams"),
    [
        ("2x Jedi Knight (Covert Missions #54)", [{"CM 54": 2}, {"elite CM 54": 1}]),
        ("Vengeful Wookiee (Covert Missions #92)", [{"CM 92": n} for n in range(1, 6)]),
        ("United (Transformations #19)", [{"TR 9A": 1}, {"elite TR 9A": 1}]),
    ],
)
def test_what_the_form_cannot_tell_is_asked(line, teams):
    assert answers(line) == teams
