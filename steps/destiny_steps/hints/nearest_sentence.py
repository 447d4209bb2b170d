"""The sentence that is most like a step that fits none."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from destiny_steps.files.blocks import Phase
from destiny_steps.language.grammar import Sentence, inflected
from destiny_steps.language.sentences import SENTENCES
from destiny_steps.language.slots import SLOTS, SMALL_WORDS

_MOST_WORDS = 24
_STEM = 4
"""Words that share this many opening letters count as one word."""
_WORD = re.compile(r"<\d+>|'s|\w+")
_PART = re.compile(r"[\[\]]|\{[^}]+\}|'s|[\w/()]+")
_SAMPLES = (
    "<99>", "the <99> die", "player 1", "2", "2 damage", "2 melee", "exhausted", "hand",
    "2 to <99>", "guardian", "blue", "leader", "team", "points", "aw 38", '"Rey"',
)  # fmt: skip
"""A slot that the step has no words for is shown with the first of these that it takes."""
_OWN_SAMPLES = {"fact": "<99> has 2 damage", "format": "ARH Standard", "moves": "pass"}


class Example(NamedTuple):
    text: str
    is_faithful: bool
    """Whether it has all the step's cards and numbers, no others, and all but one of its words."""


class _Part(NamedTuple):
    text: str
    """A slot in its braces, or a word as the template has it."""
    is_needed: bool


class _Fit(NamedTuple):
    """The words of the step, from `start` up to `end`, that could be some part."""

    start: int
    end: int
    worth: float


def nearest_sentence(marked: str, phase: Phase) -> Sentence:
    """That whose parts, in order, account for most of the step, less the parts that it lacks."""
    words = list(_WORD.finditer(marked))[:_MOST_WORDS]

    @cache
    def fits(part: str) -> list[_Fit]:
        return list(_slot_fits(part[1:-1], words) if part[0] == "{" else _word_fits(part, words))

    def likeness(sentence: Sentence) -> float:
        # For each count of the step's opening words, the best score of the parts so far.
        best = [0.0] * (len(words) + 1)
        for part in _parts(sentence.template):
            before, best = best, [score - part.is_needed for score in best]
            for fit in fits(part.text):
                worth = fit.worth if part.is_needed else fit.worth / 2
                for end in range(fit.end, len(best)):
                    best[end] = max(best[end], before[fit.start] + worth)
        return best[-1] + (phase in sentence.phases)

    return max(SENTENCES, key=likeness)


def example(sentence: Sentence, marked: str, phase: Phase, titles: Sequence[str]) -> Example:
    """The sentence written out, with the step's own words wherever they fit its slots."""
    words, used = list(_WORD.finditer(marked))[:_MOST_WORDS], set[int]()
    samples = 0

    def filled(found: re.Match[str]) -> str:
        nonlocal samples
        slot = found[1]
        if slot in SMALL_WORDS:
            return slot.partition("/")[0]
        free = [f for f in _slot_fits(slot, words) if used.isdisjoint(range(f.start, f.end))]
        free = [f for f in free if not marked.startswith(" die", words[f.end - 1].end())]
        if fit := min(free, key=lambda each: (each.start, -each.end), default=None):
            used.update(range(fit.start, fit.end))
            return marked[words[fit.start].start() : words[fit.end - 1].end()]
        samples += 1
        takes = re.compile(SLOTS[slot].regex).fullmatch
        return _OWN_SAMPLES.get(slot) or next(filter(takes, _SAMPLES))

    template = sentence.template
    if is_refusal := phase == "then" and sentence.phases == ("when", "then"):
        template = re.sub(r"\[ \{(cannot|could not have)\}\]", r" \1", template)
    text = inflected(re.sub(r"\{([^}]+)\}", filled, re.sub(r"\[[^\]]*\]", "", template)))
    names = dict(enumerate(titles))
    text = re.sub(r"<(\d+)>", lambda mark: names.get(int(mark[1]), "Rey"), text)
    stems = {word[:_STEM] for word in re.findall(r"'s|\w+", template)}
    dropped = [w[0] for n, w in enumerate(words) if n not in used and w[0][:_STEM] not in stems]
    left_over = len(dropped) > 1 or re.search(r"\d", "".join(dropped))
    return Example(
        re.sub(r"player(?= \d)", "Player", text), not (samples or left_over or is_refusal)
    )


def _parts(template: str) -> Iterator[_Part]:
    is_needed = True
    for text in _PART.findall(template):
        if text in ("[", "]"):
            is_needed = text == "]"
        else:
            yield _Part(text, is_needed)


def _slot_fits(slot: str, words: list[re.Match[str]]) -> Iterator[_Fit]:
    if slot in ("fact", "format"):
        # It takes any words at all, so it shows nothing.
        return
    takes = re.compile(SLOTS[slot].regex).fullmatch
    for start, first in enumerate(words):
        for end, last in enumerate(words[start:], start + 1):
            if takes(first.string, first.start(), last.end()):
                yield _Fit(start, end, end - start)


def _word_fits(part: str, words: list[re.Match[str]]) -> Iterator[_Fit]:
    forms = re.sub(r"(\w+)\((\w+)\)", r"\1/\1\2", part).split("/")
    stems = [form[:_STEM] for form in forms]
    for index, word in enumerate(words):
        if word[0] in forms or (word[0][:_STEM] in stems and not word[0].startswith("player")):
            # A long word tells more than "is" or "the" does.
            yield _Fit(index, index + 1, max(1, min(len(word[0]), 6) / 2))
