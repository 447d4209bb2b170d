"""Moves that look legal and may not be, to see that an engine refuses what it should."""

from copy import deepcopy
from random import Random

from destiny_engine.protocol.messages import (
    Choice,
    GameRequest,
    ListedMove,
    Move,
    ResolvedDie,
    State,
)
from destiny_steps.conformance.fuzzing.stock import Stock
from destiny_steps.conformance.mechanics import OF_MOVE
from destiny_steps.conformance.move_lists import begun

_AIMED = ("melee", "ranged", "shield")


class NearMisses:
    """For the table that a request leads to. The reference engine says which are illegal."""

    def __init__(self, stock: Stock, request: GameRequest, table: State, random: Random) -> None:
        self._stock, self._request, self._table, self._random = stock, request, table, random
        self._in_play = [card for card in table["cards"] if card["zone"] == "play"]
        self._pools = [die for die in table["dice"] if die["pool"]]
        self._player = next(iter(table["extra_actions"]), table["turn"])

    def next_move(self) -> Move | None:
        random, player = self._random, self._player
        if random.random() < 0.1:
            player = random.choice(self._table["players"])["id"]
        mechanics = self._stock.declared.mechanics
        moves = [each for each in self._beginnings(player) if OF_MOVE[each["kind"]] in mechanics]
        if not moves:
            return None
        kind = random.choice([each["kind"] for each in {m["kind"]: m for m in moves}.values()])
        move = begun(random.choice([each for each in moves if each["kind"] == kind]))
        if move["kind"] == "resolve":
            others = [d["id"] for d in self._pools if d["pool"] == player]
            dice = [move["dice"][0]["die"], *random.sample(others, min(len(others), 1))]
            move["dice"] = [self._part(die, others) for die in dice[: random.choice((1, 1, 2))]]
        elif move["kind"] == "reroll":
            move["dice"] = [die["id"] for die in random.sample(self._pools, len(self._pools))[:1]]
        return move

    def last_move_aimed_elsewhere(self) -> Move | None:
        """With one card or die among its own choices changed, and without its answers."""
        move = deepcopy(self._request["moves"][-1])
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
        atom, position = self._random.choice(atoms), self._request["position"]
        if "card" in atom:
            atom["card"] = self._random.choice(self._in_play)["id"]
        elif rolled := [die["id"] for die in position["dice"] if die["pool"]]:
            atom["die"] = self._random.choice(rolled)
        return move

    def _beginnings(self, player: int) -> list[ListedMove]:
        random, plays = self._random, self._stock.plays
        hosts = [card["id"] for card in self._in_play if card["type"] in ("character", "support")]
        moves: list[ListedMove] = [{"kind": "claim", "player": player}]
        if player != self._player or self._table["extra_actions"]:
            moves.append({"kind": "pass", "player": player})
        for card in self._table["cards"]:
            name, is_own = card["id"], card["controller"] == player
            if card["zone"] == "hand" and is_own:
                moves.append({"kind": "reroll", "player": player, "card": name})
            if card["zone"] in ("hand", "discard") and is_own and plays(card["ref"]):
                host = random.choice(hosts) if card["type"] in ("upgrade", "downgrade") else None
                old = [None, *(c["id"] for c in self._in_play if host and c["host"] == host)]
                play: ListedMove = {"kind": "play", "player": player, "card": name, "host": host}
                moves.append(play | {"replacing": random.choice(old)})
            if name in hosts:
                moves.append({"kind": "activate", "player": player, "card": name})
        for earlier in self._request["moves"]:
            if earlier["kind"] == "action":
                again: ListedMove = {"kind": "action", "player": player, "card": earlier["card"]}
                moves.append(again | {"power": earlier["power"], "number": earlier["number"]})
        dice = [die for die in self._pools if die["pool"] == player or random.random() < 0.2]
        resolves: list[ListedMove] = [
            {"kind": "resolve", "player": player, "die": die["id"]} for die in dice
        ]
        return moves + resolves

    def _part(self, die_id: str, pool: list[str]) -> ResolvedDie:
        random = self._random
        die = next(each for each in self._pools if each["id"] == die_id)
        side = self._stock.sides(die["ref"])[die["side"] or 0]
        others = [each for each in pool if each != die_id]
        modifiers = random.sample(others, 1) if others and random.random() < 0.4 else []
        targets = [card["id"] for card in self._in_play if card["type"] == "character"]
        choices: list[Choice] = [[{"card": random.choice(targets)}]] * (side.symbol in _AIMED)
        return {"die": die_id, "modifiers": modifiers, "as": None, "choices": choices}
