"""What one card's row may hold, and how a mistake in it is told."""

from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ValidationError, model_validator
from pydantic_core import ErrorDetails

from destiny_engine import catalogue, facts
from destiny_engine.editions import editions
from destiny_steps.faults import suggestion
from destiny_steps.files.reader import FILL_IN

Problem = tuple[Sequence[str | int], str]
"""The keys and indexes that lead to a mistake, and its message."""


def _not_among(words: Collection[str], value: object) -> str:
    hint = suggestion(str(value), words) or f" It is one of: {', '.join(words)}."
    return f"cannot be '{value}'.{hint}"


def _edition(value: object) -> object:
    if str(value) not in editions():
        raise ValueError(_not_among(editions(), value))
    return value


def _ref(value: object) -> object:
    if not isinstance(value, str) or catalogue.parse_ref(value) != value:
        raise ValueError(f"cannot be '{value}'. Write a set and number such as 'SoR 12'.")
    return value


def _sides(value: object) -> object:
    if not isinstance(value, list) or len(value) != 6:
        raise ValueError("must list all six sides.")
    for side in value:
        if not isinstance(side, str):
            raise ValueError(f'must have a side with no symbol in quotes, as in "+{side}".')
        try:
            facts.Side.parse(side)
        except ValueError:
            raise ValueError(f"cannot hold '{side}', which is not a side of a die.") from None
    return value


_Ref = Annotated[str, BeforeValidator(_ref)]
_Edition = Annotated[str, BeforeValidator(_edition)]
_Cost = Annotated[int, BeforeValidator(lambda value: 0 if value == "X" else value)]
_Sides = Annotated[list[str], BeforeValidator(_sides)]


class _Changeable(BaseModel, strict=True, extra="forbid"):
    """The optional facts that a row and its `formerly` write alike."""

    unique: bool = False
    subtypes: list[facts.Subtype] = []
    points: list[int] = []
    sides: _Sides = []


class _Former(_Changeable):
    """What was so up to and including an edition."""

    until: _Edition
    affiliation: facts.Affiliation = "neutral"
    color: facts.Color = "gray"
    subtitle: str | None = None
    cost: int | None = None
    health: int | None = None

    @model_validator(mode="after")
    def _gives_a_fact(self) -> Self:
        if self.model_fields_set == {"until"}:
            raise ValueError("must give a fact beside 'until'.")
        return self


def _in_order(formerly: list[_Former]) -> list[_Former]:
    names = [each.until for each in formerly]
    if names != [name for name in editions() if name in names]:
        raise ValueError("must name its editions oldest first, and none twice.")
    return formerly


class Row(_Changeable):
    """A default only marks its field as optional. The catalogue builds the card."""

    ref: _Ref
    title: str
    type: facts.CardType
    affiliation: facts.Affiliation
    color: facts.Color
    rarity: facts.Rarity
    subtitle: str = ""
    cost: _Cost = 0
    health: int = 0
    backs: list[_Ref] = []
    parallel_die: _Ref = ""
    reprint_of: _Ref = ""
    textless: bool = False
    unlisted_erratum: bool = False
    formerly: Annotated[list[_Former], AfterValidator(_in_order)] = []


_WORDS: dict[str, Collection[str]] = {
    "type": facts.CARD_TYPES,
    "affiliation": facts.AFFILIATIONS,
    "color": facts.COLORS,
    "rarity": facts.RARITIES,
    "subtypes": facts.SUBTYPES,
}
_WANTED = {
    "string_type": "text. Put it in quotes",
    "int_type": "a whole number",
    "bool_type": "true or false",
    "list_type": "a list in [brackets]",
    "model_type": "a list of mappings, each opening '- until:'",
}


def row_problems(row: dict[Any, Any]) -> Iterator[Problem]:
    unfilled = [field for field, value in row.items() if FILL_IN in str(value)]
    for field in unfilled:
        yield (field,), f"Fill in '{field}', or drop the line if the card has none."
    if row.get("type") == "character" and "health" not in row:
        yield ("ref",), "This card needs 'health'."
    try:
        Row.model_validate(row)
    except ValidationError as misfit:
        errors = (error for error in misfit.errors() if error["loc"][0] not in unfilled)
        yield from ((error["loc"], _message(error)) for error in errors)


def _message(error: ErrorDetails) -> str:
    kind, value, place = error["type"], error["input"], error["loc"]
    field = next((step for step in reversed(place) if isinstance(step, str)), place[0])
    in_formerly = len(place) > 1
    match kind:
        case "missing":
            return f"""{"'formerly'" if in_formerly else "This card"} needs '{field}'."""
        case "extra_forbidden" | "invalid_key":
            known = (_Former if in_formerly else Row).model_fields
            return f"Unknown field '{place[-1]}'.{suggestion(str(place[-1]), known)}"
        case "literal_error":
            return f"'{field}' {_not_among(_WORDS[str(field)], value)}"
        case "int_type" if place == ("cost",):
            return "'cost' must be a whole number, or X."
        case "value_error":
            return f"'{field}' {error['ctx']['error']}"
    return f"'{field}' must be {_WANTED.get(kind, 'written as for other cards')}."
