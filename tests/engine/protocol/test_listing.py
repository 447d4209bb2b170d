"""The `moves` request: what it lists can be begun, and what it leaves out cannot."""

from itertools import product

import pytest

from destiny_engine.protocol.listing import begun
from destiny_engine.protocol.schema import validated
from destiny_engine.protocol.server import handle

BUSY = """
    Given Player 1 has First Order Stormtrooper (AW 2) and Hired Gun (AW 47)
    And Player 1 has Z-95 Headhunter (EaW 56) and Backup Muscle (AW 99)
    And Hired Gun is exhausted
    And DH-17 Blaster Pistol (AW 54) is attached to Hired Gun
    And the DH-17 Blaster Pistol die shows +2 ranged
    And the Hired Gun die shows 3 ranged costing 1
    And the Z-95 Headhunter die shows blank
    And Player 1 holds Hunting Rifle (LEG 73), Hunting Rifle (LEG 73) and Auto Cannon (LEG 62)
    And Player 1 has {resources} resources
    And Player 2 has Death Trooper (SoR 1)
    And the Death Trooper die shows 2 ranged
    And it is Player 1's turn
    Then the game goes on
"""


@pytest.fixture
def request_for(book_of):
    def request_for(steps):
        book = book_of(steps)
        (script,) = book.entries[0].scripts
        assert script.faults == []
        return script.cases[-1].request(script.probes[-1])

    return request_for


def listed(request):
    return validated(handle(request | {"type": "moves"}), "reply")["moves"]


def can_begin(request, move):
    made = begun(move)
    if move["kind"] == "reroll":
        dice = request["position"]["dice"]
        made["dice"] = [die["id"] for die in dice if die["pool"] == move["player"]]
    return handle(request | {"moves": [*request["moves"], made]})["type"] != "refused"


def conceivable(position):
    cards = [card["id"] for card in position["cards"] if card["zone"] != "deck"]
    for player in (1, 2):
        for kind in ("claim", "pass", "decline"):
            yield {"kind": kind, "player": player}
        for kind, card in product(("activate", "reroll"), cards):
            yield {"kind": kind, "player": player, "card": card}
        for card, number in product(cards, (1, 2)):
            yield {
                "kind": "action",
                "player": player,
                "card": card,
                "power": False,
                "number": number,
            }
        for die in position["dice"]:
            yield {"kind": "resolve", "player": player, "die": die["id"], "as": None}
        for card, host, old in product(position["players"][0]["hand"], *[[None, *cards]] * 2):
            yield {"kind": "play", "player": player, "card": card, "host": host, "replacing": old}


@pytest.mark.parametrize("resources", [0, 1, 2])
def test_a_move_is_listed_if_and_only_if_it_can_be_begun(request_for, resources):
    request = request_for(BUSY.format(resources=resources))
    legal = [move for move in conceivable(request["position"]) if can_begin(request, move)]
    assert sorted(listed(request), key=str) == sorted(legal, key=str)
    kinds = {"play", "activate", "reroll", "action", "claim", "pass"}
    assert {move["kind"] for move in legal} == kinds | ({"resolve"} if resources else set())


def test_every_copy_in_hand_is_listed(request_for):
    moves = listed(request_for(BUSY.format(resources=1)))
    for kind in ("play", "reroll"):
        cards = {move["card"] for move in moves if move["kind"] == kind}
        assert cards >= {"hunting-rifle-1", "hunting-rifle-2"}


def test_an_extra_action_is_declined_and_not_passed(request_for):
    moves = listed(request_for("Given Player 2 has 1 extra action\nThen the game goes on"))
    assert {(m["player"], m["kind"]) for m in moves} == {
        (2, "activate"),
        (2, "claim"),
        (2, "decline"),
    }


def test_the_list_is_for_the_table_after_the_moves(request_for):
    moves = listed(request_for("When Player 1 claims the battlefield\nThen the game goes on"))
    assert {(move["player"], move["kind"]) for move in moves} == {(2, "activate"), (2, "pass")}


def test_nothing_is_listed_once_the_game_is_over(request_for):
    steps = """
        Given Player 1 has Death Trooper (SoR 1)
        And the Death Trooper die shows 2 ranged
        And Player 2 has Hired Gun (AW 47)
        And Hired Gun has 8 damage
        When Player 1 resolves the Death Trooper die on Hired Gun
        Then Player 1 wins
    """
    assert listed(request_for(steps)) == []


def test_nothing_is_listed_before_setup(request_for):
    request = request_for("When the game is set up\nThen the game goes on")
    assert listed(request | {"moves": []}) == []
