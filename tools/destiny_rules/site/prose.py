"""Descriptions and steps as HTML, in which terms and cards link themselves."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import markdown
from markupsafe import Markup, escape

from destiny_engine import catalogue
from destiny_engine.editions import editions
from destiny_engine.facts import title_key
from destiny_rules.rulebook.entries import Entry, Topic
from destiny_rules.rulebook.links import LINK, Link, link_from
from destiny_rules.rulebook.wordings import Variant
from destiny_rules.site import addresses
from destiny_rules.site.vocabulary import Term
from destiny_steps.faults import Fault
from destiny_steps.files.blocks import Block

# Stands in for each [[link]] while Markdown runs, to which `|` and `[` mean something else.
_HELD = "\ue000"
_TAG = re.compile(r"(<[^>]*>)")
_MARKDOWN_LINK = re.compile(r'<a href="([^"]*)"[^>]*>(.*?)</a>', re.DOTALL)
_VARIANT = re.compile(r'<span class="variant"[^>]*>[^<]*</span>')
_TABLE_HEAD = re.compile(r"<thead>.*?</thead>", re.DOTALL)
_ROW = re.compile(r"<tr>.*?</tr>", re.DOTALL)
_CELL = re.compile(r"<td[^>]*>(.*?)</td>", re.DOTALL)
_ITEM_EDGE = re.compile(r"</?li>")
_STOPPED = re.compile(r"""[.!?:;,]["')]*$""")
_INTRODUCTION = re.compile(r"\(([A-Za-z]+1? ?\d+[A-Da-d]?)\)")


@dataclass(frozen=True)
class Wording:
    """An entry's headline and answer in some editions."""

    editions: list[str]
    title: str
    answer: Markup


def _text_only_markdown() -> markdown.Markdown:
    """Markdown less what could run a script, fetch an image or break a page's outline."""
    reader = markdown.Markdown(extensions=["tables", "sane_lists"])
    reader.preprocessors.deregister("html_block")
    for name in ("html", "entity", "automail", "image_link", "image_reference", "short_image_ref"):
        reader.inlinePatterns.deregister(name)
    for name in ("hashheader", "setextheader", "reference"):
        reader.parser.blockprocessors.deregister(name)
    return reader


_READER = _text_only_markdown()


@lru_cache(maxsize=8192)
def _convert(text: str) -> str:
    return _READER.reset().convert(text)


def plain(markup: str) -> str:
    """As one line of text. Rows and items become sentences, and a headline is the entry's own."""
    text = _ROW.sub(_row, _TABLE_HEAD.sub("", _VARIANT.sub("", str(markup))))
    *items, rest = (
        " ".join(html.unescape(_TAG.sub("", part)).split()) for part in _ITEM_EDGE.split(text)
    )
    sentences = (item if _STOPPED.search(item) else f"{item}." for item in items if item)
    return " ".join([*sentences, rest]).strip()


def _row(found: re.Match[str]) -> str:
    """Such as `Captain Phasma: leader, trooper`."""
    cells = [cell for cell in _CELL.findall(found[0]) if cell.strip()]
    return f"<li>{': '.join(filter(None, [*cells[:1], '; '.join(cells[1:])]))}</li>"


def card_name(ref: str) -> str:
    card = catalogue.find(ref)
    return card.title if card else ref


def card_link(ref: str, label: str | None = None) -> Markup:
    return _link(addresses.of_card(ref), ref, label or card_name(ref), "card")


def headline(entry: Entry) -> Markup:
    """Its title in each edition. The style sheet shows that of the one picked."""
    others = [each for each in entry.rewordings if each.title != entry.title]
    if not others:
        return escape(entry.title)
    own = Markup('<span data-editions="{}">{}</span>').format(
        " ".join(editions_without(others)), entry.title
    )
    variant = Markup('<span class="variant" data-editions="{}">{}</span>')
    return own + Markup().join(variant.format(" ".join(v.editions), v.title) for v in others)


def editions_without(wordings: Iterable[Wording | Variant]) -> list[str]:
    """Where an entry's own wording is shown. A link can show it even where it does not hold."""
    taken = {name for each in wordings for name in each.editions}
    return [name for name in editions() if name not in taken]


def entry_link(entry: Entry, label: str | None = None, kind: str = "ref") -> Markup:
    return _link(addresses.of_entry(entry), entry.id, label or headline(entry), kind)


@lru_cache(maxsize=16384, typed=True)
def _link(address: str, preview: str, label: str, kind: str) -> Markup:
    where = f'href="/{escape(address)}" data-brief="{escape(preview)}"'
    return Markup(f'<a class="{kind}" {where}>{escape(label)}</a>')


