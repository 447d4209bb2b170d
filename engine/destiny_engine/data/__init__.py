"""Sets, cards' facts and editions, as YAML."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import yaml

T = TypeVar("T")
FOLDER = Path(__file__).parent
_SUFFIXES = (".yaml", ".json")
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class BadData(Exception):
    """A data file that cannot be used as it is written."""


def read(name: str, build: Callable[[Any], T]) -> T:
    """What `build` makes of one file's contents."""
    path = FOLDER / f"{name}.yaml"
    try:
        return build(yaml.load(path.read_text("utf-8-sig"), LOADER))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadData(f"{path}:{line}: {error.problem}") from error
    except (yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError) as error:
        raise BadData(f"{path}: a field is missing, unknown or malformed: {error}") from error


def names_in(folder: str) -> list[str]:
    """Those of a folder's files, as `read` takes them after the folder's own name."""
    return sorted({path.stem for path in (FOLDER / folder).iterdir() if path.suffix in _SUFFIXES})
