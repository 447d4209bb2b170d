"""The page that checks deck lists, and the rulings from which it makes a deck's sheet."""

import re
from typing import TypedDict

from destiny_engine import catalogue
from destiny_engine.editions import editions
from destiny_rules.rulebook.entries import Entry
from destiny_rules.site import addresses
from destiny_rules.site.cards.card import subject_of
from destiny_rules.site.contents import Contents, labels
from destiny_rules.site.pages import Page
from destiny_rules.site.playground.bundle import RUNTIME_PATHS
from destiny_rules.site.prose import Wording, plain
from destiny_rules.site.replays import data_script

RULINGS = "data/deck-rulings.js"
_TABLE = re.compile(r"<table>.*?</table>", re.DOTALL)
_SCRIPTS = ("shelf", "rulings", "verdict", "sheet", "main")


class SheetWording(TypedDict):
    editions: list[str]
    title: str
    text: str


class SheetEntry(TypedDict):
    url: str
    wordings: list[SheetWording]
    """The entry's own comes first."""
    sources: list[str]
    labels: list[str]
    is_erratum: bool
    subject: str | None
    cards: list[str]
    """All that it names, as first printings."""


class SheetData(TypedDict):
    editions: dict[str, str]
    """Each one's title by its name."""
    entries: list[SheetEntry]
    other_faces: dict[str, list[str]]
    """Their rulings touch a card too."""
    unlisted_errata: list[str]


def deck_page(guides: list[str]) -> Page:
    """`guides` are the written pages of its tab."""
    meta = {
        "description": "Paste or drop a deck list, and see whether it is legal.",
        "python": "deck_calls",
        "styles": ["assets/decks/decks.css"],
        "scripts": [f"assets/decks/{name}.js" for name in _SCRIPTS],
    }
    values = {"runtime": RUNTIME_PATHS, "manual": guides and addresses.of_markdown(guides[0])}
    return Page(addresses.DECK_CHECK, "Check a deck", "deck-check", values, meta)


def rulings_file(contents: Contents) -> str:
    entries = (_entry(entry, contents) for entry in contents.book.entries if _is_ruling(entry))
    originals = [card for card in catalogue.cards() if not card.reprint_of]
    faces = {card.ref: [face.ref for face in catalogue.faces(card)] for card in originals}
    data: SheetData = {
        "editions": {name: edition.title for name, edition in editions().items()},
        "entries": [entry for entry in entries if entry["cards"]],
        "other_faces": {ref: others for ref, others in faces.items() if others},
        "unlisted_errata": [card.ref for card in originals if card.unlisted_erratum],
    }
    return data_script(RULINGS, data)


def _is_ruling(entry: Entry) -> bool:
    """An entry that only shows what a card does is none, unless it takes a reading of ours."""
    return entry.topic.section != "cards" or entry.has_tag("house")


def _entry(entry: Entry, contents: Contents) -> SheetEntry:
    named = (_original(link.target) for link in entry.links if link.to_card)
    return {
        "url": addresses.of_entry(entry),
        "wordings": [_wording(each) for each in contents.every_wording(entry)],
        "sources": entry.sources,
        "labels": labels(entry),
        "is_erratum": entry.topic.section == "errata",
        "subject": subject_of(entry),
        "cards": list(dict.fromkeys(named)),
    }


def _wording(wording: Wording) -> SheetWording:
    text = plain(_TABLE.sub("(The entry has a table here.)", str(wording.answer)))
    return {"editions": wording.editions, "title": wording.title, "text": text}


def _original(ref: str) -> str:
    card = catalogue.find(ref)
    return card.original if card else ref
