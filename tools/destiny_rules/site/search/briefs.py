"""Every entry and card in brief, as a search result or a preview shows it.

Rows are lists, which `types/data.d.ts` names.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypedDict

from destiny_engine.decks.formats import formats
from destiny_engine.editions import editions
from destiny_rules.rulebook.entries import Entry
from destiny_rules.site import addresses
from destiny_rules.site.cards.card import Card
from destiny_rules.site.contents import Contents, labels, where
from destiny_rules.site.prose import plain

Row = list[object]


class Briefs(TypedDict):
    topics: list[Row]
    cards: list[Row]


@dataclass
class OtherAnswer:
    """What search can give that is no feature file's."""

    id: str
    title: str
    text: str
    page: str
    where: str


def briefs(contents: Contents) -> Briefs:
    topics: list[Row] = [
        [
            addresses.of_topic(topic),
            where(topic.entries[0]),
            topic.section,
            [_entry_row(entry, contents) for entry in topic.entries],
        ]
        for topic in contents.book.topics
        if topic.entries
    ]
    topics += [
        [each.page, each.where, None, [[each.id, each.title, each.text, list(editions()), []]]]
        for each in other_answers(contents)
    ]
    return {"topics": topics, "cards": [_card_row(card) for card in contents.cards.values()]}


def other_answers(contents: Contents) -> Iterator[OtherAnswer]:
    for name, each in formats().items():
        text = f"Its sets, ban list, restricted cards and changed points, as of {each.as_of}."
        yield OtherAnswer(name, each.title, text, addresses.of_format(name), "Formats")
    page = addresses.of_markdown(addresses.NOT_COVERED)
    for matter in contents.not_covered:
        yield OtherAnswer(matter.id, matter.title, matter.answer, page, "Not in the rules")


def _entry_row(entry: Entry, contents: Contents) -> Row:
    text = plain(contents.answers[entry])
    row: Row = [entry.id, entry.title, text, entry.editions, labels(entry)]
    wordings = [[w.editions, w.title, plain(w.answer)] for w in contents.wordings[entry]]
    return [*row, wordings] if wordings else row


def _card_row(card: Card) -> Row:
    facts = card.facts
    return [
        card.ref,
        card.title,
        facts and facts.subtitle,
        "Made-up example card" if card.is_example else card.kind,
        facts and facts.color,
        None if card.is_reprint else card.summary,
        [str(side) for side in facts.sides] if facts else [],
        len(card.errata) + len(card.rulings),
        *[card.original] * card.is_reprint,
    ]
