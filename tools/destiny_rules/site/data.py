"""The files that programs read: entries.json, go/<id>/, the search data and the replays."""

import json
from collections.abc import Iterator
from typing import TypedDict

from markupsafe import Markup

from destiny_rules.rulebook.entries import Entry
from destiny_rules.site import addresses
from destiny_rules.site.contents import Contents, labels
from destiny_rules.site.replays import data_script
from destiny_rules.site.search.briefs import briefs
from destiny_rules.site.search.clues import clues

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


def data_files(contents: Contents) -> Iterator[tuple[str, str]]:
    entries = contents.book.entries
    rows = ",\n".join(json.dumps(_listing(entry), ensure_ascii=False) for entry in entries)
    yield "entries.json", f"[\n{rows}\n]\n"
    yield BRIEFS, data_script(BRIEFS, briefs(contents))
    yield CLUES, data_script(CLUES, clues(contents))
    for entry in entries:
        if address := addresses.permanent(entry):
            redirect = _REDIRECT.format(title=entry.title, address=addresses.of_entry(entry))
            yield f"{address}index.html", str(redirect)
    pages = {addresses.of_topic(topic): topic.feature.name for topic in contents.book.topics}
    pages |= {folder.address: folder.title for folder in contents.folders.values()}
    for former, address in addresses.FORMER_PAGES.items():
        if address in pages:
            yield (
                f"{former}index.html",
                str(_REDIRECT.format(title=pages[address], address=address)),
            )
    for topic, replays in contents.replays.items():
        if replays.source:
            yield addresses.of_replays(topic), replays.source


def _listing(entry: Entry) -> Listing:
    return {
        "id": entry.id,
        "url": addresses.of_entry(entry),
        "title": entry.title,
        "editions": entry.editions,
        "cards": entry.cards,
        "labels": labels(entry),
    }
