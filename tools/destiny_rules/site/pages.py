"""The pages of the book. To add one, write a template and yield it from `pages`."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from html import escape
from typing import Any, TypeVar

import jinja2
import yaml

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
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_IN_SEQUENCE = {"neighbours": True}
"""For a page of the book in reading order, which ends with Previous and Next."""


@dataclass
class Page:
    path: str
    """Of its Markdown file, under docs/."""
    title: str
    template: str
    values: dict[str, Any] = field(default_factory=dict)
    meta: dict[str, Any] = field(default_factory=dict)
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
    yield from map(_topic_page, contents.book.topics)
    yield from _card_pages(contents)
    yield _comparison_page(contents)
    terms = _by_letter(contents.terms, lambda term: term.name)
    yield Page("glossary/index.md", "Glossary", "glossary", {"letters": terms})
    yield _index_page(contents)


def _topic_page(topic: Topic) -> Page:
    meta = {
        "contents": [row for entry in topic.entries for row in _outline_rows(entry)],
        "source": "/".join(("features", *topic.place)) if topic.place else None,
    }
    path = f"{addresses.of_topic(topic)}index.md"
    return Page(path, topic.feature.name, "topic", {"topic": topic}, meta | _IN_SEQUENCE)


def _outline_rows(entry: Entry) -> Iterator[list[str]]:
    """One for each of its titles, with the editions in which to show that."""
    by_title = grouped(reversed(entry.editions), lambda name: entry.worded_for(name)[0])
    for title, names in by_title.items():
        yield [entry.id, title, " ".join(names)]


def _title_for(entry: Entry, names: list[str]) -> str | None:
    """Its title in these editions, if they agree on one."""
    titles = {entry.worded_for(name)[0] for name in names}
    return titles.pop() if len(titles) == 1 else None


def _card_pages(contents: Contents) -> Iterator[Page]:
    by_set = grouped(contents.cards.values(), lambda card: card.set.code)
    yield Page("card/index.md", "Cards", "cards/sets", {"by_set": by_set}, _IN_SEQUENCE)
    yield from map(_set_page, by_set.values())
    for card in contents.cards.values():
        path, title = f"{addresses.of_card(card.ref)}index.md", str(card.facts or card.ref)
        meta = {"description": escape(card.summary or f"{title}: {card.kind}."), "tab": "Cards"}
        styles = {"styles": ["assets/site/card.css"]}
        yield Page(path, title, "cards/card", {"card": card}, meta | styles)


def _set_page(cards: list[Card]) -> Page:
    found = grouped(cards, lambda card: card.facts.type if card.facts else "awaited card")
    by_type = {f"{kind}s": found[kind] for kind in (*CARD_TYPES, "awaited card") if kind in found}
    card_set = cards[0].set
    path = f"{addresses.of_set(card_set.code)}index.md"
    inside = [each for each in formats().values() if card_set.code in each.sets]
    values = {"set": card_set, "by_type": by_type, "inside": inside}
    return Page(path, card_set.name, "cards/set", values, {"tab": "Cards", "wide": True})


def _comparison_page(contents: Contents) -> Page:
    found = differences(contents.book)
    told = {entry for difference in found for entry in difference.entries}
    partial = [
        entry
        for entry in contents.book.entries
        if len(entry.editions) < len(editions()) and entry not in told
    ]
    rules = [entry for entry in partial if entry.topic.section == "rules"]
    values = {
        "differences": found,
        "rules": grouped(rules, lambda entry: entry.topic),
        "errata": [card for card in contents.cards.values() if card.erratum_editions],
    }
    meta = {"scripts": ["assets/site/compare.js"], "wide": True}
    return Page("editions/index.md", "Editions", "editions", values, meta)


def _index_page(contents: Contents) -> Page:
    topics = [topic for topic in contents.book.topics if topic.section == "rules"]
    items = {topic.feature.name.lower(): ("topic", topic.feature.name, topic) for topic in topics}
    rows: list[tuple[str, str, object]] = list(items.values())
    rows += [("term", term.name, term) for term in contents.terms if term.name.lower() not in items]
    cards = (card for card in contents.cards.values() if not (card.is_example or card.is_reprint))
    rows += [("card", card.title, card) for card in cards]
    letters = _by_letter(rows, lambda row: row[1])
    return Page("a-z/index.md", "A\N{EN DASH}Z index", "a-z", {"letters": letters}, {"wide": True})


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
    )
    templates.filters.update(slug=slug, short_title=short_title, plain=prose.plain)
    templates.globals.update(
        addresses=addresses,
        contents=contents,
        editions=editions(),
        formats=formats(),
        labels=labels,
        prose=prose,
        sets=catalogue.sets(),
        title_for=_title_for,
        unworded_split=unworded_split,
        where=where,
        wording=wording,
    )

    def render(page: Page) -> str:
        html = templates.get_template(f"{page.template}.html").render(page.values, title=page.title)
        body = addresses.relative(html, addresses.of_markdown(page.path))
        meta = yaml.dump({"title": escape(page.title)} | page.meta, Dumper=_DUMPER)
        kind = page.template.rpartition("/")[2]
        return f'---\n{meta}---\n<div class="page-{kind}">\n{body}\n</div>\n'

    return render
