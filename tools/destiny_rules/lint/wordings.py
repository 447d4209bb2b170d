"""A headline that stands for editions in which it may not hold."""

from collections.abc import Iterator

from destiny_engine.editions import editions
from destiny_rules.rulebook.entries import Book, Entry, Topic
from destiny_rules.rulebook.splits import Split, split_by_scenarios, unworded_split
from destiny_rules.rulebook.wordings import HEADING, SAME, editions_of, names_in
from destiny_steps.faults import Fault, suggestion


def wording_faults(topic: Topic) -> list[Fault]:
    """A file is held to these once it words an entry for an edition, so older files still run."""
    if not any(entry.variants for entry in topic.entries):
        return []
    # Not a switch: the book must still run in a new edition, to show what that one changes.
    return [each for entry in topic.entries for each in _problems(entry, split_by_scenarios(entry))]


def wording_warnings(book: Book) -> list[Fault]:
    """The problems that are not faults, and stop nothing."""
    faults = {fault for topic in book.topics for fault in wording_faults(topic)}
    found = (each for entry in book.entries for each in _problems(entry, unworded_split(entry)))
    return [each for each in found if each not in faults]


def _problems(entry: Entry, split: Split | None) -> list[Fault]:
    # A line that could not be used may be just the one that is missing.
    return [*_headings(entry), *_variants(entry)] or ([_missing(entry, split)] if split else [])


def _headings(entry: Entry) -> Iterator[Fault]:
    for heading in HEADING.finditer(entry.rule.description):
        if editions_of(heading):
            continue
        message = f"'Rule {heading[1]}' takes one edition. For several, write 'Rule in A and B:'."
        if unknown := [name for name in names_in(heading) if name not in editions()]:
            hint = f"{suggestion(unknown[0], editions())} The editions are {_and([*editions()])}."
            message = f"Unknown edition '{unknown[0]}'.{hint}"
        yield entry.rule.fault(message, entry.rule.line_at(heading.start()))


def _variants(entry: Entry) -> Iterator[Fault]:
    taken: list[str] = []
    for variant in entry.variants:
        names = [name for name in variant.editions if name in entry.editions]
        message = None
        if not names:
            message = f"This entry holds only in {_and(entry.editions)}. Name one of those."
        elif twice := [name for name in names if name in taken]:
            message = f"A line above already words this entry for {_and(twice)}. Keep one."
        elif {*taken, *names} == set(entry.editions):
            message = (
                "This leaves no edition for the headline after 'Rule:'. "
                "Put the newest edition's headline and answer there."
            )
        elif not (variant.title or variant.text):
            message = "Write a headline after the colon, an answer on the lines below, or both."
        elif variant.is_same and variant.text:
            message = f"'{SAME}' takes no answer. To give one, leave nothing after the colon."
        taken += names
        if message:
            yield entry.rule.fault(message, entry.rule.line_at(variant.offset))


def _missing(entry: Entry, split: Split) -> Fault:
    opening = f"Rule in {_and(split.older)}:"
    message = (
        f"One headline stands for both {split.older[-1]} and {split.newer}, but {split.reason}. "
        f"Below the answer, add a line '{opening} <the headline there>' with that answer under "
        f"it. If the outcome is no different, add '{opening} {SAME}'."
    )
    return entry.rule.fault(message)


def _and(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
