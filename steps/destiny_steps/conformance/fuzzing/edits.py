"""Simpler positions than a given one. None of these changes the one that it is given."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, cast

from destiny_engine import catalogue
from destiny_engine.protocol.messages import Position, PositionCard, PositionDie
from destiny_engine.terms import PILES
from destiny_steps.language.position import (
    DEFAULT_BATTLEFIELD,
    DEFAULT_CHARACTER,
    DEFAULT_DECK_SIZE,
    FILLER,
)

_COUNTS = ("damage", "shields", "resources", "charm")
_UNMARKED: dict[str, object] = {
    "exhausted": False,
    "detected": False,
    "piloting": None,
    "notes": [],
}
_UNWORN = dict.fromkeys(_COUNTS, 0) | _UNMARKED
_ON_ITS_CARD = {"place": "card", "pool": None, "side": None, "holder": None}
_Changes = Mapping[str, object]


def sweeping(position: Position, named: Collection[str]) -> Iterator[Position]:
    """Each does away with many things at once, but with none of the `named`."""
    cards = position["cards"]
    kept = {*named, *(die["card"] for die in position["dice"] if die["id"] in named)}
    kept.update([card["host"] for card in cards if card["id"] in kept])
    idle = [card for card in cards if card["id"] not in kept]
    for player in position["players"]:
        if not is_usual_deck(position, player["deck"]):
            yield _with_usual_deck(position, player["id"])
    for zones in (("hand", "discard", "set-aside", "under", "outside"), ("play",)):
        yield without_cards(position, _spare(position, [c for c in idle if c["zone"] in zones]))
    yield _changed(position, "cards", {card["id"]: _UNWORN for card in cards})
    yield _changed(position, "cards", {card["id"]: _UNWORN for card in idle})
    rolled = [die["id"] for die in position["dice"] if die["pool"] and die["card"]]
    yield _changed(position, "dice", {each: _ON_ITS_CARD for each in rolled if each not in named})
    yield _changed(position, "players", {p["id"]: {"resources": 0} for p in position["players"]})
    yield position | {"round": 1, "extra_actions": []}


def one_at_a_time(position: Position) -> dict[object, Position]:
    """By a key that names the same edit in the next position, so that none is tried twice."""
    found: dict[object, Position] = {}
    fillers = {
        n for p in position["players"] if is_usual_deck(position, p["deck"]) for n in p["deck"]
    }
    for card in (card for card in position["cards"] if card["id"] not in fillers):
        if _spare(position, [card]):
            found["remove", card["id"]] = without_cards(position, [card["id"]])
        if plain := _plain_card(position, card):
            found["plain", card["id"]] = plain
        for changes in _less_worn(card):
            found[card["id"], str(changes)] = _changed(position, "cards", {card["id"]: changes})
        if card["bought_dice"] > 1:
            for die in (die for die in position["dice"] if die["card"] == card["id"]):
                fewer = {card["id"]: {"bought_dice": card["bought_dice"] - 1}}
                found["lose", die["id"]] = _without_die(
                    _changed(position, "cards", fewer), die["id"]
                )
    for die in position["dice"]:
        if not die["card"]:
            found["lose", die["id"]] = _without_die(position, die["id"])
        elif die["place"] in ("pool", "held"):
            found["return", die["id"]] = _changed(position, "dice", {die["id"]: _ON_ITS_CARD})
            for face in _like_faces(die):
                turned = {die["id"]: {"side": face}}
                found["turn", die["id"], face] = _changed(position, "dice", turned)
    for player in position["players"]:
        for count in _fewer(player["resources"]):
            poorer = {player["id"]: {"resources": count}}
            found["resources", player["id"], count] = _changed(position, "players", poorer)
    found["battlefield"] = with_usual_holder(position)
    if position["round"] > 1:
        found["round"] = position | {"round": 1}
    return found


def without_cards(position: Position, ids: Collection[str]) -> Position:
    """Whatever is on or under them goes too, and so do their dice."""
    gone = set(ids)
    while more := {card["id"] for card in position["cards"] if card["host"] in gone} - gone:
        gone |= more
    if not gone:
        return position
    piles = {
        row["id"]: {pile: [each for each in _pile(row, pile) if each not in gone] for pile in PILES}
        for row in position["players"]
    }
    return _changed(position, "players", piles) | {
        "cards": [card for card in position["cards"] if card["id"] not in gone],
        "dice": [die for die in position["dice"] if gone.isdisjoint((die["card"], die["holder"]))],
    }


def as_duel(position: Position, seats: Mapping[int, int]) -> Position:
    """Between two of its players, who get the new numbers 1 and 2."""

    def reseated(row: Mapping[str, Any], *fields: str) -> Any:
        return {**row, **{name: seats.get(row[name], 1) for name in fields if row[name]}}

    others = [
        card["id"]
        for card in position["cards"]
        if not seats.keys() >= {card["owner"], card["controller"]}
        and card["id"] != position["battlefield"]
    ]
    kept = without_cards(position, others)
    cards = [reseated(row, "owner", "controller") for row in kept["cards"]]
    # In this order, one step can name all that a player has in a place.
    cards.sort(key=lambda row: (row["zone"] != "play", bool(row["host"]), row["owner"]))
    players = [reseated(row, "id") for row in kept["players"] if row["id"] in seats]
    duel: Position = reseated(kept, "turn", "battlefield_controller") | {
        "format": "duel",
        "extra_actions": [seats[each] for each in kept["extra_actions"] if each in seats],
        "players": sorted(players, key=lambda row: row["id"]),
        "cards": cards,
        "dice": [reseated(row, "owner", "pool") for row in kept["dice"] if row["owner"] in seats],
    }
    return duel


def with_usual_holder(position: Position) -> Position:
    """With the battlefield as Player 1's."""
    if not position["battlefield"]:
        return position
    own = {position["battlefield"]: {"owner": 1, "controller": 1}}
    return _changed(position, "cards", own) | {"battlefield_controller": 1}


