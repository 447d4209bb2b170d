"""The playground's data on the site. Unlike the runtime, it is part of every build."""

from collections.abc import Iterator
from typing import TypedDict

from destiny_rules.rulebook.entries import Book, Entry
from destiny_rules.site import addresses
from destiny_rules.site.playground.phrases import phrases
from destiny_rules.site.playground.table_cards import table_cards_file
from destiny_rules.site.replays import data_script
from destiny_steps.cases.scripts import Script
from destiny_steps.files.edition_tags import EDITION_TAGS

PHRASES = "data/phrases.js"


class Start(TypedDict):
    """What "Try a variation" starts from. It has no source, which ruled on another scenario."""

    text: str
    subject: str | None


def playground_files(book: Book) -> Iterator[tuple[str, str]]:
    yield PHRASES, data_script(PHRASES, phrases(book))
    yield table_cards_file()
    for topic in book.topics:
        address = f"data/scenarios/{addresses.of_topic(topic).rstrip('/')}.js"
        starts = {s.id: _start(entry, s) for entry in topic.entries for s in entry.scripts}
        yield address, data_script(address, starts)


def _start(entry: Entry, script: Script) -> Start:
    scenario = script.scenario
    blocks = (entry.topic.feature, entry.rule, scenario)
    tags = [f"@{tag}:{e}" for tag in EDITION_TAGS for block in blocks for e in block.tagged(tag)]
    lines = [" ".join(dict.fromkeys(tags)), f"Scenario: {scenario.name}", *map(str, scenario.steps)]
    return {
        "text": "\n".join(filter(None, lines)),
        "subject": entry.subject,
    }
