"""What a schema cannot say of a request: that its parts agree with each other."""

from collections.abc import Container, Iterable, Iterator
from typing import Any

from destiny_engine import catalogue
from destiny_engine.editions import editions, switches
from destiny_engine.protocol import Json

_PILES = ("hand", "deck", "discard")
_LOOSE = (*_PILES, "set-aside", "outside")


def inconsistencies(request: Json) -> Iterator[str]:
    """Of a request that fits the schema. Take only the first, as later tests rely on it."""
    if request["type"] == "hello":
        return
    position = request["position"]
    players, cards, dice = (
        {row["id"]: row for row in position[kind]} for kind in ("players", "cards", "dice")
    )
    if [row["id"] for row in position["players"]] != list(range(1, len(players) + 1)):
        yield "players must be numbered from 1, in order"
    if len(cards | dice) != len(position["cards"]) + len(position["dice"]):
        yield "two cards or dice have the same id"
    if len(players) not in {"duel": [2], "alliances": [4]}.get(position["format"], range(3, 7)):
        yield f"the format {position['format']} is not for {len(players)} players"
    yield from _edition(request)
    seated = [position["turn"], position["battlefield_controller"], *position["extra_actions"]]
    yield from _unknown("player", seated, players)
    yield from _unknown("card", [position["battlefield"]], cards)
    yield from _cards(cards, players, request["cards"])
    yield from _dice(dice, cards, players, request["cards"])
    for number, move in enumerate(request["moves"]):
        if (move["kind"] == "set-up") != (number == 0 and position["phase"] == "setup"):
            yield "set-up must be the first move in the setup phase, and is a move nowhere else"
        yield from _move(move, cards, dice, players)
    if request["type"] == "traits":
        yield from _unknown("card or die", request["of"], cards | dice)
    elif request["type"] != "state":
        yield from _unknown("player", [request["player"]], players)


def _unknown(kind: str, names: Iterable[Any], known: Container[Any]) -> Iterator[str]:
    return (f"there is no {kind} {n!r}" for n in names if n is not None and n not in known)


def _edition(request: Json) -> Iterator[str]:
    yield from _unknown("edition", [request["edition"]], editions())
    yield from _unknown("switch", request["switches"], switches())
    for name, outcome in request["switches"].items():
        if outcome not in (outcomes := switches()[name].outcomes):
            yield f"the switch {name} must be {' or '.join(outcomes)}"


def _cards(cards: Json, players: dict[int, Json], facts: Json) -> Iterator[str]:
    piles: dict[tuple[int, str], list[str]] = {(n, pile): [] for n in players for pile in _PILES}
    for key in ("ref", "other_face"):
        yield from _unknown("entry in cards for", (row[key] for row in cards.values()), facts)
    for key in ("owner", "controller"):
        yield from _unknown("player", (row[key] for row in cards.values()), players)
    for key in ("host", "piloting"):
        yield from _unknown("card", (row[key] for row in cards.values()), cards)
    for card_id, row in cards.items():
        piles.get((row["owner"], row["zone"]), []).append(card_id)
        host = row["host"]
        if row["zone"] == "queue":
            yield f"{card_id} is in the queue, which is empty between moves"
        if row["zone"] not in (("play", "under") if host else ("play", *_LOOSE)):
            yield f"{card_id} {'cannot have' if host else 'needs'} a host in the zone {row['zone']}"
        for _ in cards if host else ():
            host = host and cards[host]["host"]
        if host:
            yield f"the hosts of {card_id} go round in a circle"
    for (player, pile), held in piles.items():
        if sorted(players[player][pile]) != sorted(held):
            yield f"the {pile} of player {player} must list their cards in that zone, once each"


def _dice(dice: Json, cards: Json, players: dict[int, Json], facts: Json) -> Iterator[str]:
    for die_id, row in dice.items():
        yield from _unknown("entry in cards for", [row["ref"]], facts)
        yield from _unknown("player", [row["owner"], row["pool"]], players)
        yield from _unknown("card", [row["card"], row["holder"]], cards)
        if (known := catalogue.find(row["ref"])) and not known.sides:
            yield f"{row['ref']} has no die"
        if (row["place"] == "pool") != (row["pool"] is not None):
            yield f"{die_id} must have a pool if and only if that is its place"
        if row["pool"] and row["side"] is None:
            yield f"{die_id} is in a pool, so it needs a side"
        if (row["place"] == "held") != (row["holder"] is not None):
            yield f"{die_id} must have a holder if and only if it is held"


def _move(move: Json, cards: Json, dice: Json, players: dict[int, Json]) -> Iterator[str]:
    yield from _unknown("player", [move["player"]], players)
    keys = {"play": ("card", "host", "replacing")}.get(move["kind"], ("card",))
    if move["kind"] in ("play", "activate", "reroll", "action"):
        yield from _unknown("card", (move[key] for key in keys), cards)
    if move["kind"] == "reroll":
        yield from _unknown("die", move["dice"], dice)
    for part in move["dice"] if move["kind"] == "resolve" else ():
        yield from _unknown("die", [part["die"], *part["modifiers"]], dice)
