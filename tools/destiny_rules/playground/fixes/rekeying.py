"""Changes of a step's keyword, for one that is wrong, misspelt or missing."""

from collections.abc import Iterator

from destiny_rules.playground.fixes import names
from destiny_rules.playground.fixes.revision import Option, Revision
from destiny_steps.faults import nearest
from destiny_steps.files.blocks import Phase
from destiny_steps.language.titles import numbered_cards

_KEYWORDS = ("given", "when", "then", "and", "but")
_LIKELIEST: dict[Phase, tuple[Phase, ...]] = {
    "given": ("when", "then", "given"),
    "when": ("then", "given", "when"),
    "then": ("when", "given", "then"),
}
"""For a step that does not belong under the first."""


def with_keyword(revision: Revision, number: int) -> Option:
    """For a line with none. Its first word may be a slip for one, or the start of its sentence."""
    line = revision[number]
    first, _, rest = line.words.partition(" ")
    if (meant := nearest(first, _KEYWORDS)) and rest and first.lower() != "the":
        phase = next((each for each in _LIKELIEST if each == meant), line.phase or "given")
        yield revision.rekeyed(number, phase, rest)
    titles = [card.title for card in numbered_cards(revision.text)]
    yield revision.reworded(number, names.tidied(line.words, titles))
    # A bullet or a number from a list.
    if rest and not any(letter.isalpha() for letter in first):
        yield revision.reworded(number, names.tidied(rest, titles))


def under_other_keywords(revision: Revision, number: int) -> list[Option]:
    phases = _LIKELIEST[revision[number].phase or "given"]
    return [_under(revision, number, phase) for phase in phases]


def _under(revision: Revision, number: int, phase: Phase) -> Iterator[Revision]:
    line, end = revision[number], revision.position_end(number)
    if phase == "given":
        if end < number or line.phase != "given":
            yield revision.moved(number, end, phase, f"make “{line.words}” part of the position")
    elif phase != line.phase:
        yield revision.rekeyed(number, phase, line.words)
        yield revision.moved(number, max(number, end), phase)
    elif phase == "when":
        # An answer that a Then has parted from its move.
        steps = revision.block(number)
        checks = [n for n in steps if n < number and revision[n].phase == "then"]
        for check in reversed([n for n in checks if n - 1 not in checks][-1:]):
            yield revision.moved(number, check, phase, "move this line up to its move")
