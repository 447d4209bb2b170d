import base64
import json

import pytest
from villain_list import LEGAL, WITH_AN_UNCLEAR_LINE

from destiny_engine.decks.deck import Deck
from destiny_rules.playground.deck_calls import MOST_LISTS, respond

ONE_CARD = '{"slots": {"01155": {"quantity": 1}}}\n'


def call(name, **values):
    return json.loads(respond(name, json.dumps(values)))


def test_each_list_of_a_text_has_a_row_with_its_line():
    rows = call("listRows", text=f'{ONE_CARD}\n{{"slots": {{"99999": 1}}}}', format="")
    assert [(row["line"], row["verdict"]) for row in rows] == [(1, "illegal"), (3, "unreadable")]
    assert "size" in rows[0]["reasons"]


@pytest.mark.parametrize(("lists", "rows"), [(MOST_LISTS, MOST_LISTS), (MOST_LISTS + 1, 1)])
def test_too_many_lists_are_refused_whole(lists, rows):
    assert len(call("listRows", text=ONE_CARD * lists, format="")) == rows


def test_the_text_for_a_link_is_the_same_list():
    read = call("describeList", text=LEGAL, format="", index=0)
    assert Deck.parse(read["text"]) == Deck.parse(LEGAL)


def test_a_reprint_leads_to_its_first_printing_and_a_late_card_is_marked():
    read = call("describeList", text="Crime Lord (CONV 49)\nFeral (UA 37)", format="", index=0)
    cards = [(card["ref"], card["original"], card["is_later"]) for card in read["deck"]]
    assert cards == [("CONV 49", "AW 23", False), ("UA 37", "UA 37", True)]


def test_mending_changes_one_line():
    asked = {"text": WITH_AN_UNCLEAR_LINE, "format": "", "index": 0}
    mended = call("mendList", **asked, problem=0, candidate=1)
    assert mended == LEGAL.replace("2 Force Choke (AW 13)", "2x Force Choke (AF 15)")


def test_a_file_that_is_no_text_is_refused_with_its_cause():
    reply = call("decodeFile", content=base64.b64encode(b"{\\rtf1 2 Dodge}").decode())
    assert "rich text" in reply["refusal"]