def merged(position: Position, card: PositionCard, heir: PositionCard) -> Position:
    """Without one character, whose tokens and attachments another takes over."""
    healths = [catalogue.facts(each["ref"]).health or 0 for each in (card, heir)]
    damage = max(0, card["damage"] + healths[1] - healths[0]) if card["damage"] else 0
    changes: dict[str, _Changes] = {
        each["id"]: {"host": heir["id"], "owner": heir["owner"], "controller": heir["controller"]}
        for each in position["cards"]
        if each["host"] == card["id"] and card["controller"] == heir["controller"]
    }
    changes[heir["id"]] = {
        "damage": max(damage, heir["damage"]),
        "shields": max(card["shields"], heir["shields"]),
    }
    return without_cards(_changed(position, "cards", changes), _spare(position, [card]))


def is_usual_deck(position: Position, deck: list[str]) -> bool:
    fillers = {card["id"] for card in position["cards"] if card["ref"] == FILLER}
    return len(deck) == DEFAULT_DECK_SIZE and fillers.issuperset(deck)


def _spare(position: Position, cards: list[PositionCard]) -> list[str]:
    """The ids of those that a game can do without: not its battlefield, or a last character."""
    is_before_setup = position["phase"] == "setup"
    ids = [
        card["id"]
        for card in cards
        if card["id"] != position["battlefield"]
        and not (is_before_setup and card["type"] == "battlefield")
    ]
    for player in position["players"]:
        team = [
            card["id"]
            for card in position["cards"]
            if (card["controller"], card["type"], card["zone"])
            == (player["id"], "character", "play")
        ]
        if team and set(team) <= set(ids):
            ids.remove(team[0])
    return ids


def _plain_card(position: Position, card: PositionCard) -> Position | None:
    """With the card that a scenario supplies by default in this one's place, under the same id."""
    usual = {"character": DEFAULT_CHARACTER, "battlefield": DEFAULT_BATTLEFIELD}
    ref = FILLER if card["zone"] in PILES else usual.get(card["type"], card["ref"])
    if ref == card["ref"]:
        return None
    facts = catalogue.facts(ref)
    changes = {"ref": ref, "type": facts.type, "other_face": None, "bought_dice": 1}
    if facts.health and card["damage"]:
        left = (catalogue.facts(card["ref"]).health or 0) - card["damage"]
        changes["damage"] = max(0, facts.health - max(1, left))
    own = [die for die in position["dice"] if die["card"] == card["id"]]
    dice = [die for die in position["dice"] if die not in own and die["ref"] != card["other_face"]]
    if facts.sides:
        die: Any = {"id": f"{card['id']}-die", "owner": card["owner"], "card": card["id"]}
        die |= own[0] if own else _ON_ITS_CARD
        if die["pool"]:
            symbol = catalogue.facts(die["ref"]).sides[die["side"]].symbol
            faces = [n for n, side in enumerate(facts.sides) if side.symbol == symbol]
            die |= {"side": faces[0]} if faces else _ON_ITS_CARD
        dice.append(die | {"ref": ref})
    return _changed(position, "cards", {card["id"]: changes}) | {"dice": dice}


def _with_usual_deck(position: Position, number: int) -> Position:
    model = position["cards"][0] | {"ref": FILLER, "type": "event", "zone": "deck", "host": None}
    model |= {"owner": number, "controller": number, "other_face": None, "bought_dice": 1}
    model |= {"defeated": False, "facedown": False}
    taken = {card["id"] for card in position["cards"]}
    free = (f"filler-{n}" for n in range(len(taken) + DEFAULT_DECK_SIZE))
    ids = [each for each in free if each not in taken][:DEFAULT_DECK_SIZE]
    emptied = without_cards(position, position["players"][number - 1]["deck"])
    filled = emptied | {"cards": [*emptied["cards"], *(model | {"id": each} for each in ids)]}
    filled = _changed(filled, "cards", dict.fromkeys(ids, _UNWORN))
    return _changed(filled, "players", {number: {"deck": ids}})


def _like_faces(die: PositionDie) -> list[int]:
    """Its other sides with the symbol that it shows, one of which may have no cost."""
    sides, shown = catalogue.facts(die["ref"]).sides, die["side"]
    if shown is None:
        return []
    alike = (side for side in sides if side.symbol == sides[shown].symbol and side != sides[shown])
    return list(map(sides.index, alike))


def _less_worn(card: PositionCard) -> Iterator[_Changes]:
    row: Mapping[str, Any] = card
    yield from ({name: count} for name in _COUNTS for count in _fewer(row[name]))
    yield from ({name: value} for name, value in _UNMARKED.items() if row.get(name))


def _fewer(count: int) -> list[int]:
    return sorted({0, count // 2, count - 1}) if count else []


def _without_die(position: Position, die_id: str) -> Position:
    return position | {"dice": [die for die in position["dice"] if die["id"] != die_id]}


def _pile(player: Mapping[str, Any], pile: str) -> list[str]:
    return list(player[pile])


def _changed(position: Position, rows: str, changes: Mapping[Any, _Changes]) -> Position:
    """With some fields changed in some of its `players`, `cards` or `dice`, each by id."""
    table: Mapping[str, Any] = position
    edited = [{**row, **changes[row["id"]]} if row["id"] in changes else row for row in table[rows]]
    return cast(Position, {**position, rows: edited})
