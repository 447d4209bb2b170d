"""A scenario part-way through being read. Each sentence's handler adds to it."""

from dataclasses import dataclass, field, replace
from typing import Any

from destiny_engine.protocol import Json
from destiny_steps.faults import StepError
from destiny_steps.files.blocks import Phase
from destiny_steps.language import lookup
from destiny_steps.language.checks import Check
from destiny_steps.language.position import Position
from destiny_steps.language.slots import AbilityName, Chosen, Name, Replacement

STATE: Json = {"type": "state"}


@dataclass
class Move:
    written: Json
    step: int
    answers: list[tuple[Json, int]] = field(default_factory=list)
    """Each with its step."""

    def as_json(self) -> Json:
        return self.written | {"answers": [answer for answer, _ in self.answers]}


@dataclass
class Probe:
    """One request, and what is expected of the reply."""

    step: int
    query: Json
    moves: list[Move]
    checks: list[Check] = field(default_factory=list)
    expects_refusal: bool = False
    refused_answer: int | None = None
    """Which answer to the last move must be refused, if not the move itself."""


class Draft:
    def __init__(self) -> None:
        self.position = Position()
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

    def copies(self, name: Name) -> list[Json]:
        return lookup.copies(self.position, name)

    def find(self, name: Name, mover: int | None = None) -> Json:
        return lookup.find(self.position, name, mover)

    def find_all(self, names: list[Name], mover: int | None = None) -> list[Json]:
        return [self.find(each, mover) for name in names for each in name.one_by_one(mover)]

    def id_of(self, name: Name, mover: int | None = None) -> str:
        return str(self.find(name, mover)["id"])

    def ids_of(self, names: list[Name], mover: int | None = None) -> list[str]:
        return [row["id"] for row in self.find_all(names, mover)]

    def introduce(self, names: list[Name], owner: int | None, zone: str) -> list[Json]:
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
                rows += self.find_all([name], owner)
        return rows

    def chosen(self, item: Chosen, mover: int | None = None) -> Json:
        if isinstance(item, Replacement):
            return {"replacing": self.id_of(item.upgrade, mover)}
        if isinstance(item, Name):
            return {"die" if item.is_die else "card": self.id_of(item)}
        return item

    def choices(self, choices: list[list[Chosen]] | None) -> list[list[Json]]:
        return [[self.chosen(item) for item in choice] for choice in choices or ()]

    def ability(self, name: AbilityName, mover: int | None = None) -> Json:
        source = name.source
        if isinstance(source, Name):
            # A spare die has no card in the position, so its title names the die.
            is_spare = not self.copies(source)
            source = self.id_of(replace(source, is_die=True) if is_spare else source, mover)
        return {"source": source, "keyword": name.keyword}

    def fact(self, row: Json | None, field: str, value: Any, *, negated: bool = False) -> None:
        """Set or check one field of a player, card or die, or with no row of the table."""
        if not self.given:
            self.expect(self.path(row, field), "is-not" if negated else "is", value)
        elif negated and not isinstance(value, bool):
            raise StepError("Under Given, say where it is, and not where it is not.")
        elif row is None:
            self.position.table[field] = value
        else:
            row[field] = not value if negated else value
            self.position.lines[row["id"], field] = self.position.line

    def path(self, row: Json | None, field: str) -> tuple[str | int, ...]:
        if row is None:
            return self.query["type"], field
        kind = "cards" if "zone" in row else "dice" if "place" in row else "players"
        return self.query["type"], kind, row["id"], field

    def expect(
        self, path: tuple[str | int, ...], test: str, value: Any, query: Json | None = None
    ) -> None:
        self.probe(query or self.query).checks.append(Check(self.step, path, test, value))

    def probe(self, query: Json) -> Probe:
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
