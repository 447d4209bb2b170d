"""Sets, cards' facts and editions, as YAML."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
FOLDER = Path(__file__).parent
_SUFFIXES = (".yaml", ".json")


class BadData(Exception):
    """A data file that cannot be used as it is written."""


def read(name: str, build: Callable[[Any], T]) -> T:
    """What `build` makes of one file's contents."""
    path = FOLDER / f"{name}.yaml"
    try:
        return build(_contents(path))
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise BadData(f"{path}: a field is missing, unknown or malformed: {error}") from error


def names_in(folder: str) -> list[str]:
    """Those of a folder's files, as `read` takes them after the folder's own name."""
    return sorted({path.stem for path in (FOLDER / folder).iterdir() if path.suffix in _SUFFIXES})


def _contents(path: Path) -> Any:
    # The playground's bundle has a JSON copy of each file, and no YAML parser.
    if (copy := path.with_suffix(".json")).exists():
        return json.loads(copy.read_bytes())
    from destiny_engine.data.yaml_files import BadYaml, load  # noqa: PLC0415

    try:
        return load(path)
    except BadYaml as error:
        raise BadData(f"{path}:{error.line}: {error}") from error
