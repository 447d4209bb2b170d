"""Moves that look legal and may not be, to see that an engine refuses what it should."""

from copy import deepcopy
from random import Random

from destiny_engine.facts import Side
from destiny_engine.protocol.listing import begun
from destiny_engine.protocol.messages import (
    Choice,
    ListedMove,
    Move,
    Position,
    ResolvedDie,
    ResolveMove,
    State,
)
from destiny_steps.conformance.fuzzing.stock import Stock
from destiny_steps.conformance.mechanics import OF_MOVE

_AIMED = ("melee", "ranged", "shield")
_STRAY_SHARE = 0.15
"""What is plainly illegal is tried less often than what is nearly legal."""
_LIKELIER = 6


class NearMisses:
    """For one table. The reference engine says which of them are illegal."""

    def __init__(self, stock: Stock, table: State | Position, random: Random) -> None:
        self._stock, self._table, self._random = stock, table, random
        self._in_play = [card for card in table["cards"] if card["zone"] == "play"]
        self._hosts = [c["id"] for c in self._in_play if c["type"] in ("character", "support")]
        self._pools = {die["id"]: die["pool"] for die in table["dice"] if die["pool"]}
        self._sides: dict[str, Side] = {
            die["id"]: stock.facts(die["ref"]).sides[die["side"] or 0]
            for die in table["dice"]
            if die["pool"]
        }
        self._player = next(iter(table["extra_actions"]), table["turn"])

    def fresh(self, earlier: list[Move]) -> Move | None:
        """Something that a player might try next, such as what they have done once already."""
        random, player = self._random, self._player
        if random.random() < _STRAY_SHARE:
            player = random.choice(self._table["players"])["id"]
        mechanics = self._stock.declared.mechanics
        moves = [m for m in self._beginnings(player, earlier) if OF_MOVE[m["kind"]] in mechanics]
        if not moves:
            return None
        kind = random.choice(list(dict.fromkeys(each["kind"] for each in moves)))
        move = begun(random.choice([each for each in moves if each["kind"] == kind]))
        if move["kind"] == "resolve":
            move["dice"] = [self._part(move["dice"][0]["die"])]
            if random.random() < 0.5:
                self._add_die(move)
        elif move["kind"] == "reroll" and self._pools:
            move["dice"] = [random.choice(list(self._pools))]
        return move

    def varied(self, made: Move) -> Move | None:
        """A legal move with one thing changed or added, and without its answers."""
        random, move = self._random, deepcopy(made)
        move["answers"] = []
        match move["kind"]:
            case "resolve" if move["dice"] and random.random() < 0.8:
                self._add_die(move)
            case "resolve" if move["dice"]:
                self._aim_elsewhere(move["dice"][-1]["choices"])
            case "play" if move["host"] and random.random() < 0.7:
                host = move["host"] = random.choice((move["host"], random.choice(self._hosts)))
                attached = [card for card in self._in_play if card["host"]]
                near = [card["id"] for card in attached if card["host"] == host or self._strays()]
                move["replacing"] = random.choice([None, *near])
            case "play" | "activate" | "action":
                self._aim_elsewhere(move["choices"])
            case "reroll" if spare := [each for each in self._pools if each not in move["dice"]]:
                move["dice"].append(random.choice(spare))
        return None if move == {**made, "answers": []} else move

    def _aim_elsewhere(self, choices: list[Choice]) -> None:
        random = self._random
        aimed = [each for each in choices if each and each[0].keys() & {"card", "die"}]
        if not aimed:
            return
        choice = random.choice(aimed)
        is_swap = random.random() < 0.75
        atom = choice.pop(random.randrange(len(choice))) if is_swap else choice[0]
        if "die" in atom and self._pools:
            choice.append({"die": random.choice(list(self._pools))})
        else:
            characters = [card for card in self._in_play if card["type"] == "character"]
            choice.append({"card": random.choice(random.choice((characters, self._in_play)))["id"]})

    def _add_die(self, move: ResolveMove) -> None:
        """From any pool, as a modifier of one of its dice or as a further die."""
        random, parts = self._random, move["dice"]
        (part,) = random.choices(parts, [_LIKELIER ** bool(each["modifiers"]) for each in parts])
        used = {each for own in move["dice"] for each in (own["die"], *own["modifiers"])}
        if part["die"] not in self._sides:
            return
        symbol = self._sides[part["die"]].symbol
        odds = [
            _LIKELIER ** (side.modifier + (side.symbol == symbol) - 2 * (each in used))
            for each, side in self._sides.items()
        ]
        (die,) = random.choices(list(self._sides), odds)
        if random.random() < (0.8 if self._sides[die].modifier or part["modifiers"] else 0.3):
            part["modifiers"].append(die)
            move["dice"] = move["dice"][: move["dice"].index(part) + 1]
        else:
            move["dice"].append(self._part(die))

    def _part(self, die: str) -> ResolvedDie:
        targets = [card["id"] for card in self._in_play if card["type"] == "character"]
        choices: list[Choice] = [[{"card": self._random.choice(targets)}]]
        is_aimed = self._sides[die].symbol in _AIMED
        return {"die": die, "modifiers": [], "as": None, "choices": choices if is_aimed else []}

    def _beginnings(self, player: int, made: list[Move]) -> list[ListedMove]:
        moves: list[ListedMove] = [{"kind": "claim", "player": player}]
        if player != self._player or self._table["extra_actions"]:
            moves.append({"kind": "pass", "player": player})
        for card in self._table["cards"]:
            name, is_own = card["id"], card["controller"] == player
            if card["zone"] == "hand" and is_own:
                moves.append({"kind": "reroll", "player": player, "card": name})
            is_to_hand = card["zone"] == "hand" or (card["zone"] == "discard" and self._strays())
            if is_to_hand and is_own and self._stock.plays(card["ref"]):
                moves.append(self._play(player, name, card["type"] in ("upgrade", "downgrade")))
            if name in self._hosts and (is_own or self._strays()):
                moves.append({"kind": "activate", "player": player, "card": name})
        for earlier in made:
            if earlier["kind"] == "action":
                again: ListedMove = {"kind": "action", "player": player, "card": earlier["card"]}
                moves.append(again | {"power": earlier["power"], "number": earlier["number"]})
        for die, pool in self._pools.items():
            if pool == player or self._strays():
                moves.append({"kind": "resolve", "player": player, "die": die})
        return moves

    def _play(self, player: int, card: str, attaches: bool) -> ListedMove:
        host = self._random.choice(self._hosts) if attaches else None
        old = [each["id"] for each in self._in_play if host and each["host"] == host]
        replacing = self._random.choice([None, *old])
        return {
            "kind": "play",
            "player": player,
            "card": card,
            "host": host,
            "replacing": replacing,
        }

    def _strays(self) -> bool:
        return self._random.random() < _STRAY_SHARE
