"""The `[[target|label]]` links and `Source:` lines of a description."""

import re
from dataclasses import dataclass

from destiny_steps.language.titles import card_ref

LINK = re.compile(r"\[\[([^\[\]|]+)(?:\|([^\[\]]+))?\]\]")
_SOURCE = re.compile(r"^Sources? ?:(.*(?:\n.+)*)", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class Link:
    target: str
    """An entry's id, or a card's ref in its usual spelling."""
    label: str | None
    to_card: bool


def link_from(found: re.Match[str]) -> Link:
    ref = card_ref(found[1])
    return Link(ref or found[1].strip().lower(), found[2], ref is not None)


def links_in(description: str) -> list[Link]:
    return [link_from(found) for found in LINK.finditer(description)]


def split_sources(description: str) -> tuple[str, list[str]]:
    """A description without its `Source:` paragraph, and the citations that it held."""
    citations = [each for found in _SOURCE.findall(description) for each in found.split(";")]
    sources = [" ".join(each.split()) for each in citations if each.strip()]
    return _SOURCE.sub("", description).strip(), sources
