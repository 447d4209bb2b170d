"""Working out what a step that matches no sentence was meant to say."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from destiny_engine import catalogue
from destiny_engine.facts import SYMBOLS
from destiny_steps.faults import suggestion
from destiny_steps.grammar import SENTENCES, Sentence, matches
from destiny_steps.titles import title_key

_LONGEST_TITLE = 7
_LONGEST_STEP = 40


def diagnose(marked: str, introduced: Sequence[str]) -> str:
    for unknown in _gaps(marked, "<0>"):
        if copies := [
            card for card in catalogue.cards() if title_key(card.title) == title_key(unknown)
        ]:
            return (
                f"{copies[0].title} has not been introduced. Write {' or '.join(map(str, copies))}."
            )
    for unknown in _gaps(marked, "2 ranged"):
        if not any(_gaps(marked, "<0>")) or re.match(r"\+?\d", unknown):
            amount, _, symbol = unknown.rpartition(" ")
            hint = suggestion(unknown, (f"{amount} {each}".strip() for each in SYMBOLS))
            return f"'{unknown}' is not a side of a die.{hint if symbol else ''}"
    for unknown in _gaps(marked, "<0>"):
        hint = suggestion(unknown, introduced) or suggestion(unknown, map(str, catalogue.cards()))
        if hint:
            return f"Unknown card '{unknown}'.{hint}"
    nearest = max(SENTENCES, key=lambda each: _likeness(marked, each))
    return f"Unknown step. The nearest sentence is: {nearest.pattern}"


def _gaps(marked: str, filler: str) -> Iterator[str]:
    """Runs of words, shortest first, that stand where a sentence wants something like `filler`."""
    words = list(re.finditer(r"[^\s,]+", marked))[:_LONGEST_STEP]
    for size in range(1, _LONGEST_TITLE + 1):
        for first, last in zip(words, words[size - 1 :], strict=False):
            run = marked[first.start() : last.end()]
            if "<" not in run and matches(marked[: first.start()] + filler + marked[last.end() :]):
                yield run


def _likeness(marked: str, sentence: Sentence) -> float:
    shape = re.sub(r"\[[^\]]*\]", "", sentence.template).replace("{player}", "player")
    written = re.sub(r"(?:the )?<\d+>(?: die)?|\d+", "", marked)
    return SequenceMatcher(None, written, re.sub(r"\{[^}]*\}", "", shape)).ratio()
