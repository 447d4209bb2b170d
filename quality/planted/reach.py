"""Which cases can a fault in the reference engine affect?

A case plays the same with the fault as without, until it comes to the first statement that the
fault changes. So one run of the book, with a marker ahead of each such statement, tells for all.
That would not hold for a fault in a function whose result is kept from one game to the next.
"""

import ast
import builtins
from collections.abc import Sequence

from destiny_steps.cases.scripts import Case
from destiny_steps.verdicts.judge import run
from quality.planted.faults import Fault
from quality.substitution import engine_with

_Block = list[ast.stmt]
_MARKER = "reached_planted_fault"


def reaching(faults: Sequence[Fault], cases: Sequence[Case]) -> dict[str, list[int]]:
    """By each fault's name, the indices of its cases. Give this a process of its own."""
    trees = {fault.path: ast.parse(fault.path.read_text("utf-8")) for fault in faults}
    places = {
        fault.name: _first_change(trees[fault.path].body, ast.parse(fault.source()).body, False)
        for fault in faults
    }
    marked = {name: place for name, place in places.items() if place}
    for name, (block, index) in sorted(marked.items(), key=lambda each: -each[1][1]):
        block.insert(index, ast.parse(f"{_MARKER}({name!r})").body[0])
    reached: set[str] = set()
    setattr(builtins, _MARKER, reached.add)
    engine = engine_with(trees)
    found: dict[str, list[int]] = {name: [] for name in places}
    for index, case in enumerate(cases):
        if run(case, engine).failed:
            raise ValueError(f"{case.id} fails with no fault planted")
        for name in reached | (places.keys() - marked.keys()):
            found[name].append(index)
        reached.clear()
    return found


def _first_change(old: _Block, new: _Block, in_function: bool) -> tuple[_Block, int] | None:
    """The innermost block that holds the whole change, and where in it. None if run on import."""
    before, after = list(map(ast.dump, old)), list(map(ast.dump, new))
    shared = min(len(old), len(new))
    index = next((n for n in range(shared) if before[n] != after[n]), shared)
    if index < shared and before[index + 1 :] == after[index + 1 :]:
        was, now = old[index], new[index]
        if type(was) is type(now):
            changed = [f for f in was._fields if _dump(getattr(was, f)) != _dump(getattr(now, f))]
            if changed in (["body"], ["orelse"]):
                inner = in_function or isinstance(was, ast.FunctionDef)
                return _first_change(getattr(was, changed[0]), getattr(now, changed[0]), inner)
    return (old, index) if in_function else None


def _dump(field: object) -> object:
    if isinstance(field, list):
        return list(map(_dump, field))
    return ast.dump(field) if isinstance(field, ast.AST) else field
