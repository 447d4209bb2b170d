"""Checking JSON against a schema.

A general validator takes longer over a request than the engine takes to play it, so the few
keywords that our schemas use are compiled to closures. A test holds the two to the same verdicts.
"""

import json
from collections.abc import Callable
from typing import Any

from destiny_engine.protocol import Json

Shape = Callable[[Any], None]
_TYPES: dict[str, type] = {
    "object": dict,
    "array": list,
    "string": str,
    "integer": int,
    "boolean": bool,
    "null": type(None),
}
_BOUNDS = {
    int: ("minimum", "maximum"),
    list: ("minItems", "maxItems"),
    dict: ("minProperties", "maxProperties"),
}
_KEYWORDS = {
    *("$schema", "$defs", "$ref", "title", "description", "oneOf", "enum", "const", "type"),
    *("required", "properties", "additionalProperties", "items"),
    *(keyword for pair in _BOUNDS.values() for keyword in pair),
}


class Misfit(ValueError):
    """A value that its schema does not allow, and where it stands."""

    def __init__(self, problem: str, *path: str | int) -> None:
        self.problem, self.path = problem, list(path)

    def __str__(self) -> str:
        return f"/{'/'.join(map(str, self.path))} {self.problem}"


def compile_shape(schema: Json, definitions: Json) -> Shape:
    """A function that raises Misfit unless its argument fits."""
    if unknown := schema.keys() - _KEYWORDS:
        raise NotImplementedError(f"schema keywords {sorted(unknown)}")
    if "$ref" in schema:
        return compile_shape(_target(schema, definitions), definitions)
    if "oneOf" in schema:
        return _union([_target(each, definitions) for each in schema["oneOf"]], definitions)
    if "enum" in schema or "const" in schema:
        return _one_of(schema.get("enum") or [schema["const"]])
    return _typed(schema, definitions)


def _target(reference: Json, definitions: Json) -> Json:
    found: Json = definitions[reference["$ref"].rpartition("/")[2]]
    return found


def _shown(value: Any) -> str:
    kinds: dict[type, str] = {dict: "an object", list: "an array"}
    return kinds.get(type(value)) or json.dumps(value)[:60]


def _one_of(allowed: list[Any]) -> Shape:
    kinds = set(map(type, allowed))

    def check(value: Any) -> None:
        if type(value) not in kinds or value not in allowed:
            raise Misfit(f"is {_shown(value)}, not {' or '.join(map(json.dumps, allowed))}")

    return check


def _union(branches: list[Json], definitions: Json) -> Shape:
    """Objects that are told apart by their first property."""
    key = branches[0]["required"][0]
    shapes = {b["properties"][key]["const"]: compile_shape(b, definitions) for b in branches}
    tag = {"type": "object", "required": [key], "properties": {key: {"enum": list(shapes)}}}
    has_tag = compile_shape(tag, definitions)

    def check(value: Any) -> None:
        has_tag(value)
        shapes[value[key]](value)

    return check


def _typed(schema: Json, definitions: Json) -> Shape:
    names = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    kinds, main = {_TYPES[name] for name in names}, _TYPES[names[0]]
    least, most = map(schema.get, _BOUNDS.get(main, ("", "")))
    contents = {"object": _fields, "array": _items}.get(names[0])
    inner = contents(schema, definitions) if contents else None
    bounded = least is not None or most is not None
    verb = "is" if main is int else "has a size of"

    def check(value: Any) -> None:
        if type(value) not in kinds:
            raise Misfit(f"is {_shown(value)}, not of type {' or '.join(names)}")
        if bounded and value is not None:
            size = value if main is int else len(value)
            if least is not None and size < least:
                raise Misfit(f"{verb} {size}, less than {least}")
            if most is not None and size > most:
                raise Misfit(f"{verb} {size}, more than {most}")
        if inner and value is not None:
            inner(value)

    return check


def _items(schema: Json, definitions: Json) -> Shape:
    shape = compile_shape(schema["items"], definitions)

    def check(items: list[Any]) -> None:
        for index, item in enumerate(items):
            try:
                shape(item)
            except Misfit as misfit:
                misfit.path.insert(0, index)
                raise

    return check


def _refuse(_: Any) -> None:
    raise Misfit("is not a known field")


def _fields(schema: Json, definitions: Json) -> Shape:
    required = set(schema.get("required", ()))
    shapes = {k: compile_shape(v, definitions) for k, v in schema.get("properties", {}).items()}
    rest = schema.get("additionalProperties")
    other = None if rest is None else compile_shape(rest, definitions) if rest else _refuse

    def check(record: Json) -> None:
        for key, value in record.items():
            if shape := shapes.get(key, other):
                try:
                    shape(value)
                except Misfit as misfit:
                    misfit.path.insert(0, key)
                    raise
        if not record.keys() >= required:
            raise Misfit(f"lacks {', '.join(map(json.dumps, sorted(required - record.keys())))}")

    return check
