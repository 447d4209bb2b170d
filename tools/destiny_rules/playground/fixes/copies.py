"""Changes for a Given that moves what an earlier one placed."""

import re
from collections.abc import Iterator

from destiny_engine import catalogue
from destiny_engine.facts import Facts
from destiny_rules.playground.fixes import names
from destiny_rules.playground.fixes.revision import Option, Revision
from destiny_steps.cases.scripts import Script
from destiny_steps.language.displacements import Displacement


def undisplaced(revision: Revision, script: Script, moved: Displacement) -> list[Option]:
    """A second copy or die, and then the one placed just once."""
    position, at = script.position, revision.sheet.editor_line
    number, earlier = at(moved.line), at(moved.earlier_line)
    if die := position.dice.get(moved.id):
        facts = catalogue.facts(die["ref"])
        introduced = at(position.lines[die["card"], "ref"]) if die["card"] else None
        once = revision.reworded(number, revision[number].words)
        deed = f"keep this line, and remove line {earlier}"
        return [
            _second_die(revision, facts, introduced, earlier, number),
            [once.without(earlier, deed)],
        ]
    facts = catalogue.facts(position.cards[moved.id]["ref"])
    deed = f"make it a second copy: {facts}"
    steps = _numbered(revision[number].words, facts)
    seconds = (revision.reworded(number, step, deed) for step in steps)
    return [seconds, (_only_here(revision, facts, step, earlier, number) for step in steps)]


def second_copies(revision: Revision, script: Script, moved: Displacement) -> Option:
    number = revision.sheet.editor_line(moved.line)
    card = catalogue.facts(script.position.cards[moved.id]["ref"])
    return (revision.reworded(number, step) for step in _numbered(revision[number].words, card))


def _numbered(step: str, card: Facts) -> list[str]:
    return list(names.renamed(step, card.title, str(card), is_die=False))


def _only_here(revision: Revision, card: Facts, step: str, earlier: int, number: int) -> Revision:
    here = revision.reworded(number, step, f"keep one {card.title}, where this line puts it")
    shorter = names.unlisted(here[earlier].words, card.title)
    return here.reworded(earlier, shorter, here[number].deed) if shorter else here.without(earlier)


def _second_die(
    revision: Revision, card: Facts, introduced: int | None, earlier: int, number: int
) -> Iterator[Revision]:
    deed = f"make it {card.title}'s second die"
    for line, ordinal in ((earlier, "first"), (number, "second")):
        words = revision[line].words
        owner = re.match(r"(?i)player \d.s ", words)
        name = f"{owner[0] if owner else 'the '}{ordinal} {card.title} die"
        step = next(names.renamed(words, card.title, name, is_die=True), words)
        revision = revision.reworded(line, step, deed)
    yield revision
    if introduced and len(card.points) > 1:
        for step in names.retitled(revision[introduced].words, card.title, f"elite {card}"):
            yield revision.reworded(introduced, step, f"make {card.title} elite")
