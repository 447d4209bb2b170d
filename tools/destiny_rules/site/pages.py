"""The pages of the book. To add one, write a template and yield it from `pages`."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from html import escape
from typing import Any, TypeVar

import jinja2
import yaml
from jinja2.bccache import Bucket

from destiny_engine import catalogue
from destiny_engine.decks.formats import formats
from destiny_engine.editions import editions
from destiny_engine.facts import CARD_TYPES
from destiny_rules.rulebook.entries import Entry, Topic
from destiny_rules.rulebook.splits import unworded_split
from destiny_rules.site import addresses, navigation, prose
from destiny_rules.site.cards import wording
from destiny_rules.site.cards.card import Card
from destiny_rules.site.comparison import differences
from destiny_rules.site.contents import Contents, labels, where
from destiny_steps.language.titles import slug

T = TypeVar("T")
Fields = dict[str, Any] | Callable[[], dict[str, Any]]
"""What takes time to find is given as a function, which runs only if the page is made."""
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_IN_SEQUENCE = {"neighbours": True}
"""For a page of the book in reading order, which ends with Previous and Next."""


class _CompiledTemplates(jinja2.BytecodeCache):
    """`serve` loads the templates again after every save. Jinja sees which have changed."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


COMPILED_TEMPLATES = _CompiledTemplates()


@dataclass
class Page:
    path: str
    """Of its Markdown file, under docs/."""
    title: str
    template: str
    values: Fields = field(default_factory=dict)
    meta: Fields = field(default_factory=dict)
    """Front matter for the theme: `contents`, `description`, `neighbours`, `python`, `scripts`,
    `source`, `styles`, `wide`."""


def pages(contents: Contents, guides: dict[str, list[str]]) -> Iterator[Page]:
    first_guides = {tab: addresses.of_markdown(paths[0]) for tab, paths in guides.items() if paths}
    yield Page("index.md", "Search the rules", "home", {"guides": first_guides}, {"home": True})
    for folder in contents.folders.values():
        path = f"{folder.address}index.md"
        yield Page(path, folder.title, "folder", {"folder": folder}, _IN_SEQUENCE)
    rulings = [contents.folders[s,] for s in navigation.RULINGS if (s,) in contents.folders]
    yield Page("rulings/index.md", "Rulings", "rulings", {"sections": rulings}, _IN_SEQUENCE)
    for topic in contents.book.topics:
        path = f"{addresses.of_topic(topic)}index.md"
        yield Page(path, topic.feature.name, "topic", {"topic": topic}, partial(_topic_meta, topic))
    yield Page(
        "card/index.md", "Cards", "cards/sets", lambda: {"by_set": _by_set(contents)}, _IN_SEQUENCE
    )
    meta = {"scripts": ["assets/site/compare.js"], "wide": True}
    yield Page("editions/index.md", "Editions", "editions", partial(_comparison, contents), meta)
    yield Page("glossary/index.md", "Glossary", "glossary", partial(_glossary, contents))
    title = "A\N{EN DASH}Z index"
    yield Page("a-z/index.md", title, "a-z", partial(_index, contents), {"wide": True})


def _topic_meta(topic: Topic) -> dict[str, Any]:
    return {
        "contents": [row for entry in topic.entries for row in _outline_rows(entry)],
        "source": "/".join(("features", *topic.place)) if topic.place else None,
        **_IN_SEQUENCE,
    }


def _outline_rows(entry: Entry) -> Iterator[list[str]]:
    """One for each of its titles, with the editions in which to show that."""
    by_title = grouped(reversed(entry.editions), lambda name: entry.worded_for(name)[0])
    for title, names in by_title.items():
        yield [entry.id, title, " ".join(names)]


def _title_for(entry: Entry, names: list[str]) -> str | None:
    """Its title in these editions, if they agree on one."""
    titles = {entry.worded_for(name)[0] for name in names}
    return titles.pop() if len(titles) == 1 else None


def card_pages(contents: Contents) -> Iterator[Page]:
    """Of each set and each printing."""
    yield from map(_set_page, _by_set(contents).values())
    for card in contents.cards.values():
        path, title = f"{addresses.of_card(card.ref)}index.md", str(card.facts or card.ref)
        yield Page(path, title, "cards/card", {"card": card}, partial(_card_meta, card, title))


