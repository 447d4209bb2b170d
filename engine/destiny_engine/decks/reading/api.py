"""The JSON that the databases' API gives for a deck."""

import json
import re

from destiny_engine import catalogue
from destiny_engine.decks.formats import find_format
from destiny_engine.decks.reading import limits, meaning, names
from destiny_engine.decks.reading.documents import Node
from destiny_engine.decks.reading.listing import TEAM_TYPES, Copies, Doubt, Listing, can_be_elite
from destiny_engine.decks.reading.problems import Candidate, one_line, quoted
from destiny_engine.facts import Facts


def read(deck: Node) -> Listing:
    listing = Listing(deck.line, one_line(deck.string("name")[: limits.NAME_LENGTH]) or None)
    _read_format(deck, listing)
    listing.problems += deck.repeats()
    slots: dict[str, Node] = {}
    # `characters` repeats part of `slots`.
    for group in filter(None, map(deck.get, ("characters", "slots"))):
        if group.value and not isinstance(group.value, dict):
            listing.problems.append(group.problem("This must map each card's code to its count."))
        slots |= group.members()
        listing.problems += group.repeats()
    if len(slots) > limits.ENTRIES:
        return Listing.too_long(deck.line)
    for code, slot in slots.items():
        try:
            listing.add(_copies(code, slot))
        except Doubt as doubt:
            listing.problems.append(slot.problem(doubt.message, list(map(_offer, doubt.options))))
    return listing.finished()


def _read_format(deck: Node, listing: Listing) -> None:
    """The name comes first, since INF is a different format in each database."""
    name, code = deck.get("format_name"), deck.get("format_code")
    if name and name.value != "":
        # The older database has only FFG's formats, and so does not say whose they are.
        said, found = name, find_format(str(name.value)) or find_format(f"FFG {name.value}")
    elif code and code.value != "":
        said, found = code, find_format(str(code.value))
    else:
        return
    if found:
        listing.format = found.name
    else:
        listing.doubt_format(said.line, said.text, str(said.value))


def _copies(code: str, slot: Node) -> Copies:
    if not isinstance(slot.value, dict) or "quantity" not in slot.value:
        raise Doubt('A slot must be like {"quantity": 2, "dice": 0}.')
    quantity = _whole(slot.value["quantity"], "quantity", limits.COPIES)
    dice = _whole(slot.value.get("dice") or 0, "dice", limits.COPIES * limits.DICE)
    if card := names.by_code(code.strip()):
        return _counted(card, quantity, dice, slot.value.get("dices"))
    # A spreadsheet drops a leading zero, and a person the letter of a face.
    near = filter(None, map(names.by_code, (code.zfill(5), f"{code}A", code[:-1])))
    options = [Copies(card, way) for card in near for way in _ways(card, quantity, dice)]
    raise Doubt(f"No card has the code {quoted(code)}.", options)


def _counted(card: Facts, quantity: int, dice: int, dices: object) -> Copies:
    if not (dices and quantity and card.type in TEAM_TYPES):
        return meaning.only(card, _ways(card, quantity, dice))
    listed = dices if isinstance(dices, list) else str(dices).split(",")
    each = tuple(max(1, _whole(one, "dices", limits.DICE)) for one in listed[: limits.COPIES + 1])
    if len(each) != quantity:
        ways = dict.fromkeys([each[: limits.COPIES], *_ways(card, quantity, dice)])
        message = f'"dices" and "quantity" disagree on the copies of {card}.'
        raise Doubt(message, (Copies(card, way) for way in ways))
    return Copies(card, each)


def _ways(card: Facts, quantity: int, dice: int) -> meaning.Ways:
    plain = (1,) * quantity
    if card.type not in TEAM_TYPES or not quantity:
        return [plain]
    if card.type == "plot":
        return [(2,)] if can_be_elite(card) and 2 in (quantity, dice) and quantity < 3 else [plain]
    if card.unique and not card.sides and can_be_elite(card) and (quantity, dice) == (2, 0):
        return [(2,)]
    if dice in (0, quantity):
        return [plain]
    shared = meaning.shared_out(dice, quantity)
    if shared and (card.unique or shared[0][0] <= len(card.points)):
        return shared
    # The two numbers disagree, and either may be the true one.
    return list(dict.fromkeys([plain, *meaning.ways_with_dice(card, min(dice, limits.COPIES))]))


def _whole(value: object, key: str, most: int) -> int:
    found = re.fullmatch(r" *([0-9]{1,3})(\.0)? *", str(value))
    if not found or int(found[1]) > most:
        raise Doubt(f'"{key}" must be a whole number from 0 to {most}.')
    return int(found[1])


def _offer(copies: Copies) -> Candidate:
    card, dice = copies.card, copies.dice
    slot: dict[str, object] = {"quantity": len(dice), "dice": sum(dice) if card.sides else 0}
    if card.type in TEAM_TYPES:
        slot["dices"] = ",".join(map(str, dice))
    replacement = f'"{catalogue.database_code(card.ref)}": {json.dumps(slot)}'
    return Candidate(card.ref, replacement, copies.written())
