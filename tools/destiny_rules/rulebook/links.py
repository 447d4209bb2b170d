"""The `[[target|label]]` links, and the `Source:` and `About:` lines, of a description."""

import re
from dataclasses import dataclass

from destiny_steps.language.titles import card_ref

LINK = re.compile(r"\[\[([^\[\]|]+)(?:\|([^\[\]]+))?\]\]")
_SOURCE = re.compile(r"^Sources? ?:(.*(?:\n.+)*)", re.MULTILINE | re.IGNORECASE)
NO_SUBJECT = "About: no card in particular"
_NO_SUBJECT = re.compile(rf"^{NO_SUBJECT}\.?$\n?", re.MULTILINE | re.IGNORECASE)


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


def disowns_subject(description: str) -> bool:
    return bool(_NO_SUBJECT.search(description))


def split_sources(description: str) -> tuple[str, list[str]]:
    """A description without its `About:` line and `Source:` paragraph, and the citations."""
    description = _NO_SUBJECT.sub("", description)
    citations = [each for found in _SOURCE.findall(description) for each in found.split(";")]
    sources = [" ".join(each.split()) for each in citations if each.strip()]
    return _SOURCE.sub("", description).strip(), sources
