"""Moves that look legal and may not be, to see that an engine refuses what it should."""

from copy import deepcopy
from random import Random

from destiny_engine.protocol.messages import (
    Choice,
    ListedMove,
    Move,
    Position,
    ResolvedDie,
    State,
)
from destiny_steps.conformance.fuzzing.stock import Stock
from destiny_steps.conformance.mechanics import OF_MOVE
from destiny_steps.conformance.move_lists import begun

_AIMED = ("melee", "ranged", "shield")
_STRAY_SHARE = 0.15


class NearMisses:
    """For one table. The reference engine says which are illegal."""

    def __init__(self, stock: Stock, table: State | Position, random: Random) -> None:
        self._stock, self._table, self._random = stock, table, random
        self._in_play = [card for card in table["cards"] if card["zone"] == "play"]
        self._pools = [die for die in table["dice"] if die["pool"]]
        self._player = next(iter(table["extra_actions"]), table["turn"])

    def next_move(self, earlier: list[Move]) -> Move | None:
        random, player = self._random, self._player
        if random.random() < 0.1:
            player = random.choice(self._table["players"])["id"]
        mechanics = self._stock.declared.mechanics
        moves = [
            each for each in self._beginnings(player, earlier) if OF_MOVE[each["kind"]] in mechanics
        ]
        if not moves:
            return None
        kind = random.choice([each["kind"] for each in {m["kind"]: m for m in moves}.values()])
        move = begun(random.choice([each for each in moves if each["kind"] == kind]))
        if move["kind"] == "resolve":
            others = [die["id"] for die in self._pools if die["pool"] == player]
            dice = [move["dice"][0]["die"], *random.sample(others, min(len(others), 1))]
            move["dice"] = [self._part(die, others) for die in dice[: random.choice((1, 1, 2))]]
        elif move["kind"] == "reroll":
            move["dice"] = [die["id"] for die in random.sample(self._pools, len(self._pools))[:1]]
        return move

    def aimed_elsewhere(self, made: Move) -> Move | None:
        """With one card or die among its own choices changed, and without its answers."""
        move = deepcopy(made)
        move["answers"] = []
        choices: list[Choice] = []
        match move["kind"]:
            case "resolve":
                choices = move["dice"][-1]["choices"]
            case "play" | "activate" | "action":
                choices = move["choices"]
        atoms = [each for choice in choices for each in choice if each.keys() & {"card", "die"}]
        if not atoms:
            return None
        atom = self._random.choice(atoms)
        if "card" in atom:
            atom["card"] = self._random.choice(self._in_play)["id"]
        elif self._pools:
            atom["die"] = self._random.choice(self._pools)["id"]
        return move

    def _beginnings(self, player: int, made: list[Move]) -> list[ListedMove]:
        random, plays = self._random, self._stock.plays
        hosts = [card["id"] for card in self._in_play if card["type"] in ("character", "support")]
        moves: list[ListedMove] = [{"kind": "claim", "player": player}]
        if player != self._player or self._table["extra_actions"]:
            moves.append({"kind": "pass", "player": player})
        for card in self._table["cards"]:
            name, is_own = card["id"], card["controller"] == player
            if card["zone"] == "hand" and is_own:
                moves.append({"kind": "reroll", "player": player, "card": name})
            is_to_hand = card["zone"] == "hand" or (card["zone"] == "discard" and self._strays())
            if is_to_hand and is_own and plays(card["ref"]):
                host = random.choice(hosts) if card["type"] in ("upgrade", "downgrade") else None
                old = [None, *(c["id"] for c in self._in_play if host and c["host"] == host)]
                play: ListedMove = {"kind": "play", "player": player, "card": name, "host": host}
                moves.append(play | {"replacing": random.choice(old)})
            if name in hosts and (is_own or self._strays()):
                moves.append({"kind": "activate", "player": player, "card": name})
        for earlier in made:
            if earlier["kind"] == "action":
                again: ListedMove = {"kind": "action", "player": player, "card": earlier["card"]}
                moves.append(again | {"power": earlier["power"], "number": earlier["number"]})
        dice = [die for die in self._pools if die["pool"] == player or self._strays()]
        resolves: list[ListedMove] = [
            {"kind": "resolve", "player": player, "die": die["id"]} for die in dice
        ]
        return moves + resolves

    def _strays(self) -> bool:
        """What is plainly illegal is tried less often than what is nearly legal."""
        return self._random.random() < _STRAY_SHARE

    def _part(self, die_id: str, pool: list[str]) -> ResolvedDie:
        random = self._random
        sides = {d["id"]: self._stock.facts(d["ref"]).sides[d["side"] or 0] for d in self._pools}
        symbol = sides[die_id].symbol
        modifiers = [
            each
            for each in pool
            if each != die_id
            and random.random() < (0.7 if sides[each].modifier else _STRAY_SHARE)
            and (sides[each].symbol == symbol or random.random() < 0.3)
        ]
        targets = [card["id"] for card in self._in_play if card["type"] == "character"]
        choices: list[Choice] = [[{"card": random.choice(targets)}]] * (symbol in _AIMED)
        return {"die": die_id, "modifiers": modifiers, "as": None, "choices": choices}
