"""A scenario part-way through being read. Each sentence's handler adds to it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from destiny_engine.editions import Edition
from destiny_steps.faults import StepError
from destiny_steps.files.blocks import Phase
from destiny_steps.language import lookup
from destiny_steps.language.checks import LISTED, Check, Path, Test
from destiny_steps.language.displacements import Displacements
from destiny_steps.language.position import Position, Row
from destiny_steps.language.slots import AbilityName, Chosen, Name, Replacement

if TYPE_CHECKING:
    from destiny_engine.protocol import messages
    from destiny_engine.protocol.messages import (
        AbilitySource,
        Answer,
        Atom,
        CardFields,
        Choice,
        DieFields,
        ListedMove,
        PositionCard,
        PositionDie,
        Query,
        State,
    )
    from destiny_engine.terms import Zone

STATE: Query = {"type": "state"}
LISTING: Query = {"type": "moves"}


@dataclass
class Move:
    written: messages.Move
    """As its own step gives it, with no answers."""
    step: int
    answers: list[tuple[Answer, int]] = field(default_factory=list)
    """Each with its step."""

    def as_json(self) -> messages.Move:
        move = self.written.copy()
        move["answers"] = [answer for answer, _ in self.answers]
        return move


@dataclass
class Probe:
    """One request, and what is expected of the reply."""

    step: int
    query: Query
    moves: list[Move]
    checks: list[Check] = field(default_factory=list)
    expects_refusal: bool = False
    refused_answer: int | None = None
    """Which answer to the last move must be refused, if not the move itself."""

    @property
    def listed(self) -> list[ListedMove]:
        """The moves that its checks look for among the legal ones."""
        checks = (check for check in self.checks if (check.path, check.test) == (LISTED, "count"))
        return [check.value["where"] for check in checks]


class Draft:
    def __init__(self, edition: Edition) -> None:
        self.position = Position(edition)
        self.displacements = Displacements(self.position)
        self.moves: list[Move] = []
        self.probes: list[Probe] = []
        self.step = 0
        self.phase: Phase = "given"
        self.open_move: Move | None = None
        """The last move, until a `Then` closes it."""
        self.query = STATE
        """Where facts are checked: the table itself, or a player's view of it."""

    @property
    def given(self) -> bool:
        return self.phase == "given"

    def copies(self, name: Name) -> Sequence[Row]:
        return lookup.copies(self.position, name)

    def card_copies(self, name: Name) -> list[PositionCard]:
        return lookup.card_copies(self.position, name)

    def id_of(self, name: Name, mover: int | None = None) -> str:
        found = lookup.id_of(self.position, name, mover)
        if self.given:
            self.displacements.watch(found)
        return found

    def ids_of(self, names: list[Name], mover: int | None = None) -> list[str]:
        return [self.id_of(each, mover) for name in names for each in name.one_by_one(mover)]

    def card(self, name: Name) -> PositionCard:
        return self.position.cards[self.id_of(name)]

    def cards(self, names: list[Name], mover: int | None = None) -> list[PositionCard]:
        return [self.position.cards[each] for each in self.ids_of(names, mover)]

    def die(self, name: Name) -> PositionDie:
        return self.position.dice[self.id_of(name)]

    def dice(self, names: list[Name]) -> list[PositionDie]:
        return [self.position.dice[each] for each in self.ids_of(names)]

    def introduce(self, names: list[Name], owner: int | None, zone: Zone) -> list[PositionCard]:
        """Under `Given`, a title with its number is a new card. Any other name is looked up."""
        position, rows = self.position, []
        for name in names:
            facts = name.mention.facts
            if self.given and facts and not name.ordinal:
                player = name.player or owner or 1
                rows += [
                    position.add_card(facts, player, zone, name.dice) for _ in range(name.copies)
                ]
            else:
                rows += self.cards([name], owner)
        return rows

    def chosen(self, item: Chosen, mover: int | None = None) -> Atom:
        if isinstance(item, Replacement):
            return {"replacing": self.id_of(item.upgrade, mover)}
        if isinstance(item, Name):
            return {"die": self.id_of(item)} if item.is_die else {"card": self.id_of(item)}
        return item.copy()

    def choices(self, choices: list[list[Chosen]] | None) -> list[Choice]:
        return [[self.chosen(item) for item in choice] for choice in choices or ()]

    def ability(self, name: AbilityName, mover: int | None = None) -> AbilitySource:
        source = name.source
        if isinstance(source, Name):
            # A spare die has no card in the position, so its title names the die.
            is_spare = not self.copies(source)
            source = self.id_of(replace(source, is_die=True) if is_spare else source, mover)
        return {"source": source, "keyword": name.keyword}

    def game_fact(self, fields: State) -> None:
        """Like the two below, this sets the fields under `Given` and checks them under `Then`."""
        if self.given:
            self.position.table.update(fields)
        else:
            self._check(self.path(), fields)

    def card_fact(self, card: PositionCard, fields: CardFields, *, negated: bool = False) -> None:
        if self.given:
            self._note_given(card, fields, negated)
            card.update({**card, **fields})
        else:
            self._check(self.path("cards", card["id"]), fields, negated)

    def die_fact(self, die: PositionDie, fields: DieFields, *, negated: bool = False) -> None:
        if self.given:
            self._note_given(die, fields, negated)
            die.update({**die, **fields})
        else:
            self._check(self.path("dice", die["id"]), fields, negated)

    def _note_given(self, row: Row, fields: Mapping[str, object], negated: bool) -> None:
        if negated:
            raise StepError("Under Given, say where it is, and not where it is not.")
        for name in fields:
            self.position.lines[row["id"], name] = self.position.line

    def _check(self, path: Path, fields: Mapping[str, object], negated: bool = False) -> None:
        for name, value in fields.items():
            self.expect((*path, name), "is-not" if negated else "is", value)

    def path(self, *keys: str | int) -> Path:
        """To a part of the table, or of the view of it that is being checked."""
        return self.query["type"], *keys

    def expect(self, path: Path, test: Test, value: object, query: Query | None = None) -> None:
        self.probe(query or self.query).checks.append(Check(self.step, path, test, value))

    def probe(self, query: Query) -> Probe:
        last = self.probes[-1] if self.probes else None
        if not (
            last and last.query == query and last.moves == self.moves and not last.expects_refusal
        ):
            self.probes.append(Probe(self.step, query, self.moves[:]))
        return self.probes[-1]

    def close_move(self) -> None:
        if self.open_move:
            self.open_move = None
            self.probe(STATE)

    def expect_refusal(self, moves: list[Move], answer: int | None = None) -> None:
        self.probes.append(Probe(self.step, STATE, moves, [], True, answer))
