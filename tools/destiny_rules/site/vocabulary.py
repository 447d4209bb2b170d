"""The lists of words that people edit: glossary.yaml, slang.yaml and questions.yaml in docs/."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import yaml

from destiny_engine.decoding import NotText, decode
from destiny_rules.rulebook.entries import Entry, as_typed
from destiny_steps.faults import Fault, suggestion


@dataclass(frozen=True)
class Term:
    name: str
    spellings: tuple[str, ...]
    """The forms that link themselves in a description."""
    entry: Entry
    meaning: str = ""
    """Its definition, as plain text. A term written on one line has none."""


@dataclass(frozen=True)
class _Row:
    line: int
    words: list[str]
    meanings: list[str]
    definition: str = ""


def read_glossary(path: Path, entries: Mapping[str, Entry], faults: list[Fault]) -> list[Term]:
    terms = []
    for key, value in _pairs(path, faults):
        read = _defined_row if isinstance(value, yaml.MappingNode) else _row
        if not (row := read(key, value, path, faults)):
            continue
        if len(row.meanings) == 1 and (entry := entries.get(row.meanings[0])):
            spellings = tuple(word for word in row.words if not word.startswith("("))
            terms.append(Term(row.words[0].strip("()"), spellings, entry, row.definition))
        else:
            target = ", ".join(row.meanings)
            message = f"No entry has the id '{target}'.{suggestion(target, entries)}"
            faults.append(Fault(as_typed(path), row.line, message))
    return sorted(terms, key=lambda term: term.name.lower())


def read_slang(path: Path, faults: list[Fault]) -> dict[str, list[str]]:
    """What players type, and the words of the book that it may stand for."""
    slang: dict[str, list[str]] = {}
    for key, value in _pairs(path, faults):
        if row := _row(key, value, path, faults):
            for word in row.words:
                slang.setdefault(word.lower(), []).extend(row.meanings)
    return slang


def read_questions(path: Path, ids: Collection[str], faults: list[Fault]) -> dict[str, list[str]]:
    """By an entry's id, questions that it settles."""
    questions: dict[str, list[str]] = {}
    for key, value in _pairs(path, faults):
        entry_id, line = _text(key), key.start_mark.line + 1
        asked = list(map(_text, value.value if isinstance(value, yaml.SequenceNode) else [value]))
        if not (entry_id and asked and all(asked)):
            message = "Write an entry's id and a colon, and below it each question after '- '."
            faults.append(Fault(as_typed(path), line, f"{message} Put no colon in a question."))
        elif entry_id not in ids:
            message = f"No entry has the id '{entry_id}'.{suggestion(entry_id, ids)}"
            faults.append(Fault(as_typed(path), line, message))
        else:
            questions.setdefault(entry_id, []).extend(asked)
    return questions


def _pairs(path: Path, faults: list[Fault]) -> Iterator[tuple[yaml.Node, yaml.Node | None]]:
    # Nodes keep their line numbers, and leave `no` and `+2` as the words that they are.
    try:
        root = _composed(path.read_bytes()) if path.exists() else None
    except NotText as error:
        faults.append(Fault(as_typed(path), error.line, str(error)))
        return
    except RecursionError:
        faults.append(Fault(as_typed(path), 1, "Cannot read: its lists are nested too deep."))
        return
    except (yaml.YAMLError, OSError, OverflowError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", error)
        faults.append(Fault(as_typed(path), mark.line + 1 if mark else 1, f"Cannot read: {cause}"))
        return
    if root is None:
        return
    yield from root.value if isinstance(root, yaml.MappingNode) else [(root, None)]


@lru_cache(maxsize=8)
def _composed(content: bytes) -> yaml.Node | None:
    """`serve` reads the lists after every save, and the longest takes a second."""
    root: yaml.Node | None = yaml.compose(decode(content))
    return root


def _row(key: yaml.Node, value: yaml.Node | None, path: Path, faults: list[Fault]) -> _Row | None:
    row = _Row(key.start_mark.line + 1, _words(key), _words(value))
    if row.words and row.meanings:
        return row
    faults.append(Fault(as_typed(path), row.line, "Write a line as 'word, word: meaning'."))
    return None


def _defined_row(
    key: yaml.Node, value: yaml.Node | None, path: Path, faults: list[Fault]
) -> _Row | None:
    """A term with `entry:` and `means:` below it."""
    fields = {_text(name): _text(text) for name, text in (value.value if value else ())}
    line = key.start_mark.line + 1
    if _words(key) and fields.keys() == {"entry", "means"} and all(fields.values()):
        return _Row(line, _words(key), [fields["entry"]], fields["means"])
    message = "Below a term, write 'entry: an entry's id' and 'means: its definition'."
    faults.append(Fault(as_typed(path), line, message))
    return None


def _text(node: yaml.Node | None) -> str:
    return " ".join(node.value.split()) if isinstance(node, yaml.ScalarNode) else ""


def _words(node: yaml.Node | None, depth: int = 0) -> list[str]:
    """A list may hold lists. With anchors they could go on for ever, so any deeper is no words."""
    if isinstance(node, yaml.SequenceNode):
        items = [_words(item, depth + 1) for item in node.value] if depth < 2 else []
        return [word for words in items for word in words] if all(items) else []
    return [word.strip() for word in _text(node).split(",") if word.strip()]
