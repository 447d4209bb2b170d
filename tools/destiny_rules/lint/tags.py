"""Tags that mean nothing, or nothing where they stand."""

import re
from collections.abc import Iterator

from destiny_engine.editions import editions
from destiny_steps.faults import Fault, suggestion
from destiny_steps.files.blocks import Block, Rule
from destiny_steps.files.edition_tags import EDITION_TAGS

_LABELS = ("house", "proposed", "prose")
_ID = re.compile(r"[a-z0-9]+(?:[._-]+[a-z0-9]+)*")
_LONGEST_ID = 200


def tag_faults(block: Block) -> Iterator[Fault]:
    for tag, line in zip(block.tags, block.tag_lines, strict=True):
        if problem := _id_problem(block, tag) if tag.startswith("id:") else _problem(tag):
            yield block.fault(problem, line)


def _id_problem(block: Block, tag: str) -> str | None:
    name = tag.removeprefix("id:")
    if not isinstance(block, Rule):
        return "'@id:' goes on a 'Rule:'. A scenario is known by its rule's id and its own name."
    if name != block.tagged("id")[0]:
        return "An entry has one '@id:'. Keep the one that it was published with."
    if len(name) > _LONGEST_ID:
        return f"An id holds at most {_LONGEST_ID} characters."
    if not _ID.fullmatch(name):
        return f"The id '{name}' may hold only small letters, digits, dots and hyphens."
    return None


def _problem(tag: str) -> str | None:
    kind, _, value = tag.partition(":")
    if tag in _LABELS or (kind in EDITION_TAGS and value in editions()):
        return None
    if kind in EDITION_TAGS:
        hint = suggestion(f"@{tag}", (f"@{kind}:{name}" for name in editions()), 0.75)
        return f"Unknown edition in '@{tag}'.{hint} The editions are {', '.join(editions())}."
    scoped = (f"{each}:{name}" for each in EDITION_TAGS for name in editions())
    named = f"id:{value or tag.removeprefix('id').lstrip('=-.')}"
    known = [
        *_LABELS,
        *scoped,
        *[named] * ((len(kind) < 4 and bool(value)) or kind.startswith("id")),
    ]
    hint = suggestion(f"@{tag}", (f"@{each}" for each in known))
    every = ", ".join(
        [*(f"@{each}:" for each in ("id", *EDITION_TAGS)), *(f"@{each}" for each in _LABELS)]
    )
    return f"Unknown tag '@{tag}'.{hint or f' The tags are {every}.'}"
