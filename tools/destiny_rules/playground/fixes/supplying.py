"""Changes that might let a refused move be made: what it lacks, or another way to put it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from destiny_engine import catalogue
from destiny_rules.playground.fixes import names, placing
from destiny_rules.playground.fixes.revision import Option, Revision
from destiny_steps.verdicts.judge import Result

if TYPE_CHECKING:
    from destiny_engine.protocol.messages import PositionCard, PositionDie, RefusedReply

_PLAIN_CHARACTERS = {"blue": "AW 36", "red": "AW 30", "yellow": "AW 47"}
"""For a card that wants a character of its color."""
_DIE_RULES = ("blank.", "modifier.")


class Refused:
    """A move or answer that the engine would not take, at a line of a revision."""

    def __init__(
        self, revision: Revision, number: int, result: Result, reply: RefusedReply
    ) -> None:
        self.revision, self.number, self.reply = revision, number, reply
        self.script = result.case.script
        self.position = self.script.position
        moves = max(
            (probe.moves for probe in self.script.probes if not probe.expects_refusal), key=len
        )
        self.move = moves[reply["move"]].written
        self.player = self.move["player"] or 1
        self.rule, self.reason = reply.get("rule") or "", reply.get("reason", "")
        self.step = revision[number].words

    def options(self) -> list[Option]:
        if self.reply.get("answer") is not None:
            return []
        supplies = [self._other_player(), self._turn(), self._hand(), self._resources()]
        supplies += [self._readiness(), self._color(), self._choices()]
        return [*supplies, *([each] for each in (*self._hosts(), *self._sides()))]

    @property
    def _card(self) -> PositionCard | None:
        return self.position.cards.get(str(self.move.get("card")))

    @property
    def _dice(self) -> list[PositionDie]:
        if self.move["kind"] == "resolve":
            ids = [d for part in self.move["dice"] for d in (part["die"], *part["modifiers"])]
        else:
            ids = self.move["dice"] if self.move["kind"] == "reroll" else []
        return [self.position.dice[each] for each in ids]

    def _stated(self, pattern: str) -> int | None:
        """The last Given of the scenario that says this."""
        givens = (step for step in reversed(self.script.scenario.steps) if step.phase == "given")
        found = next((step for step in givens if re.match(pattern, step.text, re.IGNORECASE)), None)
        return self.revision.sheet.line_of(found) if found else None

    def _state(self, pattern: str, words: str, deed: str) -> Revision:
        if line := self._stated(pattern):
            return self.revision.reworded(line, words, deed)
        return self.revision.given(self.number, words, deed)

    def _other_player(self) -> Iterator[Revision]:
        """The one whose card or die it is."""
        thing = self._card or next(iter(self._dice), None)
        if thing and (other := self.position.controller(thing)) != self.player:
            for step in names.swapped(self.step, r"^player \d", f"Player {other}"):
                yield self.revision.reworded(self.number, step)

    def _turn(self) -> Iterator[Revision]:
        if self.rule == "action-phase.alternate" and (due := re.search(r"Player \d", self.reason)):
            if self.reply["move"] == 0:
                turn = f"Player {self.player}'s turn"
                yield self._state(r"it is player \d.s turn", f"it is {turn}", f"make it {turn}")
            else:
                passes, deed = f"{due[0]} passes", f"let {due[0]} pass first"
                yield self.revision.inserted(self.number, "when", passes, deed)
        elif self.rule == "extra-actions.use-or-lose" and self.move["kind"] == "pass":
            yield self.revision.reworded(
                self.number, f"Player {self.player} declines an extra action"
            )

    def _hand(self) -> Iterator[Revision]:
        if (card := self._card) and self.reason.endswith("'s hand"):
            facts = catalogue.facts(card["ref"])
            yield self.revision.given(self.number, *placing.in_hand(facts, self.player))

    def _resources(self) -> Iterator[Revision]:
        """One more each time, so that the least that will do is found."""
        if "cannot pay" in self.reason:
            card = self._card if self.move["kind"] == "play" else None
            cost = self.position.facts(card["ref"]).cost if card else 0
            count = max(self.position.resources[self.player] + 1, cost or 0)
            player, amount = f"Player {self.player}", f"{count} resource{'s' * (count > 1)}"
            stated = rf"{player} has \w+ resource"
            yield self._state(stated, f"{player} has {amount}", f"give {player} {amount}")

    def _readiness(self) -> Iterator[Revision]:
        if (card := self._card) and self.rule == "activate.not-exhausted" and card["exhausted"]:
            line = self.revision.sheet.editor_line(self.position.lines[card["id"], "exhausted"])
            title = catalogue.facts(card["ref"]).title
            deed = f"start with {self.script.names[card['id']]} ready"
            if shorter := names.unlisted(self.revision[line].words, title):
                yield self.revision.reworded(line, shorter, deed)
            else:
                yield self.revision.without(line, deed)

    def _color(self) -> Iterator[Revision]:
        if (card := self._card) and self.rule.startswith("play-restrictions."):
            color = catalogue.facts(card["ref"]).color
            if not (ref := _PLAIN_CHARACTERS.get(color)) or self._has_character(color):
                return
            ally, player = catalogue.facts(ref), f"Player {self.player}"
            deed = f"give {player} a {color.title()} character"
            joined = self.revision.given(self.number, f"{player} has {ally}", deed)
            if card["type"] == "upgrade":
                joined = joined.reworded(self.number + 1, self._played_on(card, ally.title))
            yield joined

    def _has_character(self, color: str) -> bool:
        return any(
            (card["type"], card["zone"], card["controller"]) == ("character", "play", self.player)
            and catalogue.facts(card["ref"]).color == color
            for card in self.position.cards.values()
        )

    def _played_on(self, card: PositionCard, host: str) -> str:
        choices = "".join(self.step.partition(", choosing")[1:])
        return f"Player {self.player} plays {self.script.names[card['id']]} on {host}{choices}"

    def _hosts(self) -> Iterator[Revision]:
        is_unfit = re.search("must be played on|cannot be played on", self.reason)
        if (card := self._card) and (is_unfit or self.rule == "play-restrictions.color-character"):
            for host in placing.hosts(self.position, self.player, card["type"]):
                yield self.revision.reworded(self.number, self._played_on(card, host))

    def _choices(self) -> Iterator[Revision]:
        """Without its choices, a move asks for them, with the options that there are."""
        if self.reason.endswith("has no host"):
            for step in names.swapped(self.step, " on (?!.* on )", ", choosing "):
                yield self.revision.reworded(self.number, step)
        elif self.reply.get("cause") == "unused" or " choose " in self.reason:
            for pattern in (r",? choosing .*", r"(?<= die) on .*"):
                for step in names.swapped(self.step, pattern, ""):
                    yield self.revision.reworded(self.number, step)

    def _sides(self) -> Iterator[Revision]:
        """For a die that is in no pool, or that shows what cannot be resolved."""
        if not (self.rule.startswith(_DIE_RULES) or self.reason.endswith("'s pool")):
            return
        own = [die for die in self._dice if self.position.controller(die) == self.player]
        unrolled = [die for die in own if die["place"] != "pool"]
        for die in (unrolled or own)[:1]:
            name = self.script.names[die["id"]]
            stated = self.position.lines.get((die["id"], "place"))
            line = self.revision.sheet.editor_line(stated) if stated else None
            sides = list(dict.fromkeys(self.position.facts(die["ref"]).sides))
            for side in sides[-1:] if self.move["kind"] == "reroll" else sides:
                words, deed = f"{name} shows {side}", f"start with {name} on {side}"
                if not line:
                    yield self.revision.given(self.number, words, deed)
                elif not self.revision[line].is_touched:
                    yield self.revision.reworded(line, words, deed)
