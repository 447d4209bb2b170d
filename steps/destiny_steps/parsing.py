"""Matching a step, once its titles are marked, against the sentences."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from destiny_steps.faults import StepError
from destiny_steps.grammar import Parsed, Sentence
from destiny_steps.sentences import SENTENCES
from destiny_steps.slots import SLOTS
from destiny_steps.titles import Mention


@lru_cache(maxsize=8192)
def matches(marked: str) -> list[tuple[Sentence, tuple[str | None, ...]]]:
    """The sentences that fit, each with the text in its slots."""
    candidates = (s for s in SENTENCES if all(word in marked for word in s.needed_words))
    return [
        (each, found.groups()) for each in candidates if (found := each.regex.fullmatch(marked))
    ]


def parse(marked: str, mentions: Sequence[Mention]) -> Parsed:
    """Read a step that has a match."""
    (sentence, texts), *rivals = matches(marked)
    if rivals:
        raise StepError(f"This could be '{sentence.pattern}' or '{rivals[0][0].pattern}'.")
    filled = list(zip(sentence.slots, texts, strict=True))
    return Parsed(sentence, [text and _argument(slot, text, mentions) for slot, text in filled])


def _argument(slot: str, text: str, mentions: Sequence[Mention]) -> Any:
    if slot != "fact":
        return SLOTS[slot].read(text, mentions)
    if not matches(text):
        raise StepError("'can see that' takes a fact about the table, such as 'Rey has 1 shield'.")
    return parse(text, mentions)
