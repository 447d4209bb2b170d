"""The two word lists that people edit: docs/glossary.yaml and docs/slang.yaml."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from destiny_engine.decoding import NotText, decode
from destiny_rules.rulebook.entries import Entry
from destiny_steps.faults import Fault, suggestion


@dataclass(frozen=True)
class Term:
    name: str
    spellings: tuple[str, ...]
    """The forms that link themselves in a description."""
    entry: Entry


@dataclass(frozen=True)
class _Row:
    line: int
    words: list[str]
    meanings: list[str]


def read_glossary(path: Path, entries: Mapping[str, Entry], faults: list[Fault]) -> list[Term]:
    terms = []
    for row in _rows(path, faults):
        if len(row.meanings) == 1 and (entry := entries.get(row.meanings[0])):
            spellings = tuple(word for word in row.words if not word.startswith("("))
            terms.append(Term(row.words[0].strip("()"), spellings, entry))
        else:
            target = ", ".join(row.meanings)
            message = f"No entry has the id '{target}'.{suggestion(target, entries)}"
            faults.append(Fault(_shown(path), row.line, message))
    return sorted(terms, key=lambda term: term.name.lower())


def read_slang(path: Path, faults: list[Fault]) -> dict[str, list[str]]:
    """What players type, and the words of the book that it may stand for."""
    slang: dict[str, list[str]] = {}
    for row in _rows(path, faults):
        for word in row.words:
            slang.setdefault(word.lower(), []).extend(row.meanings)
    return slang


def _rows(path: Path, faults: list[Fault]) -> Iterator[_Row]:
    # Nodes keep their line numbers, and leave `no` and `+2` as the words that they are.
    try:
        root = yaml.compose(decode(path.read_bytes())) if path.exists() else None
    except NotText as error:
        faults.append(Fault(_shown(path), error.line, str(error)))
        return
    except (yaml.YAMLError, OSError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", error)
        faults.append(Fault(_shown(path), mark.line + 1 if mark else 1, f"Cannot read: {cause}"))
        return
    if root is None:
        return
    for key, value in root.value if isinstance(root, yaml.MappingNode) else [(root, None)]:
        row = _Row(key.start_mark.line + 1, _words(key), _words(value))
        if row.words and row.meanings:
            yield row
        else:
            faults.append(Fault(_shown(path), row.line, "Write a line as 'word, word: meaning'."))


def _words(node: yaml.Node | None) -> list[str]:
    if isinstance(node, yaml.SequenceNode):
        return [word for item in node.value for word in _words(item)]
    text = node.value if isinstance(node, yaml.ScalarNode) else ""
    return [word.strip() for word in text.split(",") if word.strip()]


def _shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
