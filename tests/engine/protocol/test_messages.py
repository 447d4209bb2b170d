"""The Python types of the messages say what the JSON Schema says."""

from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from destiny_engine.protocol import messages
from destiny_engine.protocol.schema import schema

NAMES = {str: "string", int: "integer", bool: "boolean", NoneType: "null"}


def of_type(kind):
    """Every form that a value may take, as a set that can be compared."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return frozenset().union(*map(of_type, arguments))
    if origin is Literal:
        return frozenset(map(repr, arguments))
    if origin is list:
        return frozenset([("array", of_type(arguments[0]))])
    if origin in (dict, Mapping):
        return frozenset([("map", of_type(arguments[1]))])
    if is_typeddict(kind):
        fields = get_type_hints(kind).items()
        required = kind.__required_keys__
        return frozenset([frozenset((k, k in required, of_type(v)) for k, v in fields)])
    return frozenset([NAMES[kind]])


def of_schema(node):
    if "$ref" in node:
        name = node["$ref"].rpartition("/")[2]
        # The list of mechanics is read from the schema, so that it stands in one place.
        return of_type(str) if name == "mechanic" else of_schema(schema()["$defs"][name])
    if "oneOf" in node:
        return frozenset().union(*map(of_schema, node["oneOf"]))
    if "enum" in node or "const" in node:
        values = node.get("enum") or [node["const"]]
        return frozenset("null" if each is None else repr(each) for each in values)
    if "items" in node:
        return frozenset([("array", of_schema(node["items"]))])
    if "properties" in node:
        fields, required = node["properties"].items(), node.get("required", ())
        return frozenset([frozenset((k, k in required, of_schema(v)) for k, v in fields)])
    if node["type"] == "object":
        return frozenset([("map", of_schema(node["additionalProperties"]))])
    return frozenset([node["type"]] if isinstance(node["type"], str) else node["type"])


@pytest.mark.parametrize("name", ["Request", "Reply"])
def test_the_types_have_the_schemas_fields(name):
    assert of_type(getattr(messages, name)) == of_schema({"$ref": name.lower()})
