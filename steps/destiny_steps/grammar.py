"""The registry of sentences.

In a pattern, `{card}` is a slot, `[...]` is optional, `is/are` is either word and `card(s)` may
lack its ending. Cucumber expressions cannot put a slot in an optional part, which every move needs.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from destiny_steps.blocks import Phase
from destiny_steps.faults import StepError
from destiny_steps.slots import ORDINALS, SLOTS, either
from destiny_steps.titles import Mention

__all__ = [
    "ORDINALS", "SENTENCES", "SLOTS", "Handler", "Parsed", "Sentence", "UnknownSentence",
    "matches", "parse", "sentence",
]  # fmt: skip

Handler = TypeVar("Handler", bound=Callable[..., None])


@dataclass(frozen=True)
class Sentence:
    group: str
    template: str
    phases: tuple[Phase, ...]
    handler: Callable[..., None]
    before_game: bool = False
    """Whether it needs a game that has not been set up yet."""

    @property
    def pattern(self) -> str:
        """The template for readers, with the small words written out."""

        def shown(slot: re.Match[str]) -> str:
            return slot[1] if SLOTS[slot[1]][0] == slot[1].replace("/", "|") else slot[0]

        spaced = self.template.replace("[ ", " [").replace("[,", " [,")
        return re.sub(r"\{([^}]+)\}", shown, spaced)

    @property
    def meaning(self) -> str:
        return " ".join((self.handler.__doc__ or "").split())

    @cached_property
    def slots(self) -> list[str]:
        return re.findall(r"\{([^}]+)\}", self.template)

    @cached_property
    def needed_words(self) -> list[str]:
        """Compiling every pattern would slow a cold start, so these sift the candidates first."""
        required = re.sub(r"\[[^\]]*\]|\{[^}]*\}|\w+(?:/\w+)+|\(\w+\)", " ", self.template)
        return re.findall(r"[a-z]+", required)

    @cached_property
    def regex(self) -> re.Pattern[str]:
        def translate(piece: re.Match[str]) -> str:
            text = piece[0]
            if text[0] == "{":
                return f"({SLOTS[text[1:-1]][0]})"
            if text[0] == "(":
                return f"(?:{text[1:-1]})?"
            return {"[": "(?:", "]": ")?", ",": ",?"}.get(text) or either(text.split("/"))

        return re.compile(
            re.sub(r"\{[^}]+\}|\(\w+\)|[\[\],]|\w+(?:/\w+)+", translate, self.template)
        )


SENTENCES: list[Sentence] = []


def sentence(
    group: str, template: str, *phases: Phase, before_game: bool = False
) -> Callable[[Handler], Handler]:
    """Declare a sentence. Its handler's docstring is its meaning in the step reference."""

    def register(handler: Handler) -> Handler:
        SENTENCES.append(Sentence(group, template, phases, handler, before_game))
        return handler

    return register


@dataclass(frozen=True)
class Parsed:
    sentence: Sentence
    arguments: list[Any]
    """One for each slot, None where an optional part was left out."""


@lru_cache(maxsize=8192)
def matches(marked: str) -> list[tuple[Sentence, tuple[str | None, ...]]]:
    candidates = (s for s in SENTENCES if all(word in marked for word in s.needed_words))
    return [
        (each, found.groups()) for each in candidates if (found := each.regex.fullmatch(marked))
    ]


class UnknownSentence(StepError):
    pass


def parse(marked: str, mentions: Sequence[Mention]) -> Parsed:
    """Read a step whose titles have been marked."""
    found = matches(marked)
    if not found:
        raise UnknownSentence("Unknown step.")
    if len(found) > 1:
        raise StepError(f"This could be '{found[0][0].pattern}' or '{found[1][0].pattern}'.")
    ((matched, groups),) = found
    pairs = zip(matched.slots, groups, strict=True)
    return Parsed(matched, [text and SLOTS[slot][1](text, mentions) for slot, text in pairs])


def _fact(text: str, mentions: Sequence[Mention]) -> Parsed:
    if not matches(text):
        raise StepError("'can see that' takes a fact about the table, such as 'Rey has 1 shield'.")
    return parse(text, mentions)


# The one slot that holds a sentence of its own.
SLOTS["fact"] = (".+", _fact)