def _by_set(contents: Contents) -> dict[str, list[Card]]:
    return grouped(contents.cards.values(), lambda card: card.set.code)


def _card_meta(card: Card, title: str) -> dict[str, Any]:
    description = escape(card.summary or f"{title}: {card.kind}.")
    return {"description": description, "tab": "Cards", "styles": ["assets/site/card.css"]}


def _set_page(cards: list[Card]) -> Page:
    found = grouped(cards, lambda card: card.facts.type if card.facts else "awaited card")
    by_type = {f"{kind}s": found[kind] for kind in (*CARD_TYPES, "awaited card") if kind in found}
    card_set = cards[0].set
    path = f"{addresses.of_set(card_set.code)}index.md"
    inside = [each for each in formats().values() if card_set.code in each.sets]
    values = {"set": card_set, "by_type": by_type, "inside": inside}
    return Page(path, card_set.name, "cards/set", values, {"tab": "Cards", "wide": True})


def _comparison(contents: Contents) -> dict[str, Any]:
    found = differences(contents.book)
    told = {entry for difference in found for entry in difference.entries}
    rules = (e for e in contents.book.entries if e.topic.section == "rules" and e not in told)
    limited = (entry for entry in rules if len(entry.editions) < len(editions()))
    return {
        "differences": found,
        "rules": grouped(limited, lambda entry: entry.topic),
        "errata": [card for card in contents.cards.values() if card.erratum_editions],
    }


def _glossary(contents: Contents) -> dict[str, Any]:
    return {"letters": _by_letter(contents.terms, lambda term: term.name)}


def _index(contents: Contents) -> dict[str, Any]:
    topics = [topic for topic in contents.book.topics if topic.section == "rules"]
    items = {topic.feature.name.lower(): ("topic", topic.feature.name, topic) for topic in topics}
    rows: list[tuple[str, str, object]] = list(items.values())
    rows += [("term", term.name, term) for term in contents.terms if term.name.lower() not in items]
    cards = (card for card in contents.cards.values() if not (card.is_example or card.is_reprint))
    rows += [("card", card.title, card) for card in cards]
    return {"letters": _by_letter(rows, lambda row: row[1])}


def grouped(items: Iterable[T], key: Callable[[T], Any]) -> dict[Any, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def _by_letter(items: Iterable[T], name: Callable[[T], str]) -> dict[str, list[T]]:
    def spelling(item: T) -> str:
        letters = unicodedata.normalize("NFKD", name(item)).upper().removeprefix("THE ")
        return "".join(c for c in letters if c.isalnum() or c == " ") or "0"

    def letter(item: T) -> str:
        return first if "A" <= (first := spelling(item)[0]) <= "Z" else "0-9"

    return grouped(sorted(items, key=spelling), letter)


def short_title(edition: str) -> str:
    """`ffg-1.7` as `FFG 1.7`."""
    publisher, _, version = edition.partition("-")
    return f"{publisher.upper()} {version}".strip()


def renderer(contents: Contents) -> Callable[[Page], str]:
    """A function that gives a page as Markdown: front matter, then one block of HTML."""
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("destiny_rules.site"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=COMPILED_TEMPLATES,
    )
    templates.filters.update(slug=slug, short_title=short_title, plain=prose.plain)
    templates.globals.update(
        addresses=addresses,
        contents=contents,
        editions=editions(),
        formats=formats(),
        labels=labels,
        # For a part that many pages have.
        once=cache(lambda make, *arguments: make(*arguments)),
        prose=prose,
        sets=catalogue.sets(),
        title_for=_title_for,
        unworded_split=unworded_split,
        where=where,
        wording=wording,
    )

    def render(page: Page) -> str:
        values, front = (each() if callable(each) else each for each in (page.values, page.meta))
        html = templates.get_template(f"{page.template}.html").render(values, title=page.title)
        body = addresses.relative(html, addresses.of_markdown(page.path))
        meta = yaml.dump({"title": escape(page.title)} | front, Dumper=_DUMPER)
        kind = page.template.rpartition("/")[2]
        return f'---\n{meta}---\n<div class="page-{kind}">\n{body}\n</div>\n'

    return render