def step_html(text: str, cards: Iterable[str]) -> Markup:
    """A step, with a link wherever it introduces one of `cards`."""
    if "(" not in text:
        return escape(text)
    parts, done = [], 0
    for found in _INTRODUCTION.finditer(text):
        ref = catalogue.parse_ref(found[1])
        if ref and ref in cards:
            title = f"{card_name(ref)} ".lower()
            titled = text[done : found.start()].lower().endswith(title)
            start = found.start() - len(title) * titled
            parts += [escape(text[done:start]), card_link(ref, text[start : found.end()])]
            done = found.end()
    return Markup().join([*parts, escape(text[done:])])


class Prose:
    """Writes descriptions, and adds to `faults` the broken links that the linter leaves."""

    def __init__(self, entries: Mapping[str, Entry], terms: list[Term], faults: list[Fault]):
        self._entries = entries
        self._faults = faults
        self._terms = {
            spelling: term
            for term in terms
            for word in term.spellings
            for spelling in (word, word[0].upper() + word[1:])
        }
        originals = [card for card in catalogue.cards() if not card.reprint_of]
        shared = Counter(card.title_key for card in originals)
        shared.update(title_key(each.name) for each in catalogue.sets().values())
        # A title of one word, of several cards or of a set links only where that card is named.
        self._titles = {
            card.title: card.ref
            for card in originals
            if " " in card.title and shared[card.title_key] == 1
        }
        self._any_name = _any_of({*self._terms, *(card.title for card in catalogue.cards())})

    def of_entry(self, entry: Entry) -> Markup:
        return self._html(entry.text, entry.rule, entry.topic, entry.cards)

    def wordings_of(self, entry: Entry) -> list[Wording]:
        return [
            Wording(
                each.editions,
                each.title,
                self._html(each.text, entry.rule, entry.topic, entry.cards),
            )
            for each in entry.rewordings
        ]

    def of_topic(self, topic: Topic) -> Markup:
        # The opening of a page on a set names the set, and not the card of that title.
        sets = {each.name for each in catalogue.sets().values()}
        named = (link.target for entry in topic.entries for link in entry.links if link.to_card)
        cards = [ref for ref in named if " " in card_name(ref) and card_name(ref) not in sets]
        return self._html(topic.text, topic.feature, topic, cards)

    def _html(self, text: str, block: Block, topic: Topic, cards: list[str]) -> Markup:
        text = text.replace(_HELD, "")
        links = [link_from(found) for found in LINK.finditer(text)]
        body = _MARKDOWN_LINK.sub(
            lambda found: self._web_link(found, block), _convert(LINK.sub(_HELD, text))
        )
        titles = self._titles | {card_name(ref): ref for ref in reversed(cards)}
        linked = {link.target for link in links}
        linked |= {entry.id for entry in topic.entries}
        linked |= {card_name(link.target) for link in links if link.to_card}
        waiting = iter(links)
        pieces, inside = [], 0
        for piece in _TAG.split(body):
            if piece.startswith("<"):
                inside += piece.startswith(("<a ", "<code")) - (piece in ("</a>", "</code>"))
                piece = piece.replace(_HELD, "")
            else:
                if not inside:
                    piece = self._any_name.sub(lambda m: self._name(m[0], titles, linked), piece)
                piece = re.sub(_HELD, lambda _: self._written_link(next(waiting)), piece)
            pieces.append(piece)
        return Markup("".join(pieces))

    def _name(self, name: str, titles: Mapping[str, str], linked: set[str]) -> str:
        """Link the first mention alone, and never to the page that the reader is on."""
        if name in linked:
            return name
        if name in titles:
            linked.add(name)
            return card_link(titles[name], name)
        term = self._terms.get(name)
        if not term or term.entry.id in linked:
            return name
        linked.add(term.entry.id)
        return entry_link(term.entry, name, "term")

    def _written_link(self, link: Link) -> str:
        if link.to_card:
            return card_link(link.target, link.label)
        if entry := self._entries.get(link.target):
            return entry_link(entry, link.label)
        return Markup('<span class="broken">{}</span>').format(link.label or link.target)

    def _web_link(self, found: re.Match[str], block: Block) -> str:
        if found[1].startswith(("https://", "http://")):
            return found[0]
        message = f"'{html.unescape(found[1])}' is no web address. Link an entry as [[id|words]]."
        self._faults.append(Fault(block.path, block.line, message))
        return found[2]


def _any_of(names: Iterable[str]) -> re.Pattern[str]:
    """The longest that fits. Grouped by first letter, or each word would be held to every name."""
    by_letter = defaultdict(list)
    for name in sorted(sorted(names), key=len, reverse=True):
        by_letter[re.escape(name[0])].append(re.escape(name[1:]))
    groups = (f"{letter}(?:{'|'.join(rests)})" for letter, rests in by_letter.items())
    return re.compile(rf"(?<![\w&-])(?:{'|'.join(groups)})(?![\w-])")
