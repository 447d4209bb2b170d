"""Everything that is wrong with some feature files, all at once."""

from collections.abc import Iterator

from destiny_engine import catalogue
from destiny_engine.editions import editions
from destiny_rules.entries import Book, Entry, Topic
from destiny_rules.index import book_index
from destiny_steps.faults import Fault, suggestion
from destiny_steps.features import Block
from destiny_steps.scripts import EDITION_TAGS, Script


def lint(book: Book) -> list[Fault]:
    faults = [*book.faults, *_duplicate_ids(book)]
    linking = any(not link.to_card for entry in book.entries for link in entry.links)
    known = {*book.by_id, *(book_index() if linking else ())}
    for topic in book.topics:
        faults += [*_tags(topic.feature), *_duplicate_names(topic)]
        for entry in topic.entries:
            faults += _entry(entry, known)
            for script in entry.scripts:
                faults += _script(script)
    return sorted(set(faults))


def _at(block: Block, message: str) -> Fault:
    return Fault(block.path, block.line, message)


def _duplicate_ids(book: Book) -> Iterator[Fault]:
    seen: dict[str, Entry] = {}
    for entry in book.entries:
        if entry.rule.tagged("id") and (first := seen.setdefault(entry.id, entry)) is not entry:
            yield _at(
                entry.rule, f"The id {entry.id} is taken, at {first.rule.path}:{first.rule.line}."
            )


def _duplicate_names(topic: Topic) -> Iterator[Fault]:
    seen: dict[str, int] = {}
    for script in (script for entry in topic.entries for script in entry.scripts):
        scenario = script.scenario
        if (line := seen.setdefault(script.id.partition("/")[2], scenario.line)) != scenario.line:
            yield _at(scenario, f"The scenario at line {line} has this name too. Rename one.")


def _tags(block: Block) -> Iterator[Fault]:
    known = [
        "house",
        "proposed",
        "prose",
        *(f"{tag}:{name}" for tag in EDITION_TAGS for name in editions()),
    ]
    for tag in block.tags:
        if tag not in known and not tag.startswith("id:"):
            yield _at(
                block, f"Unknown tag '@{tag}'.{suggestion(f'@{tag}', (f'@{k}' for k in known))}"
            )


def _entry(entry: Entry, known: set[str]) -> Iterator[Fault]:
    rule = entry.rule
    yield from _tags(rule)
    if entry.topic.section and len(rule.tagged("id")) != 1:
        yield _at(rule, "An entry needs one '@id:' tag on the line above its 'Rule:'.")
    if not rule.scenarios and not entry.has_tag("prose"):
        yield _at(
            rule, "This entry has no scenario. Add one, or tag it @prose if none can show it."
        )
    for link in entry.links:
        if link.to_card and not catalogue.find(link.target) and not entry.has_tag("proposed"):
            yield _at(rule, f"The link [[{link.target}]] names a card that the engine lacks.")
        elif not link.to_card and link.target not in known:
            yield _at(
                rule, f"The link [[{link.target}]] leads nowhere.{suggestion(link.target, known)}"
            )


def _script(script: Script) -> Iterator[Fault]:
    scenario = script.scenario
    yield from (*script.faults, *_tags(scenario))
    if not any(step.phase == "then" for step in scenario.steps):
        yield _at(scenario, "This scenario checks nothing. Add a 'Then' step.")
    if script.awaited and not script.proposed:
        yield _at(
            scenario,
            f"The engine lacks {', '.join(script.awaited)}. Tag it @proposed or add the card.",
        )
