"""The playground's data on the site. Unlike the runtime, it is part of every build."""

from collections.abc import Callable
from functools import partial
from typing import TypedDict

from destiny_rules.rulebook.entries import Book, Entry, Topic
from destiny_rules.site import addresses
from destiny_rules.site.playground.phrases import phrases
from destiny_rules.site.playground.table_cards import TABLE_CARDS, table_cards_file
from destiny_rules.site.replays import data_script
from destiny_steps.cases.scripts import Script
from destiny_steps.files.edition_tags import EDITION_TAGS

PHRASES = "data/phrases.js"


class Start(TypedDict):
    """What "Try a variation" starts from. It has no source, which ruled on another scenario."""

    text: str
    subject: str | None


def playground_files(book: Book) -> dict[str, Callable[[], str]]:
    """By path, what gives the text of each."""
    files = {
        PHRASES: lambda: data_script(PHRASES, phrases(book)),
        TABLE_CARDS: lambda: table_cards_file()[1],
    }
    for topic in book.topics:
        address = f"data/scenarios/{addresses.of_topic(topic).rstrip('/')}.js"
        files[address] = partial(_starts, address, topic)
    return files


def _starts(address: str, topic: Topic) -> str:
    return data_script(address, {s.id: _start(e, s) for e in topic.entries for s in e.scripts})


def _start(entry: Entry, script: Script) -> Start:
    scenario = script.scenario
    blocks = (entry.topic.feature, entry.rule, scenario)
    tags = [f"@{tag}:{e}" for tag in EDITION_TAGS for block in blocks for e in block.tagged(tag)]
    lines = [" ".join(dict.fromkeys(tags)), f"Scenario: {scenario.name}", *map(str, scenario.steps)]
    return {
        "text": "\n".join(filter(None, lines)),
        "subject": entry.subject,
    }
