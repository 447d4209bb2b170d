"""The databases' API, and Tabletop Simulator."""

import json
from dataclasses import replace

import pytest
from deck_lists import LEGAL, answers, api_json, held, problems

from destiny_engine.decks.deck import Deck, Unreadable


def slots(**by_code):
    return json.dumps({"slots": {code[1:]: slot for code, slot in by_code.items()}}, indent=1)


def test_a_reply_gives_its_cards_name_and_format():
    reply = json.loads(api_json(LEGAL, id=7, name="Smugglers", format_code="ARHS"))
    reply["characters"] = {code: reply["slots"][code] for code in ("01038", "01046")}
    expected = replace(LEGAL, name="Smugglers", format="arh-standard")
    assert Deck.parse(json.dumps(reply, indent=2)) == expected


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({}, None),
        ({"format_code": None}, None),
        ({"format_code": "INF"}, "galactic-infinite"),
        ({"format_code": "INF", "format_name": "Galactic Infinite"}, "galactic-infinite"),
        ({"format_code": "INF", "format_name": "Infinite"}, "ffg-infinite"),
        ({"format_code": "TRI"}, "ffg-trilogy"),
    ],
)
def test_each_database_has_its_own_words_for_a_format(fields, name):
    assert Deck.parse(api_json(LEGAL, **fields)).format == name


def test_an_unknown_format_matters_only_if_it_would_be_used():
    text = api_json(LEGAL, format_code="DRAFT")
    assert "No format is called 'DRAFT'" in problems(text)[0].message
    assert list(Deck.parse_all(text, any_format=True)) == [(1, LEGAL)]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        (slots(_01030={"quantity": 2, "dice": 2}), {"AW 30": 2}),
        (slots(_12054={"quantity": 1, "dice": 2}), {"elite CM 54": 1}),
        (slots(_12054={"quantity": 2, "dice": 2}), {"CM 54": 2}),
        (slots(_12054={"quantity": 2, "dice": 3, "dices": "1,2"}), {"CM 54": 1, "elite CM 54": 1}),
        (slots(_12147={"quantity": 3, "dice": 0}), {"CM 147": 3}),
        (slots(_13002A={"quantity": 1, "dice": 2}), {"elite TR 2A": 1}),
        (slots(_13009A={"quantity": 2, "dice": 0}), {"elite TR 9A": 1}),
        (slots(_21083={"quantity": "2"}), {"SA 83": 2}),
        (slots(_01059={"quantity": 2, "dice": 1}, _01155={"quantity": 0}), {"AW 59": 2}),
    ],
)
def test_a_slot_gives_copies_and_dice(text, cards):
    assert held(text) == cards


def test_an_unknown_code_has_its_line_and_what_may_have_been_meant():
    text = slots(_01155={"quantity": 2}, _1059={"quantity": 2})
    assert [(each.line, each.message) for each in problems(text)] == [
        (6, "No card has the code '1059'.")
    ]
    assert answers(text) == [{"AW 155": 2, "AW 59": 2}]


def test_dices_that_disagree_with_the_quantity_are_asked_about():
    text = slots(_12054={"quantity": 1, "dice": 2, "dices": "1,1"})
    assert answers(text) == [{"CM 54": 2}, {"elite CM 54": 1}]


@pytest.mark.parametrize("quantity", [-1, 1.5, 100, None, True, "two", [2]])
def test_a_quantity_must_be_a_small_whole_number(quantity):
    (problem,) = problems(slots(_01059={"quantity": quantity}))
    assert (problem.line, problem.message[:33]) == (3, '"quantity" must be a whole number')


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('{"slots": {\n"01059": {"quantity": 1},\n"01059": {"quantity": 2}}}', 3, "more than once"),
        ('{"slots": {\n"01059": {"quantity": 1},\n}}', 3, "The JSON is broken"),
        ('{"slots": {\n"01059": {"quan', 2, "The JSON is broken"),
        ('{"slots": ["01059"]}', 1, "must map each card's code"),
        ('{"slots": {}}', 1, "names no cards"),
        ('{"error": "Not found"}', 1, "not a deck list"),
    ],
)
def test_bad_json_gets_its_line_and_cause(text, line, words):
    (problem,) = problems(text)
    assert (problem.line, words in problem.message) == (line, True)


