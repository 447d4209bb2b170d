"""Positions that no game could reach.

Printed values find the suspects. Effects can raise health and limits, so the reference engine has
the last word on those. A position that it cannot play gets the benefit of the doubt.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from destiny_steps.cases.scripts import Script
from destiny_steps.faults import Fault, StepError, impossible
from destiny_steps.language.position import Row, face_refs, key_of_title, title
from destiny_steps.remedies import Omit, Rehome, Reword, Swap

if TYPE_CHECKING:
    from destiny_engine.protocol.messages import PositionCard
    from destiny_rules.lint.in_force import InForce

_USUAL_LIMIT = 3
_PILES = {"hand": "a hand", "deck": "a deck", "discard": "a discard pile"}

Problem = tuple[int, StepError]
"""A line, and why the position cannot be."""


def position_faults(script: Script) -> list[Fault]:
    if not script.position.is_whole:
        return []
    scenario, problems = script.scenario, _Survey(script).problems()
    return [
        error.at(scenario.path, line or scenario.outline_line or scenario.line)
        for line, error in problems
    ]


class _Survey:
    def __init__(self, script: Script) -> None:
        self.script, self.position = script, script.position
        cards = self.position.cards.values()
        self.named = [card for card in cards if card["id"] not in self.position.unnamed]
        self.in_play = [card for card in cards if card["zone"] == "play"]
        self.is_under_way = self.position.table["phase"] != "setup"
        """Before setup a team may be illegal, since scenarios ask whether it is."""

    def problems(self) -> Iterator[Problem]:
        for card in self.position.cards.values():
            if card["zone"] in _PILES:
                yield from self._in_pile(card)
        for card in self.named:
            yield from self._dice_count(card)
        for card in self.in_play:
            yield from self._placing(card)
            yield from self._damage(card)
            yield from self._limits(card)
        if self.is_under_way:
            yield from self._uniqueness()
        yield from self._dice()

    @cached_property
    def _in_force(self) -> list[InForce]:
        # Loading the engine takes time, and few positions call for it.
        from destiny_rules.lint.in_force import in_each_edition  # noqa: PLC0415

        return in_each_edition(self.script)

    def _always(self, holds: Callable[[InForce], bool]) -> bool:
        return bool(self._in_force) and all(map(holds, self._in_force))

    def _line(self, row: Row, field: str = "ref") -> int:
        lines = self.position.lines
        return lines.get((row["id"], field)) or lines.get((row["id"], "ref"), 0)

    def _name(self, row: Row) -> str:
        return self.position.display_name(row)

    def _in_pile(self, card: PositionCard) -> Iterator[Problem]:
        for field in ("damage", "shields", "resources", "charm", "exhausted"):
            if card[field]:
                what = "be exhausted" if field == "exhausted" else "hold tokens"
                reason = f"{self._name(card)} is in {_PILES[card['zone']]}, so it cannot {what}"
                yield self._line(card, field), impossible(reason)

    def _dice_count(self, card: PositionCard) -> Iterator[Problem]:
        if (dice := card["bought_dice"]) == 1:
            return
        faces = [self.position.facts(ref) for ref in face_refs(card)]
        # An effect can give any card with a die a second one, but seldom a character.
        if dice <= max(len(face.points) for face in faces):
            return
        if dice == 3:
            reason = "has no third point value, so it cannot have three dice"
        elif faces[0].type != "character" and not any(face.sides for face in faces):
            reason = "has no die, so it cannot be elite"
        elif faces[0].type == "character" and self._always(lambda e: not e.makes_elite(card["id"])):
            reason = "has no second point value, so it cannot be elite"
        else:
            return
        fewer = Swap("three-dice ", "elite ") if dice == 3 else Swap("elite ", "")
        yield self._line(card), impossible(f"{title(card)} {reason}", fewer)

    def _placing(self, card: PositionCard) -> Iterator[Problem]:
        name, host = title(card), self.position.cards.get(card["host"] or "")
        rehome = Rehome(self.position.facts(card["ref"]), card["controller"])
        if card["type"] == "event" and self.is_under_way:
            held = f"Player {card['owner']} holds {rehome.card}"
            reason = f"{name} is an event, so it is never left in play. Write '{held}'"
            yield self._line(card, "zone"), impossible(reason, rehome)
        elif card["type"] == "upgrade" and not host and self.is_under_way:
            reason = f"{name} is an upgrade, so it must be attached to a card"
            yield self._line(card, "zone"), impossible(reason, rehome)
        elif host and host["zone"] != "play":
            line = max(self._line(host, field) for field in ("zone", "defeated"))
            yield (
                line,
                impossible(
                    f"{self._name(host)} is out of play, so {name} cannot be attached to it"
                ),
            )

    def _damage(self, card: PositionCard) -> Iterator[Problem]:
        damage, printed = card["damage"], self.position.facts(card["ref"]).health
        if card["type"] != "character" or not damage or damage < (printed or 0):
            return
        health = max((each.health(card["id"]) for each in self._in_force), default=damage + 1)
        lingers = any(each.can_avert_defeat for each in self._in_force)
        if damage > health or (damage == health and not lingers):
            name = self._name(card)
            reason = (
                f"{name} has {health} health, so {damage} damage would mean defeat. "
                f"Give less, or write '{name} is defeated'"
            )
            less = Swap(r"\d+ damage", f"{health - 1} damage")
            yield (
                self._line(card, "damage"),
                impossible(reason, less, Reword(f"{name} is defeated")),
            )

    def _limits(self, card: PositionCard) -> Iterator[Problem]:
        attached = [each for each in self.in_play if each["host"] == card["id"]]
        shields = card["shields"] if card["type"] == "character" else 0
        lines = {"shields": [self._line(card, "shields")] * shields} | {
            f"{kind}s": sorted(
                self._line(each, "host") for each in attached if each["type"] == kind
            )
            for kind in ("upgrade", "downgrade")
        }
        for what, each_at in lines.items():
            if (count := len(each_at)) > _USUAL_LIMIT:
                limits = (each.limit(card["id"], what, _USUAL_LIMIT) for each in self._in_force)
                if count > (limit := max(0, max(limits, default=count))):
                    reason = f"{self._name(card)} can have at most {limit} {what}, not {count}"
                    line = each_at[limit]
                    extra = [Omit(title(c)) for c in attached if self._line(c, "host") == line]
                    fewer = Swap(r"\d+ shields?", f"{limit} shields")
                    yield line, impossible(reason, fewer, *reversed(extra))

    def _uniqueness(self) -> Iterator[Problem]:
        seen: dict[tuple[int, str], PositionCard] = {}
        for card in self.in_play:
            first = seen.setdefault((card["controller"], key_of_title(card)), card)
            if first is not card and self._clash(first, card):
                player = f"Player {card['controller']}"
                reason = f"{title(card)} is unique, so {player} can have only one in play"
                line = max(self._line(card), self._line(card, "controller"))
                rival = f"Player {card['controller'] % len(self.position.players) + 1} has"
                yield line, impossible(reason, Swap(f"{player} has", rival), Omit(title(card)))

    def _clash(self, *copies: PositionCard) -> bool:
        is_printed_so = any(self.position.facts(each["ref"]).unique for each in copies)
        return is_printed_so and self._always(lambda e: any(e.is_unique(c["id"]) for c in copies))

    def _dice(self) -> Iterator[Problem]:
        for die in self.position.dice.values():
            card, place = self.position.card_of(die), self.position.place(die)
            if card and card["zone"] != "play" and place in ("pool", "card"):
                where = "in a pool" if place == "pool" else "on its card"
                reason = f"{self._name(card)} is not in play, so its die cannot be {where}"
                yield (
                    self._line(die, "place") or self._line(die, "pool"),
                    impossible(reason, Rehome(self.position.facts(card["ref"]), card["owner"])),
                )
