"""Mistakes in a file of card facts, found before the catalogue trips over them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import MISSING, fields
from pathlib import Path
from typing import Any

import yaml

from destiny_engine import catalogue, facts
from destiny_engine.data import LOADER
from destiny_engine.facts import Facts, Side
from destiny_rules.rulebook.entries import as_typed
from destiny_steps.faults import Fault, suggestion
from destiny_steps.files.reader import FILL_IN

_REQUIRED = [each.name for each in fields(Facts) if each.default is each.default_factory is MISSING]

Test = Callable[[Any], str | None]
"""Says what is wrong with a value, if anything."""


def _of_type(kind: type, wanted: str) -> Test:
    return lambda value: None if type(value) is kind else f"must be {wanted}"


def _one_of(words: Sequence[str]) -> Test:
    def test(value: Any) -> str | None:
        hint = suggestion(str(value), words) or f" It is one of: {', '.join(words)}."
        return f"cannot be '{value}'.{hint}"

    return lambda value: None if value in words else test(value)


def _list_of(test: Test) -> Test:
    return lambda value: (
        next(filter(None, map(test, value)), None)
        if isinstance(value, list)
        else "must be a list in [brackets]"
    )


def _ref(value: Any) -> str | None:
    is_ref = isinstance(value, str) and catalogue.parse_ref(value) == value
    return None if is_ref else f"cannot be '{value}'. Write a set and number such as 'SoR 12'."


def _sides(value: Any) -> str | None:
    if not isinstance(value, list) or len(value) != 6:
        return "must list all six sides"
    for side in value:
        if not isinstance(side, str):
            return f'must have a side with no symbol in quotes, as in "+{side}"'
        try:
            Side.parse(side)
        except ValueError:
            return f"cannot hold '{side}', which is not a side of a die"
    return None


_TEXT = _of_type(str, "text. Put it in quotes")
_NUMBER = _of_type(int, "a whole number")
_SWITCH = _of_type(bool, "true or false")
_TESTS: dict[str, Test] = {
    "ref": _ref,
    "title": _TEXT,
    "subtitle": _TEXT,
    "type": _one_of(facts.CARD_TYPES),
    "affiliation": _one_of(facts.AFFILIATIONS),
    "color": _one_of(facts.COLORS),
    "rarity": _one_of(facts.RARITIES),
    "unique": _SWITCH,
    "textless": _SWITCH,
    "subtypes": _list_of(_one_of(facts.SUBTYPES)),
    "cost": _NUMBER,
    "health": _NUMBER,
    "points": _list_of(_NUMBER),
    "sides": _sides,
    "backs": _list_of(_ref),
    "parallel_die": _ref,
    "reprint_of": _ref,
}


def card_fact_faults(path: Path) -> list[Fault]:
    try:
        text = path.read_bytes()
        rows, tree = yaml.load(text, LOADER), yaml.compose(text, LOADER)
    except (OSError, ValueError, yaml.YAMLError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or error
        return [Fault(as_typed(path), mark.line + 1 if mark else 1, f"Cannot read this: {cause}.")]
    if rows is not None and not (isinstance(rows, list) and all(isinstance(r, dict) for r in rows)):
        return [Fault(as_typed(path), 1, "This must be a list of cards, each opening '- ref:'.")]
    if not (rows and tree):
        return []
    refs = [row.get("ref") for row in rows]
    faults = []
    for index, (row, node) in enumerate(zip(rows, tree.value, strict=True)):
        lines = {key.value: key.start_mark.line + 1 for key, _ in node.value}
        for field, problem in _problems(row, path.stem, refs[:index], refs):
            line = lines.get(field, node.start_mark.line + 1)
            faults.append(Fault(as_typed(path), line, problem))
    return faults


def _problems(
    row: dict[Any, Any], set_name: str, earlier: list[Any], refs: list[Any]
) -> Iterator[tuple[str, str]]:
    """Each with the field that it is in."""
    for field, value in row.items():
        if field not in _TESTS:
            yield field, f"Unknown field '{field}'.{suggestion(str(field), _TESTS)}"
        elif FILL_IN in str(value):
            yield field, f"Fill in '{field}', or drop the line if the card has none."
        elif problem := _TESTS[field](value):
            yield field, f"'{field}' {problem}" + "." * (problem[-1] not in ".?")
        elif field == "backs" and (
            absent := [each for each in value if each not in refs and not catalogue.find(each)]
        ):
            yield field, f"Add the facts of {absent[0]} too."
    needed = [*_REQUIRED, *["health"] * (row.get("type") == "character")]
    yield from (("ref", f"This card needs '{field}'.") for field in needed if field not in row)
    ref = row.get("ref")
    if _ref(ref):
        return
    if ref in earlier:
        yield "ref", f"{ref} is in this file twice."
    elif (code := str(ref).split()[0].lower()) != set_name:
        yield "ref", f"{ref} belongs in {code}.yaml."
    elif str(ref)[-1] in "BCD" and f"{str(ref)[:-1]}A" not in refs:
        yield "ref", f"Add the facts of {str(ref)[:-1]}A too."
