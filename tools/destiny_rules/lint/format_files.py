"""Mistakes in the file of a format."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, ValidationError
from pydantic_core import ErrorDetails

from destiny_engine import catalogue
from destiny_engine.data.yaml_files import BadYaml, parse
from destiny_rules.lint.card_facts import line_of
from destiny_rules.lint.card_rows import Problem
from destiny_rules.rulebook.entries import as_typed
from destiny_steps.faults import Fault, suggestion


def _set_code(code: str) -> str:
    if code not in catalogue.sets():
        raise ValueError(f"No set has the code '{code}'.{suggestion(code, catalogue.sets())}")
    return code


def _first_printing(ref: str) -> str:
    card = catalogue.find(catalogue.parse_ref(ref) or "")
    if not card:
        raise ValueError(f"No card has the number '{ref}'.")
    if card.original != ref:
        raise ValueError(f"Write {card.original}, the first printing of {card.title}.")
    return ref


_Card = Annotated[str, AfterValidator(_first_printing)]


class _File(BaseModel, strict=True, extra="forbid"):
    """A default only marks its field as optional."""

    title: str
    order: int
    keeper: str
    checked: Annotated[str, Field(pattern=r"^\d{4}-(0[1-9]|1[0-2])$")]
    sets: list[Annotated[str, AfterValidator(_set_code)]]
    database_code: str = ""
    kinds: list[str] = []
    banned: list[_Card] = []
    restricted: list[_Card] = []
    pairs: list[Annotated[list[_Card], Field(min_length=2, max_length=2)]] = []
    points: dict[_Card, list[int]] = {}


_EXAMPLES = {
    "checked": '"2026-07"',
    "sets": "[AW, SoR]",
    "kinds": "[Infinite]",
    "banned": "[AW 155]",
    "restricted": "[AW 110, AW 129]",
    "pairs": "[[AW 28, AW 46]]",
    "points": "{AW 35: [14, 18]}",
    "order": "6",
}


def format_file_faults(path: Path) -> list[Fault]:
    try:
        fields, tree = parse(path)
    except BadYaml as error:
        return [Fault(as_typed(path), error.line, f"Cannot read this: {error}.")]
    if not (tree and isinstance(fields, dict)):
        return [Fault(as_typed(path), 1, "This must be a format's fields, opening with 'title:'.")]
    problems = _problems(fields)
    return sorted(Fault(as_typed(path), line_of(tree, place), text) for place, text in problems)


def _problems(fields: dict[object, object]) -> Iterator[Problem]:
    try:
        points = _File.model_validate(fields).points
    except ValidationError as misfit:
        yield from ((error["loc"], _message(error)) for error in misfit.errors())
        return
    for ref, values in points.items():
        card = catalogue.facts(ref)
        if len(values) != len(card.points):
            count = len(card.points)
            yield ("points", ref), f"{card} has {count} point value{'s' * (count != 1)}."


def _message(error: ErrorDetails) -> str:
    field = str(error["loc"][0])
    match error["type"]:
        case "missing":
            return f"A format needs '{field}'."
        case "extra_forbidden" | "invalid_key":
            return f"Unknown field '{field}'.{suggestion(field, _File.model_fields)}"
        case "value_error":
            return str(error["ctx"]["error"])
    return f"Write '{field}' like this: {_EXAMPLES.get(field, 'some text')}"
