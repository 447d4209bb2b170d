"""Which card or die of a position a name means."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from destiny_engine import catalogue
from destiny_engine.facts import Facts
from destiny_steps.faults import Ambiguous, NotInPosition, StepError
from destiny_steps.language.position import DEFAULT_CHARACTER, DEFAULTS, Position, Row, title
from destiny_steps.language.slots import Name
from destiny_steps.language.titles import by_title, numberings
from destiny_steps.remedies import Bring, Number, Promote, Remedy, Rename, Swap

if TYPE_CHECKING:
    from destiny_engine.protocol.messages import PositionCard

_MOST_OFFERED = 6


def _fits(name: Name, ref: str) -> bool:
    if facts := name.mention.facts:
        return facts.ref == ref
    return catalogue.facts(ref).title_key == name.mention.key


def card_copies(position: Position, name: Name) -> list[PositionCard]:
    return [
        card
        for card in position.cards.values()
        if _fits(name, card["ref"]) or (card["other_face"] and _fits(name, card["other_face"]))
    ]


def copies(position: Position, name: Name) -> Sequence[Row]:
    """All that have the name's title, or its number if it gives one."""
    if name.is_die:
        return [die for die in position.dice.values() if _fits(name, die["ref"])]
    return card_copies(position, name)


def id_of(position: Position, name: Name, mover: int | None = None) -> str:
    """With several copies, the mover's own is preferred, and then one that a step introduced."""
    everyones = copies(position, name) or _default_character(position, name)
    if not everyones:
        raise _absent(position, name)
    quoted = f"'the {title(everyones[0])} die'" if name.is_die else f"'{title(everyones[0])}'"
    rows = _narrowed(position, name, everyones)
    if not rows:
        card = catalogue.facts(everyones[0]["ref"])
        further = Promote(card) if name.is_die and name.ordinal else Bring(card, name.player)
        remedies = [*_renamings(position, name, everyones), further]
        raise NotInPosition(f"The position has no such copy of {quoted}.", *remedies)
    preferences: list[Callable[[Row], object]] = [
        lambda row: position.controller(row) == mover,
        lambda row: (card := position.card_of(row)) and card["id"] not in position.unnamed,
    ]
    for preferred in preferences:
        rows = [row for row in rows if preferred(row)] or rows
    are_alike = all(r["id"] in position.unnamed and r["owner"] == rows[0]["owner"] for r in rows)
    if len(rows) > 1 and not are_alike:
        message = f"{quoted} is ambiguous here. {_ways_to_tell(position, rows)}"
        raise Ambiguous(message, *_renamings(position, name, rows))
    found = rows[0]["id"]
    if name.dice > 1 and not name.is_die and position.cards[found]["bought_dice"] != name.dice:
        raise StepError(
            f"{quoted} was not introduced with {name.dice} dice. Give the title alone, "
            f"or check it with '{title(rows[0])} has {name.dice} dice'.",
            *_elite_remedies(catalogue.facts(rows[0]["ref"])),
        )
    return found


def _narrowed(position: Position, name: Name, rows: Sequence[Row]) -> Sequence[Row]:
    if name.player is not None:
        owned = [row for row in rows if row["owner"] == name.player]
        rows = owned or [row for row in rows if position.controller(row) == name.player]
    return rows[name.ordinal - 1 : name.ordinal] if name.ordinal else rows


def _default_character(position: Position, name: Name) -> Sequence[Row]:
    """A `Given` can name the default character, once it is clear whose that is."""
    players = [p for p in position.players if name.player in (None, p) and position.lacks_team(p)]
    is_meant = name.mention.key == catalogue.facts(DEFAULT_CHARACTER).title_key
    if is_meant and len(players) == 1:
        position.add_default(DEFAULT_CHARACTER, players[0], "play")
    return copies(position, name)


def _absent(position: Position, name: Name) -> StepError:
    faces = map(catalogue.facts, (*position.refs(), *DEFAULTS))
    titled = (face for face in faces if face.title_key == name.mention.key)
    facts = name.mention.facts or next(titled, None)
    if facts and name.is_die and not facts.sides:
        return StepError(f"{facts.title} has no die.")
    printings = by_title().get(name.mention.key, []) if not facts else []
    called = facts or (printings[0].title if printings else "That card")
    return NotInPosition(
        f"{called} is not in the position yet. Say where it is, with its number, in an earlier "
        "Given step.",
        *([Bring(facts, name.player)] if facts else numberings(name.mention.key)),
    )


def _elite_remedies(card: Facts) -> list[Remedy]:
    return [Number(card), Promote(card), Swap(r"\b(?:elite|three-dice) ", "")]


def _renamings(position: Position, name: Name, rows: Sequence[Row]) -> list[Rename]:
    return [Rename(title(row), position.display_name(row), name.is_die) for row in rows]


def _ways_to_tell(position: Position, rows: Sequence[Row]) -> str:
    differ = len({row["ref"] for row in rows}) > 1
    names = " or ".join(
        f"'{position.display_name(row)}'" + f" for {row['ref']}" * differ
        for row in rows[:_MOST_OFFERED]
    )
    first, last = (position.lines.get((row["id"], "ref")) for row in (rows[0], rows[-1]))
    if differ or first == last or rows[0]["owner"] != rows[-1]["owner"]:
        return f"Write {names}."
    return f"Write {names}. If there is only one, leave out its number at line {last}."
