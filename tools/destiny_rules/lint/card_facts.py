"""Mistakes in a file of card facts, found before the catalogue trips over them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from destiny_engine import catalogue
from destiny_engine.data import BadData
from destiny_engine.data.yaml_files import BadYaml, parse
from destiny_rules.lint.card_rows import Problem, row_problems
from destiny_rules.rulebook.entries import as_typed
from destiny_steps.faults import Fault


def card_fact_faults(path: Path) -> list[Fault]:
    try:
        rows, tree = parse(path)
    except BadYaml as error:
        return [Fault(as_typed(path), error.line, f"Cannot read this: {error}.")]
    if rows is not None and not (isinstance(rows, list) and all(isinstance(r, dict) for r in rows)):
        return [Fault(as_typed(path), 1, "This must be a list of cards, each opening '- ref:'.")]
    if not (rows and tree):
        return []
    refs = [row.get("ref") for row in rows]
    return sorted(
        Fault(as_typed(path), line_of(node, place), problem)
        for index, (row, node) in enumerate(zip(rows, tree.value, strict=True))
        for place, problem in (*row_problems(row), *_clashes(row, path.stem, refs[:index], refs))
    )


def _clashes(
    row: dict[Any, Any], set_name: str, earlier: list[Any], refs: list[Any]
) -> Iterator[Problem]:
    """Between a row and the rest of its file."""
    backs = row.get("backs")
    for back in backs if isinstance(backs, list) else ():
        if catalogue.parse_ref(str(back)) == back and back not in refs and _is_missing(back):
            yield ("backs",), f"Add the facts of {back} too."
    ref = str(row.get("ref"))
    if catalogue.parse_ref(ref) != ref:
        return
    if ref in earlier:
        yield ("ref",), f"{ref} is in this file twice."
    elif (code := ref.split()[0].lower()) != set_name:
        yield ("ref",), f"{ref} belongs in {code}.yaml."
    elif ref[-1] in "BCD" and f"{ref[:-1]}A" not in refs:
        yield ("ref",), f"Add the facts of {ref[:-1]}A too."


def _is_missing(ref: str) -> bool:
    try:
        return not catalogue.find(ref)
    except BadData:
        # That file's own faults are told when it is checked.
        return False


def line_of(node: yaml.Node, place: Sequence[str | int]) -> int:
    """That of the deepest part of `place` that the file has."""
    start = node
    for step in place:
        if isinstance(node, yaml.MappingNode):
            fields = {key.value: (key, value) for key, value in node.value}
            start, node = fields.get(str(step), (start, node))
        elif isinstance(step, int) and isinstance(node, yaml.SequenceNode):
            start = node = node.value[step]
    return start.start_mark.line + 1
