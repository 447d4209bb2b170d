"""Matching a step against the sentences."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from destiny_steps.faults import AwaitedCard, StepError
from destiny_steps.language.grammar import Parsed, Sentence
from destiny_steps.language.sentences import SENTENCES
from destiny_steps.language.slots import SLOTS
from destiny_steps.language.titles import Mention, mark_titles, misnumbered, plain


@lru_cache(maxsize=8192)
def matches(marked: str) -> list[tuple[Sentence, tuple[str | None, ...]]]:
    """The sentences that fit a step whose titles are marked, each with the text in its slots."""
    candidates = (s for s in SENTENCES if all(word in marked for word in s.needed_words))
    return [
        (each, found.groups()) for each in candidates if (found := each.regex.fullmatch(marked))
    ]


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


def parse(marked: str, mentions: Sequence[Mention]) -> Parsed:
    """Read a step that has a match."""
    (sentence, texts), *rivals = matches(marked)
    if rivals:
        raise StepError(f"This could be '{sentence.pattern}' or '{rivals[0][0].pattern}'.")
    filled = zip(sentence.slots, texts, strict=True)
    arguments = [text and _argument(slot, text, mentions) for slot, text in filled]
    unquoted = marked.partition('"')[0]
    return Parsed(sentence, arguments, [int(n) for n in re.findall(r"player (\d)", unquoted)])


def _argument(slot: str, text: str, mentions: Sequence[Mention]) -> object:
    if slot != "fact":
        return SLOTS[slot].read(text, mentions)
    if not matches(text):
        raise StepError("'can see that' takes a fact about the table, such as 'Rey has 1 shield'.")
    return parse(text, mentions)
