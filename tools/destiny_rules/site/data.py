"""The files that programs read: entries.json, go/<id>/, the search data and the replays."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import TypedDict

from markupsafe import Markup

from destiny_engine import catalogue
from destiny_engine.decks.formats import Format, formats
from destiny_engine.editions import editions
from destiny_rules.rulebook.entries import Entry
from destiny_rules.site import addresses
from destiny_rules.site.cards.card import Card
from destiny_rules.site.contents import Contents, labels, where
from destiny_rules.site.prose import plain
from destiny_rules.site.replays import data_script

SEARCH_DATA = "data/book.js"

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


class SearchData(TypedDict):
    """What search and previews show. Rows are lists, which docs/assets/book.js names."""

    topics: list[list[object]]
    cards: list[list[object]]
    sets: list[list[object]]
    slang: dict[str, list[str]]


def data_files(contents: Contents) -> Iterator[tuple[str, str]]:
    entries = contents.book.entries
    rows = ",\n".join(json.dumps(_listing(entry), ensure_ascii=False) for entry in entries)
    yield "entries.json", f"[\n{rows}\n]\n"
    yield SEARCH_DATA, data_script(SEARCH_DATA, _search_data(contents))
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


def _search_data(contents: Contents) -> SearchData:
    terms = defaultdict(list)
    for term in contents.terms:
        terms[term.entry].append(term.name)
    topics: list[list[object]] = [
        [
            addresses.of_topic(topic),
            where(topic.entries[0]),
            topic.section,
            [_entry_row(entry, terms[entry], contents) for entry in topic.entries],
        ]
        for topic in contents.book.topics
        if topic.entries
    ]
    return {
        "topics": [*topics, *map(_format_row, formats().values())],
        "cards": [_card_row(card) for card in contents.cards.values()],
        "sets": [[s.code, s.name, s.size, s.database] for s in catalogue.sets().values()],
        "slang": contents.slang,
    }


def _entry_row(entry: Entry, terms: list[str], contents: Contents) -> list[object]:
    return [
        entry.id,
        entry.title,
        plain(contents.answers[entry]),
        entry.editions,
        labels(entry),
        list(dict.fromkeys(link.target for link in entry.links if link.to_card)),
        terms,
        len(contents.links_from[entry]),
        _other_names(entry, contents),
    ]


def _other_names(entry: Entry, contents: Contents) -> str:
    """What its scenarios and the links to it call the entry, which a reader may call it too."""
    names = [script.scenario.name for script in entry.scripts]
    for other in contents.listed_links_from(entry):
        names += [link.label for link in other.links if link.label and link.target == entry.id]
    return ". ".join(dict.fromkeys(names))


def _format_row(each: Format) -> list[object]:
    """A format's page, as a topic with one entry."""
    text = f"Its sets, ban list, restricted cards and changed points, as of {each.as_of}."
    entry = [each.name, each.title, text, list(editions()), [], [], [each.title], 0, ""]
    return [addresses.of_format(each.name), "Formats", "formats", [entry]]


def _card_row(card: Card) -> list[object]:
    return [
        card.ref,
        card.title,
        card.facts and card.facts.subtitle,
        "Made-up example card" if card.is_example else card.kind,
        card.facts and card.facts.color,
        None if card.is_reprint else card.summary,
        [str(side) for side in card.facts.sides] if card.facts else [],
        len(card.mentions.about) + len(card.mentions.linking),
        *[card.original] * card.is_reprint,
    ]
