"""Everything that is wrong with some feature files, all at once."""

from collections.abc import Iterator

from destiny_rules.lint.file_names import name_faults
from destiny_rules.lint.ids import Ids
from destiny_rules.lint.misplaced import misplaced_faults
from destiny_rules.lint.positions import position_faults
from destiny_rules.lint.references import link_faults
from destiny_rules.lint.stray_steps import stray_steps
from destiny_rules.lint.tags import tag_faults
from destiny_rules.lint.wordings import wording_faults
from destiny_rules.rulebook.entries import Book, Entry, Topic
from destiny_steps.faults import Fault
from destiny_steps.language.titles import slug
from destiny_steps.limits import MOST_FAULTS, MOST_LINES


def lint(book: Book, ids: Ids | None = None) -> list[Fault]:
    by_file: dict[str, set[Fault]] = {}
    for fault in book.faults:
        by_file.setdefault(fault.path, set()).add(fault)
    ids = ids or Ids(book)
    for topic in book.topics:
        found = by_file.setdefault(topic.feature.path, set())
        # A line that could not be read has been mended by guesswork, so no more is said of it.
        unread = {fault.line for fault in found}
        for fault in _topic(topic, ids, unread):
            if len(found) > MOST_FAULTS:
                break
            if fault.line not in unread:
                found.add(fault)
    for fault in name_faults(book):
        by_file[fault.path].add(fault)
    return [fault for path in sorted(by_file) for fault in _first_of(sorted(by_file[path]))]


def _first_of(faults: list[Fault]) -> list[Fault]:
    if len(faults) <= MOST_FAULTS:
        return faults
    message = f"Stopped after {MOST_FAULTS} faults in this file. Mend those, then check again."
    return [*faults[:MOST_FAULTS], Fault(faults[0].path, faults[MOST_FAULTS].line, message)]


def _topic(topic: Topic, ids: Ids, unread: set[int]) -> Iterator[Fault]:
    feature = topic.feature
    yield from tag_faults(feature)
    yield from link_faults(feature, ids, may_await=False)
    yield from _duplicate_names(topic)
    yield from misplaced_faults(topic)
    strays = [] if unread else list(stray_steps(feature))
    yield from strays
    if not (feature.rules or unread or strays) and not (topic.section and topic.text):
        yield feature.fault("This file has no entry. Add a 'Rule:' with a 'Scenario:'.")
    ends = [*(rule.line for rule in feature.rules[1:]), MOST_LINES + 2]
    for entry, end in zip(topic.entries, ends, strict=False):
        yield from _omissions(entry, [n for n in unread if entry.rule.line - 1 <= n < end])
        yield from _entry(entry, ids)
    if not unread:
        yield from wording_faults(topic)


def _duplicate_names(topic: Topic) -> Iterator[Fault]:
    seen: dict[str, int] = {}
    for scenario in (scenario for rule in topic.feature.rules for scenario in rule.scenarios):
        if (line := seen.setdefault(slug(scenario.name), scenario.line)) != scenario.line:
            message = f"The scenario at line {line} has this name too. Rename one."
            yield scenario.fault(message, scenario.line)


def _omissions(entry: Entry, unread: list[int]) -> Iterator[Fault]:
    """What an entry lacks, unless that may be in one of its lines that could not be read."""
    rule = entry.rule
    strays = [] if unread else list(stray_steps(rule))
    is_mistagged = rule.line - 1 in unread or any(tag_faults(rule))
    yield from strays
    if entry.topic.section and rule.line == entry.topic.feature.line:
        yield rule.scenarios[0].fault(
            "In the book, a scenario goes under a 'Rule:' with an '@id:'."
        )
    elif entry.topic.section and not rule.tagged("id") and not is_mistagged:
        yield rule.fault("An entry needs an '@id:' tag on the line above its 'Rule:'.")
    if entry.topic.section and not rule.name:
        yield rule.fault("This entry has no title. State the rule, or ask the question.")
    if not (rule.scenarios or unread or strays or entry.has_tag("prose")):
        yield rule.fault(
            "This entry has no scenario. Add one, or tag it @prose if none can show it."
        )
    for scenario in rule.scenarios:
        if not slug(scenario.name):
            yield scenario.fault("This scenario has no name. Say in a few words what it shows.")
        lines = {scenario.description_line, *(step.line for step in scenario.steps)}
        is_checked = any(step.phase == "then" for step in scenario.steps)
        if scenario.steps and not is_checked and lines.isdisjoint(unread):
            yield scenario.fault("This scenario checks nothing. Add a 'Then' step.")


def _entry(entry: Entry, ids: Ids) -> Iterator[Fault]:
    proposed = entry.has_tag("proposed") or any(script.proposed for script in entry.scripts)
    yield from tag_faults(entry.rule)
    yield from ids.faults(entry)
    yield from link_faults(entry.rule, ids, may_await=proposed)
    for script in entry.scripts:
        yield from tag_faults(script.scenario)
        yield from script.faults
        yield from position_faults(script)
