"""The files that programs read: entries.json, go/<id>/, the search data and the replays."""

import json
from collections.abc import Callable
from functools import partial
from typing import TypedDict

from markupsafe import Markup

from destiny_rules.rulebook.entries import Entry
from destiny_rules.site import addresses
from destiny_rules.site.contents import Contents, labels
from destiny_rules.site.replays import data_script
from destiny_rules.site.search.briefs import briefs
from destiny_rules.site.search.clues import clues

Makers = dict[str, Callable[[], str]]
"""By path, what gives the text of a file. With an empty text there is no file."""
LISTING = "entries.json"
BRIEFS = "data/book.js"
CLUES = "data/search.js"

_REDIRECT = Markup("""\
<!doctype html>
<html lang="en"><meta charset="utf-8"><title>{title}</title><meta name="robots" content="noindex">
<link rel="icon" href="../../assets/logo.svg">
<a href="../../{address}">{title}</a>
<script>
const to = new URL(document.links[0].href);
to.search = location.search;
to.hash ||= location.hash;
if (to.protocol === "file:") to.pathname += "index.html";
location.replace(to);
</script>
<noscript><meta http-equiv="refresh" content="0; url=../../{address}"></noscript></html>
""")


class Listing(TypedDict):
    """A row of entries.json."""

    id: str
    url: str
    title: str
    editions: list[str]
    cards: list[str]
    labels: list[str]


def data_files(contents: Contents) -> Makers:
    files: Makers = {
        LISTING: partial(_listings, contents.book.entries),
        BRIEFS: lambda: data_script(BRIEFS, briefs(contents)),
        CLUES: lambda: data_script(CLUES, clues(contents, contents.governing)),
    }
    pages = {addresses.of_topic(topic): topic.feature.name for topic in contents.book.topics}
    pages |= {folder.address: folder.title for folder in contents.folders.values()}
    for former, address in addresses.FORMER_PAGES.items():
        if address in pages:
            files[f"{former}index.html"] = partial(_redirect, pages[address], address)
    for topic in contents.book.topics:
        files[addresses.of_replays(topic)] = partial(contents.replays.source, topic)
    return files


def permanent_links(entries: list[Entry]) -> Makers:
    return {
        f"{address}index.html": partial(_redirect, entry.title, addresses.of_entry(entry))
        for entry in entries
        if (address := addresses.permanent(entry))
    }


def _redirect(title: str, address: str) -> str:
    return str(_REDIRECT.format(title=title, address=address))


def _listings(entries: list[Entry]) -> str:
    rows = ",\n".join(json.dumps(_listing(entry), ensure_ascii=False) for entry in entries)
    return f"[\n{rows}\n]\n"


def _listing(entry: Entry) -> Listing:
    return {
        "id": entry.id,
        "url": addresses.of_entry(entry),
        "title": entry.title,
        "editions": entry.editions,
        "cards": entry.cards,
        "labels": labels(entry),
    }
