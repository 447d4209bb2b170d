"""Small changes to a refused move or its position, any of which may make it legal."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import combinations

from destiny_engine.protocol.messages import (
    AbilitySource,
    Atom,
    GameRequest,
    Move,
    Position,
    PositionDie,
    QuestionReply,
    ResolvedDie,
)

_PLENTY = 10
_MOST_DICE = 4


def eased(position: Position) -> Position:
    """With every cost affordable and every card ready."""
    position = deepcopy(position)
    for player in position["players"]:
        player["resources"] += _PLENTY
    for card in position["cards"]:
        card["exhausted"] = False
    return position


def with_plain_dice(request: GameRequest, count: int) -> Iterator[tuple[Move, Position]]:
    """Ways to resolve so many of the mover's dice, each laid on a free side of one symbol."""
    move, position = request["moves"][-1], request["position"]
    if move["kind"] != "resolve":
        return
    player, named = move["player"], [part["die"] for part in move["dice"]]
    own = [d for d in position["dice"] if d["owner"] == player and d["place"] in ("pool", "card")]
    own.sort(key=lambda die: die["id"] not in named)
    for dice in combinations(own[:_MOST_DICE], count):
        sides = {die["id"]: _plain_sides(request, die) for die in dice}
        parts: list[ResolvedDie] = [
            {"die": die, "modifiers": [], "as": None, "choices": []} for die in sides
        ]
        for symbol in sides[dice[0]["id"]]:
            if all(symbol in each for each in sides.values()):
                laid = deepcopy(position)
                for die in (die for die in laid["dice"] if die["id"] in sides):
                    die.update({"place": "pool", "pool": player, "side": sides[die["id"]][symbol]})
                yield {"kind": "resolve", "player": player, "dice": parts, "answers": []}, laid


def _plain_sides(request: GameRequest, die: PositionDie) -> dict[str | None, int]:
    """By symbol, the index of a side with a value and no cost."""
    return {
        side["symbol"]: index
        for index, side in enumerate(request["cards"][die["ref"]]["sides"])
        if side["value"] and not (side["modifier"] or side["cost"] or side["indirect_cost"])
    }


def answered(move: Move, question: QuestionReply) -> Move | None:
    """With a no to a "may", or the first options of a choice. Other questions are let go."""
    if question["kind"] not in ("may", "choose") or question["so_far"]:
        return None
    move, player = deepcopy(move), question["player"]
    source: AbilitySource = {"source": question["source"], "keyword": question["keyword"]}
    if question["kind"] == "may":
        move["answers"].append({"kind": "decline", "player": player, **source})
        return move
    options = question["options"][: question["least"] or 1]
    choice: list[Atom] = [{"card": each["card"]} for each in options if "card" in each]
    choice += [{"die": each["die"]} for each in options if "die" in each]
    # As a scenario would write it, which is the form that an engine has been tried on.
    for part in move["dice"] if move["kind"] == "resolve" else ():
        if part["die"] == source["source"] and player == move["player"] and not part["choices"]:
            part["choices"] = [choice]
            return move
    move["answers"].append({"kind": "choose", "player": player, **source, "choices": [choice]})
    return move