@pytest.mark.parametrize(
    "around", ["\ufeff{}", "```json\n{}\n```", "// From Sam\n{}", "# From Sam\r\n{}\r\n", "[{}]"]
)
def test_what_surrounds_pasted_json_is_passed_over(around):
    assert Deck.parse(around.format(api_json(LEGAL))) == LEGAL


def test_in_json_lines_a_broken_line_spoils_no_other():
    good = api_json(LEGAL)
    first, broken, last = Deck.parse_all(f"{good}\r\n{good[:50]}\r\n\r\n{good}\r\n")
    assert (first, last) == ((1, LEGAL), (4, LEGAL))
    assert (broken[0], type(broken[1])) == (2, Unreadable)


def test_an_array_holds_a_list_an_item():
    text = f"[\n{api_json(LEGAL, name='a')},\n{api_json(LEGAL, name='b')}\n]"
    assert [(line, deck.name) for line, deck in Deck.parse_all(text)] == [(2, "a"), (3, "b")]


def card(title, place):
    return {"Name": "Card", "Nickname": title, "Description": place}


def bag(*inside, name="Mine", **fields):
    return {"Name": "Bag", "Nickname": name, "ContainedObjects": inside, **fields}


def saved(*objects):
    return json.dumps({"ObjectStates": objects}, indent=1)


def exported(*inside):
    return saved(bag(*inside, Description="Exported from SWDestinyDB.com"))


TROOPER = card("Rebel Trooper", "AW 30")


def test_a_tabletop_bag_is_a_list_and_its_numbers_are_positions():
    pile = {"Name": "Deck", "ContainedObjects": [card("Sabine's Westar", "SA 83")] * 2}
    die = {"Name": "Custom_Model", "Nickname": "Rey", "Description": "AW 38"}
    text = saved(bag(card("Rey, Force Prodigy", "elite AW 38"), card("", "AW 168"), pile, die))
    assert held(text) == {"elite AW 38": 1, "AW 168": 1, "SA 81": 2}
    assert Deck.parse(text).name == "Mine"


def test_each_tabletop_bag_is_a_list_of_its_own():
    text = saved(bag(TROOPER, name="a"), bag(TROOPER, TROOPER, name="b"))
    assert [(deck.name, len(deck.team)) for _, deck in Deck.parse_all(text)] == [("a", 1), ("b", 2)]


def test_a_tabletop_pile_may_be_set_aside():
    text = saved(bag(TROOPER, bag(card("Dodge", "AW 155"), name="Set aside")))
    assert held(text) == {"AW 30": 1, "aside AW 155": 1}


@pytest.mark.parametrize("kind", ["Card", "CardCustom", "card", " Card "])
def test_a_tabletop_card_may_be_of_any_kind(kind):
    assert held(saved(bag(TROOPER | {"Name": kind}))) == {"AW 30": 1}


def test_only_the_databases_export_hides_how_many_copies_a_character_has():
    assert held(saved(bag(TROOPER))) == {"AW 30": 1}
    assert answers(exported(TROOPER)) == [{"AW 30": 1}, {"AW 30": 3}, {"AW 30": 4}]
    assert held(exported(card("Rebel Trooper", "elite AW 30"))) == {"AW 30": 2}
    knight = card("Jedi Knight", "elite CM 54")
    assert held(saved(bag(knight))) == {"elite CM 54": 1}
    assert answers(exported(knight)) == [{"CM 54": 2}, {"elite CM 54": 1}]


def test_a_tabletop_card_cannot_say_that_it_has_three_dice():
    text = saved(bag(card("Din Djarin, The Mandalorian", "HS 65")))
    assert answers(text) == [{"HS 63": 1}, {"three-dice HS 63": 1}]


def test_a_tabletop_title_that_disagrees_with_its_number_gets_both_cards():
    text = saved(bag(card("Dodge", "AW 153")))
    assert problems(text)[0].line == 9
    assert answers(text) == [{"AW 155": 1}, {"AW 153": 1}]
