"""How a sentence is declared.

In a template, `{card}` is a slot, `[...]` is optional, `is/are` is either word and `card(s)` may
lack its ending. Cucumber expressions cannot put a slot in an optional part, which every move needs.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from destiny_steps.files.blocks import Phase
from destiny_steps.language.slots import SLOTS, SMALL_WORDS, either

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
            return slot[1] if slot[1] in SMALL_WORDS else slot[0]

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
                return f"({SLOTS[text[1:-1]].regex})"
            if text[0] == "(":
                return f"(?:{text[1:-1]})?"
            return {"[": "(?:", "]": ")?", ",": ",?"}.get(text) or either(text.split("/"))

        return re.compile(
            re.sub(r"\{[^}]+\}|\(\w+\)|[\[\],]|\w+(?:/\w+)+", translate, self.template)
        )


REFUSAL = re.compile("cannot|could not have")


def inflected(wording: str) -> str:
    """A template's verbs as they are read: `plays` or `cannot play`, `uses` or `have used`."""
    helped = bool(REFUSAL.search(wording))
    wording = re.sub(r"\((e?s)\)", "" if helped else r"\1", wording.replace("die/dice", "dice"))
    return re.sub(r"(\w+)/(\w+)", r"\2" if helped else r"\1", wording)


DECLARED: list[Sentence] = []
"""Filled as `destiny_steps.language.sentences` is imported, whose SENTENCES is the list to use."""


def sentence(
    group: str, template: str, *phases: Phase, before_game: bool = False
) -> Callable[[Handler], Handler]:
    """Declare a sentence. Its handler's docstring is its meaning in the step reference."""

    def register(handler: Handler) -> Handler:
        DECLARED.append(Sentence(group, template, phases, handler, before_game))
        return handler

    return register


@dataclass(frozen=True)
class Parsed:
    sentence: Sentence
    arguments: list[object]
    """One for each slot, None where an optional part was left out."""
    players: list[int]
    """All that the step mentions."""
