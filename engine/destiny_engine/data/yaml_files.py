"""Parsing a file of YAML."""

from pathlib import Path
from typing import Any

import ryaml
import yaml

from destiny_engine.decoding import NotText, decode

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class BadYaml(ValueError):
    def __init__(self, cause: object, line: int = 1) -> None:
        super().__init__(str(cause).removesuffix("."))
        self.line = line


def load(path: Path) -> Any:
    """The file's value. ryaml reads as PyYAML does, ten times as fast, but keeps no lines.

    A deck list or a hint reads every set, which would take PyYAML a quarter of a second.
    """
    try:
        return ryaml.loads(path.read_bytes())
    except (OSError, ValueError, yaml.YAMLError):
        # This tells the line at fault, or reads a file in an encoding that YAML does not allow.
        return parse(path)[0]


def parse(path: Path) -> tuple[Any, yaml.Node | None]:
    """The file's value, and its nodes, which know their lines."""
    try:
        loader = _LOADER(decode(path.read_bytes()))
        root = loader.get_single_node()
        return root and loader.construct_document(root), root
    except NotText as error:
        raise BadYaml(error, error.line) from error
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        raise BadYaml(error.problem, mark.line + 1 if mark else 1) from error
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise BadYaml(error) from error
