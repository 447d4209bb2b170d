"""Keeps a story from citing a rule outside its editions, which the engine does not know."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path

from destiny_engine.editions import editions
from destiny_rules.rulebook.entries import Entry, read_book
from destiny_rules.rulebook.index import ids_under
from destiny_rules.rulebook.paths import book_root
from destiny_steps.story import Story

LIMITS = "playground-editions.json"
"""Holds `edition_limits` in a browser, which has no feature files."""

Limits = dict[str, list[str]]
LimitOf = Callable[[str], Sequence[str] | None]
"""From an id to the editions of its entry. None sets no limit."""


def edition_limits(entries: Iterable[Entry]) -> Limits:
    """By id, the editions of each entry that does not hold in all."""
    return {each.id: each.editions for each in entries if len(each.editions) < len(editions())}


def limit_in_book(rule: str) -> list[str] | None:
    """For a caller that has not read the whole book. Only the rule's own file is read."""
    features = book_root() / "features"
    if (features / LIMITS).exists():
        return _limits_in(features / LIMITS).get(rule)
    place = _index(features).get(rule)
    return _limits_in(place[0]).get(rule) if place else None


def if_in_force(rule: str | None, edition: str, limit_of: LimitOf = limit_in_book) -> str | None:
    limit = limit_of(rule) if rule else None
    return rule if limit is None or edition in limit else None


def drop_lapsed(story: Story, edition: str, limit_of: LimitOf = limit_in_book) -> None:
    """Take out each citation of a rule that is not in force. The line itself stays."""
    for frame in story["frames"]:
        frame["rule"] = if_in_force(frame["rule"], edition, limit_of)
    for refusal in story["refusals"]:
        refusal["rule"] = if_in_force(refusal["rule"], edition, limit_of)


_index = cache(ids_under)


@cache
def _limits_in(path: Path) -> Limits:
    if path.name == LIMITS:
        return dict(json.loads(path.read_bytes()))
    return edition_limits(read_book([path]).entries)
