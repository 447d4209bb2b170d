"""Changes that might mend a fault."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from destiny_engine.facts import Facts
from destiny_rules.playground.fixes import names, placing
from destiny_rules.playground.fixes.revision import Option, Revision
from destiny_steps.language.position import Position
from destiny_steps.language.titles import numbered_cards, title_spans
from destiny_steps.remedies import (
    Bring,
    Number,
    Omit,
    Prepare,
    Promote,
    Rehome,
    Remedy,
    Rename,
    Reword,
    Swap,
)

_JOINT = re.compile(r"[.;] |,? (?:and then|then|and|but|with|who has) |, ", re.IGNORECASE)
_MOST_JOINTS = 3


def remedied(revision: Revision, number: int, remedies: tuple[Remedy, ...]) -> list[Option]:
    script = revision.sheet.script_at(number)
    if not script:
        return []
    # Of the cards with one title, those that the text already numbers are the ones meant.
    numbered = numbered_cards(revision.text)
    meant = [each for each in remedies if isinstance(each, Number) and each.card in numbered]
    is_open_choice = all(isinstance(each, Number) for each in remedies)
    return [
        option
        for remedy in (is_open_choice and meant) or remedies
        for option in _options(revision, number, script.position, remedy)
    ]


def _options(revision: Revision, number: int, position: Position, remedy: Remedy) -> list[Option]:
    step = revision[number].words
    match remedy:
        case Reword(text):
            steps = iter([text])
        case Swap(pattern, words):
            steps = names.swapped(step, pattern, words)
        case Rename(title, name, is_die):
            steps = names.renamed(step, title, name, is_die=is_die)
        case Number(card):
            steps = names.retitled(step, card.title, str(card))
            if "(" in step:
                return [(revision.reworded(number, each) for each in steps)]
            return [
                chain(_below(revision, number, card), (revision.reworded(number, s) for s in steps))
            ]
        case Bring(card, player):
            bare = _unnumbered(revision, number, card)
            places = placing.wanted(step, position, card, player)
            brought = (bare.given(number, *each) for each in places)
            return [chain(_below(revision, number, card), brought)]
        case Rehome(card, player):
            return [[each] for each in _rehomed(revision, number, position, card, player)]
        case Omit(title):
            shorter = names.unlisted(step, title)
            steps = iter([shorter] if shorter else [])
        case Promote(card):
            return [_promoted(revision, number, card)]
        case Prepare(text):
            return [[revision.inserted(revision.block(number)[0], "given", text)]]
    return [(revision.reworded(number, each) for each in steps)]


def _below(revision: Revision, number: int, card: Facts) -> Iterator[Revision]:
    """A Given that comes too early goes below the one that introduces its card."""
    later = range(number + 1, revision.position_end(number))
    for other in (n for n in later if card in numbered_cards(revision[n].words)):
        yield revision.moved(number, other + 1, "given", f"move this line below {card.title}'s")


def _unnumbered(revision: Revision, number: int, card: Facts) -> Revision:
    """The Given that brings the card will have its number, which is then needed nowhere else."""
    step = revision[number].words
    return revision.reworded(number, step.replace(str(card), card.title))


def _promoted(revision: Revision, number: int, card: Facts) -> Iterator[Revision]:
    for above in (n for n in revision.block(number) if n < number):
        if card in numbered_cards(words := revision[above].words):
            for step in names.retitled(words, card.title, f"elite {card}"):
                yield revision.reworded(above, step, f"make {card.title} elite")


def _rehomed(
    revision: Revision, number: int, position: Position, card: Facts, player: int
) -> Iterator[Revision]:
    steps = (n for n in reversed(revision.block(number)) if n <= number)
    number = next((n for n in steps if card in numbered_cards(revision[n].words)), number)
    if not title_spans(step := revision[number].words, card.title):
        return
    shorter = names.unlisted(step, card.title)
    for home in placing.homes(position, card, player):
        placed = revision.given(number, *home, below=True)
        yield placed.reworded(number, shorter, home.deed) if shorter else placed.without(number)


def splits(revision: Revision, number: int) -> Iterator[Revision]:
    """As two steps. The second may be about the card that the first ends or begins with."""
    step = revision[number].words
    for joint in islice(_JOINT.finditer(step), _MOST_JOINTS):
        first, rest = step[: joint.start()], step[joint.end() :]
        subject, has, thing = first.partition(" has ")
        holder = re.sub(r"^(?:an? )?elite | ?\(.*\)", "", thing)
        is_about_thing = has and joint[0].strip(", ").lower() in ("with", "who has")
        seconds = [f"{holder} has {rest}"] if is_about_thing else [rest]
        if has and not is_about_thing:
            seconds += [f"{subject} has {rest}", f"{subject} {rest}"]
        for second in seconds:
            yield revision.reworded(number, f"{first}\n{second}")
