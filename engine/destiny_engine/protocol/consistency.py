"""What a schema cannot say of a request: that its parts agree with each other."""

from collections.abc import Container, Iterable, Iterator

from destiny_engine.editions import editions, switches
from destiny_engine.protocol.messages import GameRequest, Move, Request
from destiny_engine.terms import PILES

_LOOSE = (*PILES, "set-aside", "outside")


def inconsistencies(request: Request) -> Iterator[str]:
    """Of a request that fits the schema. Take only the first, as later tests rely on it."""
    if request["type"] != "hello":
        yield from _Parts(request).inconsistencies()


def _unknown(kind: str, names: Iterable[object], known: Container[object]) -> Iterator[str]:
    return (f"there is no {kind} {n!r}" for n in names if n is not None and n not in known)


class _Parts:
    def __init__(self, request: GameRequest) -> None:
        self.request, self.position, self.facts = request, request["position"], request["cards"]
        self.players = {row["id"]: row for row in self.position["players"]}
        self.cards = {row["id"]: row for row in self.position["cards"]}
        self.dice = {row["id"]: row for row in self.position["dice"]}

    def inconsistencies(self) -> Iterator[str]:
        request, position, players = self.request, self.position, self.players
        things = {*self.cards, *self.dice}
        if [row["id"] for row in position["players"]] != list(range(1, len(players) + 1)):
            yield "players must be numbered from 1, in order"
        if len(things) != len(position["cards"]) + len(position["dice"]):
            yield "two cards or dice have the same id"
        if len(players) not in {"duel": [2], "alliances": [4]}.get(position["format"], range(3, 7)):
            yield f"the format {position['format']} is not for {len(players)} players"
        yield from self._edition()
        seated = [position["turn"], position["battlefield_controller"], *position["extra_actions"]]
        yield from _unknown("player", seated, players)
        yield from _unknown("card", [position["battlefield"]], self.cards)
        yield from self._cards()
        yield from self._piles()
        yield from self._dice()
        for number, move in enumerate(request["moves"]):
            if (move["kind"] == "set-up") != (number == 0 and position["phase"] == "setup"):
                yield "set-up must be the first move in the setup phase, and is a move nowhere else"
            yield from self._move(move)
        if request["type"] == "traits":
            yield from _unknown("card or die", request["of"], things)
        elif request["type"] == "view" or request["type"] == "legality":
            yield from _unknown("player", [request["player"]], players)

    def _edition(self) -> Iterator[str]:
        yield from _unknown("edition", [self.request["edition"]], editions())
        yield from _unknown("switch", self.request["switches"], switches())
        for name, outcome in self.request["switches"].items():
            if outcome not in (outcomes := switches()[name].outcomes):
                yield f"the switch {name} must be {' or '.join(outcomes)}"

    def _cards(self) -> Iterator[str]:
        cards = self.cards
        for row in cards.values():
            yield from _unknown("entry in cards for", [row["ref"], row["other_face"]], self.facts)
            yield from _unknown("player", [row["owner"], row["controller"]], self.players)
            yield from _unknown("card", [row["host"], row["piloting"]], cards)
            yield from _unknown("card", [each.get("card") for each in row.get("notes", ())], cards)
            for kind in (kind for each in row.get("notes", ()) for kind in each):
                if kind not in ("card", "number", "word"):
                    yield f"a note on {row['id']} must be a card, number or word, not '{kind}'"
        for card_id, row in cards.items():
            host, zone = row["host"], row["zone"]
            if zone == "queue":
                yield f"{card_id} is in the queue, which is empty between moves"
            if zone not in (("play", "under") if host else ("play", *_LOOSE)):
                yield f"{card_id} {'cannot have' if host else 'needs'} a host in the zone {zone}"
            for _ in cards if host else ():
                host = host and cards[host]["host"]
            if host:
                yield f"the hosts of {card_id} go round in a circle"

    def _piles(self) -> Iterator[str]:
        held: dict[tuple[int, str], list[str]] = {}
        for card_id, card in self.cards.items():
            held.setdefault((card["owner"], card["zone"]), []).append(card_id)
        for number, row in self.players.items():
            for pile, ids in zip(PILES, (row["hand"], row["deck"], row["discard"]), strict=True):
                if sorted(ids) != sorted(held.get((number, pile), [])):
                    whose = f"the {pile} of player {number}"
                    yield f"{whose} must list their cards in that zone, once each"

    def _dice(self) -> Iterator[str]:
        for die_id, row in self.dice.items():
            yield from _unknown("entry in cards for", [row["ref"]], self.facts)
            yield from _unknown("player", [row["owner"], row["pool"]], self.players)
            yield from _unknown("card", [row["card"], row["holder"]], self.cards)
            if not (sides := self.facts[row["ref"]]["sides"]):
                yield f"{row['ref']} has no die"
            if len(sides) != 6:
                yield f"the die of {row['ref']} must have 6 sides, not {len(sides)}"
            if (row["place"] == "pool") != (row["pool"] is not None):
                yield f"{die_id} must have a pool if and only if that is its place"
            if row["pool"] and row["side"] is None:
                yield f"{die_id} is in a pool, so it needs a side"
            if (row["place"] == "held") != (row["holder"] is not None):
                yield f"{die_id} must have a holder if and only if it is held"

    def _move(self, move: Move) -> Iterator[str]:
        yield from _unknown("player", [move["player"]], self.players)
        match move["kind"]:
            case "play":
                named = [move["card"], move["host"], move["replacing"]]
                yield from _unknown("card", named, self.cards)
            case "activate" | "action":
                yield from _unknown("card", [move["card"]], self.cards)
            case "reroll":
                yield from _unknown("card", [move["card"]], self.cards)
                yield from _unknown("die", move["dice"], self.dice)
            case "resolve":
                for part in move["dice"]:
                    yield from _unknown("die", [part["die"], *part["modifiers"]], self.dice)
