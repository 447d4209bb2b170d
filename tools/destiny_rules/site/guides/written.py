"""The guides that people write, in whatever encoding their editor saved them."""

import re
from pathlib import Path

import yaml

from destiny_engine.decoding import NotText, decode
from destiny_steps.faults import Fault

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)(?:\.\.\.|---)[ \t]*\n", re.DOTALL)


def _guide_paths(docs: Path) -> list[str]:
    """Editors leave hidden companions beside a file, with the same ending."""
    paths = (path.relative_to(docs).as_posix() for path in docs.rglob("*.md") if not path.is_dir())
    return sorted(path for path in paths if "/." not in f"/{path}")


def read_guides(docs: Path, faults: list[Fault]) -> dict[str, str]:
    """Text by path. A guide that cannot be read is a fault, and has a stand-in."""
    guides = {}
    for path in _guide_paths(docs):
        try:
            guides[path] = re.sub(r"\r\n?", "\n", decode((docs / path).read_bytes()))
            problem, line = _front_matter_problem(guides[path]), 2
        except NotText as error:
            problem, line = str(error), error.line
        except OSError as error:
            problem, line = f"Cannot read: {error.strerror}.", 1
        if problem:
            faults.append(Fault(f"docs/{path}", line, problem))
            guides[path] = "# This guide cannot be read\n"
    return guides


def _front_matter_problem(text: str) -> str | None:
    try:
        settings = yaml.safe_load(found[1]) if (found := _FRONT_MATTER.match(text)) else None
    except (yaml.YAMLError, OverflowError, ValueError, RecursionError):
        # MkDocs then takes it for text.
        return None
    if not isinstance(settings, dict):
        return None
    for name in ("scripts", "styles"):
        paths = settings.get(name) or []
        if not isinstance(paths, list) or not all(isinstance(path, str) for path in paths):
            return f"Write '{name}' as a list of paths, such as [assets/site/name]."
    return None if isinstance(settings.get("title", ""), str) else "Put the title in quotes."
