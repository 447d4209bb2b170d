"""Matching a step against the sentences."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain, combinations, islice

from destiny_steps.faults import AwaitedCard, StepError
from destiny_steps.language.grammar import Parsed, Sentence
from destiny_steps.language.sentences import SENTENCES
from destiny_steps.language.slots import SLOTS
from destiny_steps.language.titles import (
    Found,
    Mention,
    find_titles,
    mark,
    misnumbered,
    plain,
    titles_within,
)

_MOST_READINGS = 64


@lru_cache(maxsize=8192)
def matches(marked: str) -> list[tuple[Sentence, tuple[str | None, ...]]]:
    """The sentences that fit a step whose titles are marked, each with the text in its slots."""
    candidates = (s for s in SENTENCES if all(word in marked for word in s.needed_words))
    return [
        (each, found.groups()) for each in candidates if (found := each.regex.fullmatch(marked))
    ]


@cache
def vocabulary() -> frozenset[str]:
    """The words that sentences are made of."""
    texts = [re.sub(r"\{[^}]*\}", "", each.template) for each in SENTENCES]
    texts += [re.sub(r"[()]", "", text) for text in texts]
    texts += [slot.regex for slot in SLOTS.values()]
    return frozenset(re.findall(r"[a-z]+(?:-[a-z]+)?", " ".join([*texts, "shield resource"])))


def mark_titles(text: str, known: Iterable[str]) -> tuple[str, tuple[Mention, ...]]:
    """A step in plain form with its titles marked, and what each mark stands for.

    A title such as Resolve or Guard is also a word of the language. It is taken for the card where
    it has a capital and for the word where it has none, unless only another reading is a sentence.
    """
    return _marked(text, titles_within(text, known))


@lru_cache(maxsize=8192)
def _marked(text: str, known: tuple[str, ...]) -> tuple[str, tuple[Mention, ...]]:
    found = find_titles(text, known)
    doubtful = [each for each in found if _may_be_wording(each)]
    if not doubtful:
        return mark(text, found)
    likely_words = {each for each in doubtful if not each.has_capital}
    departures = chain.from_iterable(combinations(doubtful, n) for n in range(len(doubtful) + 1))
    for changed in islice(departures, _MOST_READINGS):
        words = likely_words.symmetric_difference(changed)
        marked, mentions = mark(text, [each for each in found if each not in words])
        if _is_sentence(marked):
            return marked, mentions
    return mark(text, [each for each in found if each not in likely_words])


def _may_be_wording(title: Found) -> bool:
    return not title.mention.facts and all(w in vocabulary() or w.isdigit() for w in title.words)


def _is_sentence(marked: str) -> bool:
    """With any sentence that it holds."""
    return any(
        "fact" not in sentence.slots or matches(texts[sentence.slots.index("fact")] or "")
        for sentence, texts in matches(marked)
    )


def sentences_for(text: str, titles: Iterable[str]) -> list[Sentence]:
    """Those that any text fits as it is written. A card that the engine awaits is no hindrance."""
    for each in misnumbered(text):
        if not isinstance(each.error, AwaitedCard):
            return []
        text = plain(text).replace(each.number, "")
    try:
        return [sentence for sentence, _ in matches(mark_titles(text, titles)[0])]
    except StepError:
        # Taking out one number can bring another to light.
        return []


@lru_cache(maxsize=8192)
def parse(marked: str, mentions: tuple[Mention, ...]) -> Parsed:
    """Read a step that has a match. Like steps share the result, so do not change it."""
    (sentence, texts), *rivals = matches(marked)
    if rivals:
        raise StepError("This step can be read in two ways. Give each card its number.")
    filled = zip(sentence.slots, texts, strict=True)
    arguments = [text and _argument(slot, text, mentions) for slot, text in filled]
    unquoted = marked.partition('"')[0]
    return Parsed(sentence, arguments, [int(n) for n in re.findall(r"player (\d)", unquoted)])


def _argument(slot: str, text: str, mentions: tuple[Mention, ...]) -> object:
    if slot != "fact":
        return SLOTS[slot].read(text, mentions)
    if not matches(text):
        raise StepError("'can see that' takes a fact about the table, such as 'Rey has 1 shield'.")
    return parse(text, mentions)
