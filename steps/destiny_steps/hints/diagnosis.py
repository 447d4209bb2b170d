"""Working out what a step that cannot be read was meant to say."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import islice, product

from spellchecker import SpellChecker

from destiny_engine import catalogue
from destiny_engine.facts import SYMBOLS, VALUELESS, title_key
from destiny_steps.faults import (
    StepError,
    UnknownCard,
    UnknownSentence,
    WrongKeyword,
    nearest,
    suggestion,
)
from destiny_steps.files.blocks import Step
from destiny_steps.hints.nearest_sentence import nearest_sentence
from destiny_steps.hints.rewordings import rewordings
from destiny_steps.language.grammar import Sentence
from destiny_steps.language.matching import matches, sentences_for, vocabulary
from destiny_steps.language.titles import LONGEST_TITLE, by_title, offered, plain

# Only so much of a step is searched, which bounds the time that a diagnosis takes.
_MOST_WORDS = 40
_MOST_SLIPS = 3
_NEGATIONS = ("never", "neither", "nor", "without")


def misplaced(step: Step, sentence: Sentence, introduced: Sequence[str]) -> StepError:
    """For a sentence under a keyword that it does not go with."""
    allowed, used = " or ".join(map(str.title, sentence.phases)), step.phase.title()
    message = f"This sentence goes under {allowed}, not {used}."
    if step.keyword != used:
        message += f" '{step.keyword}' carries on the {used} above it."
    if meant := _reworded(step, introduced):
        message += f" Did you mean '{meant}'?"
    return WrongKeyword(message)


def diagnose(step: Step, marked: str, introduced: Sequence[str]) -> StepError:
    """`marked` is the step with the titles of `introduced` marked."""
    if cause := _wrong_shape(step, introduced):
        return UnknownSentence(cause)
    if error := _wrong_words(step.text, marked, introduced):
        return error
    closest = nearest_sentence(marked, step.phase)
    return UnknownSentence(f"Unknown step. The nearest sentence is: {closest.pattern}")


def _reworded(step: Step, introduced: Sequence[str]) -> str | None:
    for offer in rewordings(step.text):
        if any(step.phase in each.phases for each in sentences_for(offer, introduced)):
            return offer
    return None


def _wrong_shape(step: Step, introduced: Sequence[str]) -> str | None:
    text = step.text
    if placeholder := re.search(r"<[^<>]+>", text):
        return f"'{placeholder[0]}' stands for a column of 'Examples:', and there is none."
    if meant := _reworded(step, introduced):
        return f"Unknown step. Did you mean '{meant}'?"
    if sentences_for(re.sub(r"(?i)\b(?:can|may)\b", "cannot", text), introduced):
        return "To show that a move is allowed, make it under When."
    for joint in islice(re.finditer(r"(?i),? (?:and|but|when|then) ", text), _MOST_SLIPS):
        first, rest = text[: joint.start()], text[joint.end() :]
        starts_a_step = rest.lower().startswith("player ") or sentences_for(rest, introduced)
        if starts_a_step and sentences_for(first, introduced):
            return f"A line holds one step. Start a new one after '{first}'."
    return None


def _wrong_words(written: str, marked: str, introduced: Sequence[str]) -> StepError | None:
    def unknown_card(name: str, hint: str) -> StepError:
        typed = re.search(re.escape(name), written, re.IGNORECASE)
        return UnknownCard(f"Unknown card '{typed[0] if typed else name}'.{hint}")

    card_gaps = list(_gaps(marked, "<0>"))
    for gap in card_gaps:
        shortened = [title for title in introduced if f" {gap} " in f" {plain(title)} "]
        if shortened:
            return unknown_card(gap, f" Write its whole title: '{shortened[0]}'.")
    if cause := _unintroduced(marked):
        return UnknownCard(cause)
    if cause := _bad_side(marked, card_gaps):
        return StepError(cause)
    for gap in card_gaps:
        if hint := suggestion(gap, introduced, 0.75):
            return unknown_card(gap, hint)
    if misspelt := _misspelt(marked, written):
        return UnknownSentence(misspelt)
    strange = _strange_names(marked)
    for gap in (*card_gaps, *strange):
        if hint := _nearest_cards(gap) or suggestion(gap, introduced):
            return unknown_card(gap, hint)
    # Among words with capitals, one without is no title.
    if titled := [name for name in strange if written.islower() or name not in written]:
        return unknown_card(titled[0], " Introduce it with its number, as in 'Rey (AW 38)'.")
    return UnknownSentence(spare) if (spare := _spare_word(marked)) else None


def _runs(marked: str) -> Iterator[tuple[int, int]]:
    """Where each run of words that could be a title starts and ends, shortest first."""
    words = list(re.finditer(r"[^\s,]+", marked))[:_MOST_WORDS]
    for size in range(1, LONGEST_TITLE + 1):
        for first, last in zip(words, words[size - 1 :], strict=False):
            if "<" not in marked[first.start() : last.end()]:
                yield first.start(), last.end()


def _gaps(marked: str, filler: str) -> Iterator[str]:
    """Runs of words that stand where a sentence wants something like `filler`."""
    for start, end in _runs(marked):
        if matches(marked[:start] + filler + marked[end:]):
            yield marked[start:end]


def _unintroduced(marked: str) -> str | None:
    runs = (marked[start:end] for start, end in _runs(marked))
    # A title made of the language's own words, such as Focus, counts only if it alone is amiss.
    titles = [run for run in runs if title_key(run) in by_title()]
    unusual = [run for run in titles if not set(run.split()) <= vocabulary()]
    for names in (*([each] for each in titles), unusual):
        mended = marked
        for name in reversed(names):
            mended = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "<0>", mended)
        if matches(mended):
            copies = offered(by_title()[title_key(names[-1])])
            choices = " or ".join(map(str, copies))
            return f"{copies[0].title} has not been introduced. Write {choices}."
    return None


def _strange_names(marked: str) -> list[str]:
    """Runs of words that the language lacks, if cards in their place would make a sentence."""
    strange = sorted(set(re.findall(r"[a-z][\w-]+", marked)) - vocabulary())
    word = rf"\b(?:{'|'.join(map(re.escape, strange))})\b"
    run = re.compile(rf"{word}(?: {word})*")
    return run.findall(marked) if strange and matches(run.sub("<0>", marked)) else []


def _nearest_cards(text: str) -> str:
    """The characters that go by this part of their title, or else the cards spelt most like it."""
    characters = (card for card in catalogue.cards() if card.type == "character")
    named = [card for card in characters if f" {text} " in f" {plain(card.title)} "]
    cards = named or by_title().get(nearest(title_key(text), by_title(), 0.75) or "", [])
    return f" Did you mean {' or '.join(map(str, offered(cards)))}?" if cards else ""


def _bad_side(marked: str, card_gaps: list[str]) -> str | None:
    for gap in _gaps(marked, "2 ranged"):
        if not card_gaps or re.match(r"\+?\d", gap):
            amount = re.match(r"\+?\d+ ", gap)
            start = amount[0] if amount else "1 "
            sides = (each if each in VALUELESS else start + each for each in SYMBOLS)
            hint = suggestion(gap, sides, 0.7)
            if not hint or f"'{gap}'" in hint:
                hint = " Sides read like '2 ranged', '+1 melee', '3 melee costing 1' or 'blank'."
            return f"'{gap}' is not a side of a die.{hint}"
    return None


def _misspelt(marked: str, written: str) -> str | None:
    words = dict.fromkeys(re.findall(r"[a-z]+(?:-[a-z]+)?", marked))
    doubtful = [word for word in words if word not in vocabulary()]
    if len(doubtful) > _MOST_SLIPS:
        return None
    for meant in product(*map(_near_words, doubtful)):
        changes = dict(zip(doubtful, meant, strict=True))
        if matches(_respelt(marked, changes)):
            return f"Unknown step. Did you mean '{_respelt(written, changes)}'?"
    return None


def _near_words(word: str) -> list[str]:
    """Those a slip of the finger away. A word that is merely like it may mean the opposite."""
    # One edit of a short word leaves it too unlike itself for difflib, which finds longer slips.
    one_off = sorted(_speller().candidates(word) or (), key=lambda e: (len(e) != len(word), e))
    near = dict.fromkeys([*get_close_matches(word, vocabulary(), 3, 0.75), *one_off[:3]])
    return sorted(near, key=lambda each: len(each) < len(word))


@cache
def _speller() -> SpellChecker:
    speller = SpellChecker(language=None, distance=1)
    speller.word_frequency.load_words(vocabulary())
    return speller


def _respelt(text: str, changes: Mapping[str, str]) -> str:
    def respell(found: re.Match[str]) -> str:
        meant = changes.get(plain(found[0]))
        return (meant.capitalize() if found[0].istitle() else meant) if meant else found[0]

    return re.sub(r"[^\W\d]+(?:-[^\W\d]+)?", respell, text)


def _spare_word(marked: str) -> str | None:
    words = marked.split()
    for index, word in enumerate(words[:_MOST_WORDS]):
        # Without a number or a denial, the step would say something else.
        is_idle = not re.search(r"\d|n'?t$", word) and word not in (*vocabulary(), *_NEGATIONS)
        if is_idle and (found := matches(" ".join(words[:index] + words[index + 1 :]))):
            return f"Unknown step. Leave out '{word}'. The sentence is: {found[0][0].pattern}"
    return None
