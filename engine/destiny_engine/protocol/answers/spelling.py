"""A decider that follows written answers, and writes every decision out in full."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from destiny_engine.core.decisions import May, Order, Pick, Split, T
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.protocol.answers.atoms import atom
from destiny_engine.protocol.answers.decider import ScriptedDecider
from destiny_engine.protocol.answers.transcript import Transcript, name_of
from destiny_engine.protocol.answers.written import ForAbility, Written
from destiny_engine.protocol.messages import AbilitySource, Answer, ChooseAnswer, Share

_ALWAYS_ASKED = {("upkeep",), ("mulligan",)}


@dataclass(frozen=True)
class Spelt:
    answer: Answer
    origin: Written[Answer] | None
    """The written answer that it stands for. None if it went without saying."""


class MoveNotes:
    """What was written for one move, and what was decided in it."""

    def __init__(self, written: list[Written[Answer]]) -> None:
        self.written, self.transcript = written, Transcript()
        self.offered: set[tuple[str, str | None]] = set()
        """The sources that were asked a "may"."""
        self._origins: dict[int, Written[Answer]] = {}
        self._progress = list(map(_progress, written))

    def newly_used(self) -> list[Written[Answer]]:
        """The written answers that have been drawn on since this was last asked."""
        before, self._progress = self._progress, list(map(_progress, self.written))
        changes = zip(self.written, before, self._progress, strict=True)
        return [answer for answer, then, now in changes if then != now]

    @cached_property
    def left_over(self) -> list[Written[Answer]]:
        """Once the move has ended or stopped: those not used up, and one refused as it was used."""
        return self.newly_used() + [each for each in self.written if not each.is_used_up]

    def credit(self, moment: int, used: Sequence[Written[Answer]]) -> None:
        if used:
            self._origins[moment] = used[0]

    def spelt(self) -> list[Spelt]:
        return [
            Spelt(entry.answer, next(filter(None, map(self._origins.get, entry.moments)), None))
            for entry in self.transcript.entries()
        ]


class SpellingDecider(ScriptedDecider):
    def __init__(self) -> None:
        self.moves: dict[int, MoveNotes] = {}
        super().__init__()

    def begin(self, move: int, answers: list[Answer], attached: list[ChooseAnswer]) -> None:
        super().begin(move, answers, attached)
        self._notes = self.moves[move] = MoveNotes(self._answers)

    def may(self, question: May) -> bool:
        notes, asker = self._notes, question.asker
        if True not in question.allowed:
            return super().may(question)
        notes.offered.update((source, asker.keyword) for source in asker.source_ids)
        wanted = super().may(question)
        notes.credit(notes.transcript.note(asker, wanted), notes.newly_used())
        return wanted

    def pick(self, question: Pick[T]) -> list[T]:
        picked, notes = super().pick(question), self._notes
        if question.asker.source_ids:
            choice = list(map(atom, picked))
            is_choice = _is_choice(question, picked)
            moment = notes.transcript.note(
                question.asker, choice, "chosen" if is_choice else "passed over"
            )
            notes.credit(moment, notes.newly_used())
        return picked

    def split(self, question: Split) -> dict[Card, int]:
        shares = super().split(question)
        listed: list[Share] = [{"card": c.id, "amount": n} for c, n in shares.items() if n]
        if listed:
            self._note({"kind": "assign", "player": question.player.id, "shares": listed})
        return shares

    def order(self, question: Order) -> list[int]:
        order, groups, notes = super().order(question), question.groups, self._notes
        names = dict.fromkeys(name_of(groups[index], groups) for index in order)
        sources: list[AbilitySource] = [{"source": s, "keyword": k} for s, k in names]
        used = notes.newly_used()
        for number, (first, then) in enumerate(pairwise(sources)):
            player = question.player.id
            answer: Answer = {"kind": "order", "player": player, "first": first, "then": then}
            same = [each for each in used if each.written == answer]
            notes.credit(notes.transcript.other(answer), same or used[number:])
        return order

    def roll(self, die: Die) -> int:
        side = super().roll(die)
        self._note({"kind": "roll", "die": die.id, "side": side})
        return side

    def at_random(self, options: Sequence[T], count: int) -> list[T]:
        picked = super().at_random(options, count)
        if picked:
            answer: Answer = {"kind": "random", "picks": list(map(atom, picked))}
            self._note(answer, is_needed=len(picked) < len(options))
        return picked

    def shuffle(self, deck: Sequence[Card], owner: Player) -> list[Card]:
        order = super().shuffle(deck, owner)
        if order:
            self._note({"kind": "shuffle", "player": owner.id, "top": [card.id for card in order]})
        return order

    def seat(self, players: Sequence[Player]) -> list[Player]:
        seated = super().seat(players)
        self._note({"kind": "seat", "players": [player.id for player in seated]})
        return seated

    def _note(self, answer: Answer, *, is_needed: bool = True) -> None:
        used = self._notes.newly_used()
        moment = self._notes.transcript.other(answer, is_needed=is_needed or bool(used))
        self._notes.credit(moment, used)


def _is_choice(question: Pick[Any], picked: list[Any]) -> bool:
    """By the conventions of docs/scenarios.md, which an engine reads a list of choices by."""
    if question.asker.source_ids in _ALWAYS_ASKED:
        return True
    if not question.options or not question.most:
        return False
    if question.usual is None:
        return True
    # Such as the only die that "this die" can be, or no further dice for a focus.
    return bool(picked) and (picked != question.usual or len(question.options) > 1)


def _progress(answer: Written[Answer]) -> object:
    if isinstance(answer, ForAbility):
        return answer.taken, answer.owes_may, len(answer.choices)
    return answer.taken
