"""Which card or die of a position a name means."""

from collections.abc import Callable

from destiny_engine import catalogue
from destiny_engine.protocol import Json
from destiny_steps.faults import Ambiguous, NotInPosition, StepError
from destiny_steps.language.position import DEFAULT_CHARACTER, DEFAULTS, Position, title
from destiny_steps.language.slots import Name
from destiny_steps.language.titles import title_key

_MOST_OFFERED = 6


def copies(position: Position, name: Name) -> list[Json]:
    """All that have the name's title, or its number if it gives one."""
    facts, key = name.mention.facts, name.mention.key

    def fits(ref: str | None) -> bool:
        if facts or not ref:
            return bool(facts and facts.ref == ref)
        return title_key(catalogue.facts(ref).title) == key

    if name.is_die:
        return [die for die in position.dice.values() if fits(die["ref"])]
    cards = position.cards.values()
    return [card for card in cards if fits(card["ref"]) or fits(card["other_face"])]


def find(position: Position, name: Name, mover: int | None = None) -> Json:
    """With several copies, the mover's own is preferred, and then one that a step introduced."""
    everyones = copies(position, name) or _default_character(position, name)
    if not everyones:
        raise _absent(position, name)
    quoted = f"'the {title(everyones[0])} die'" if name.is_die else f"'{title(everyones[0])}'"
    rows = _narrowed(position, name, everyones)
    if not rows:
        raise NotInPosition(f"The position has no such copy of {quoted}.")
    preferences: list[Callable[[Json], object]] = [
        lambda row: position.controller(row) == mover,
        lambda row: (row["card"] if name.is_die else row["id"]) not in (*position.unnamed, None),
    ]
    for preferred in preferences:
        rows = [row for row in rows if preferred(row)] or rows
    are_alike = all(r["id"] in position.unnamed and r["owner"] == rows[0]["owner"] for r in rows)
    if len(rows) > 1 and not are_alike:
        raise Ambiguous(f"{quoted} is ambiguous here. {_ways_to_tell(position, rows)}")
    if name.dice > 1 and not name.is_die and rows[0]["bought_dice"] != name.dice:
        raise StepError(
            f"{quoted} was not introduced with {name.dice} dice. Give the title alone, "
            f"or check it with '{title(rows[0])} has {name.dice} dice'."
        )
    return rows[0]


def _narrowed(position: Position, name: Name, rows: list[Json]) -> list[Json]:
    if name.player is not None:
        owned = [row for row in rows if row["owner"] == name.player]
        rows = owned or [row for row in rows if position.controller(row) == name.player]
    return rows[name.ordinal - 1 : name.ordinal] if name.ordinal else rows


def _default_character(position: Position, name: Name) -> list[Json]:
    """A `Given` can name the default character, once it is clear whose that is."""
    players = [p for p in position.players if name.player in (None, p) and position.lacks_team(p)]
    is_meant = name.mention.key == title_key(catalogue.facts(DEFAULT_CHARACTER).title)
    if is_meant and len(players) == 1:
        position.add_default(DEFAULT_CHARACTER, players[0], "play")
    return copies(position, name)


def _absent(position: Position, name: Name) -> StepError:
    faces = map(catalogue.facts, (*position.refs(), *DEFAULTS))
    titled = (face for face in faces if title_key(face.title) == name.mention.key)
    facts = name.mention.facts or next(titled, None)
    if facts and name.is_die and not facts.sides:
        return StepError(f"{facts.title} has no die.")
    return NotInPosition(
        f"{facts or 'That card'} is not in the position yet. Introduce it with its number in an "
        "earlier Given step, such as 'Player 1 has ...' or 'Player 1 holds ...'."
    )


def _ways_to_tell(position: Position, rows: list[Json]) -> str:
    differ = len({row["ref"] for row in rows}) > 1
    names = " or ".join(
        f"'{position.display_name(row)}'" + f" for {row['ref']}" * differ
        for row in rows[:_MOST_OFFERED]
    )
    first, last = (position.lines.get((row["id"], "ref")) for row in (rows[0], rows[-1]))
    if differ or first == last or rows[0]["owner"] != rows[-1]["owner"]:
        return f"Write {names}."
    return f"Write {names}. If there is only one, leave out its number at line {last}."
