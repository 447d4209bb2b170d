"""Where everything is on the site. Addresses start at its root and end with a slash."""

import re
from functools import cache

from destiny_rules.rulebook.entries import Entry, Topic
from destiny_steps.language.titles import slug

DECK_CHECK = "deck-check.md"
NOT_COVERED = "not-covered.md"

FORMER_PAGES = {
    **{
        f"cards/awakenings-{kind}/": f"cards/awakenings/{kind}/"
        for kind in (
            "battlefields", "characters", "hero-events", "neutral-events", "supports", "upgrades",
            "villain-events",
        )
    },
    "cards/two-player-game-hero/": "cards/two-player-game/",
    "cards/two-player-game-villain/": "cards/two-player-game/",
}  # fmt: skip
"""Addresses that a release had, each with the page that it leads to."""

_ORDERING = re.compile(r"^\d+-(?=.)")
_FOLDER_NAME = re.compile(r"[a-z0-9]+([._-]+[a-z0-9]+)*")
_LOCAL_LINK = re.compile(r'(<a [^>]*?href=")/')


def unnumbered(name: str) -> str:
    """A file or folder name without the number that only orders it."""
    return _ORDERING.sub("", name.removesuffix(".feature"))


def place(topic: Topic) -> tuple[str, ...]:
    """The topic's folders and name. A file outside every section is shown as a contribution."""
    return _slugs(topic.place or ("community", re.split(r"[/\\]", topic.feature.path)[-1]))


@cache
def _slugs(parts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(slug(unnumbered(part)) or "untitled" for part in parts)


@cache
def of_place(parts: tuple[str, ...]) -> str:
    return "".join(f"{part}/" for part in parts)


def of_topic(topic: Topic) -> str:
    return of_place(place(topic))


def of_entry(entry: Entry) -> str:
    return f"{of_topic(entry.topic)}#{entry.id}"


def permanent(entry: Entry) -> str | None:
    """The address that outlives any move, unless the id cannot be the name of a folder."""
    return f"go/{entry.id}/" if _FOLDER_NAME.fullmatch(entry.id) else None


@cache
def of_card(ref: str) -> str:
    return f"card/{slug(ref)}/"


def of_set(code: str) -> str:
    return f"card/{slug(code)}/"


def of_format(name: str) -> str:
    return f"formats/{slug(name)}/"


def of_replays(topic: Topic) -> str:
    return f"data/replays/{'/'.join(place(topic))}.js"


def of_markdown(path: str) -> str:
    stem = path.removesuffix(".md")
    return stem.removesuffix("index") if stem.split("/")[-1] == "index" else f"{stem}/"


def relative(html: str, address: str) -> str:
    """Turn the links of the page at `address` from `/x` to `../x`, to suit any sub-path."""
    root = "../" * address.count("/") or "./"
    return _LOCAL_LINK.sub(rf"\g<1>{root}", html)
