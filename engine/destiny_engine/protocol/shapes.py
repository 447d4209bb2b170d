"""Checking JSON against a schema."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING

from jsonschema_rs import Draft202012Validator, ValidationError

if TYPE_CHECKING:
    from destiny_engine.protocol.schema import Schema

Shape = Callable[[object], None]
_VALUE = "<value>"
"""Stands in a message for the value at fault, which may be megabytes long."""


def compile_shape(schema: "Schema") -> Shape:
    """A function that raises ValueError, saying where and why, unless its argument fits."""
    definitions = schema["$defs"]
    tagged = {n: _by_tag(each, definitions) for n, each in definitions.items() if "oneOf" in each}
    whole = schema | {"$defs": definitions | tagged}
    validator = Draft202012Validator(whole, mask=_VALUE, offline=True)

    def check(value: object) -> None:
        try:
            validator.validate(value)
        except ValidationError as error:
            path = "/".join(map(str, error.instance_path))
            problem = error.message
            if error.kind.name == "const":
                problem += f", not {_VALUE}"
            found = json.dumps(error.instance)[:60]
            raise ValueError(f"/{path}: {problem.replace(_VALUE, found)}") from None
        except ValueError as error:
            raise ValueError(f"a value is nested too deeply or is not Unicode ({error})") from None

    return check


def _by_tag(union: "Schema", definitions: "Schema") -> "Schema":
    """The same union, with the branch picked by its first property.

    A misfit is then told by its field, where `oneOf` can say only that no branch fits.
    """
    branches = [definitions[each["$ref"].rpartition("/")[2]] for each in union["oneOf"]]
    key = branches[0]["required"][0]
    tags = [branch["properties"][key] for branch in branches]
    return {
        "type": "object",
        "required": [key],
        "properties": {key: {"enum": [tag["const"] for tag in tags]}},
        "allOf": [
            {"if": {"required": [key], "properties": {key: tag}}, "then": branch}
            for tag, branch in zip(tags, union["oneOf"], strict=True)
        ],
    }
