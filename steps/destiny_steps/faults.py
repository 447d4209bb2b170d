"""Bad input, told so that its author can mend it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches

from destiny_engine import catalogue
from destiny_steps.remedies import Remedy


@dataclass(frozen=True, order=True)
class Fault:
    path: str
    line: int
    message: str
    remedies: tuple[Remedy, ...] = field(default=(), compare=False, repr=False)
    kind: type[Exception] = field(default=Exception, compare=False, repr=False)
    """That of the `StepError`, if it comes of one."""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


class StepError(ValueError):
    """A step that cannot be understood. Whoever knows its line turns it into a Fault."""

    def __init__(self, message: str, *remedies: Remedy) -> None:
        super().__init__(message)
        self.remedies = remedies

    def at(self, path: str, line: int) -> Fault:
        return Fault(path, line, str(self), self.remedies, type(self))


class UnknownSentence(StepError):
    pass


class UnknownCard(StepError):
    pass


class NotInPosition(StepError):
    """A name that picks out no one thing, which may only follow from a fault in the position."""


class Ambiguous(NotInPosition):
    pass


class WrongKeyword(StepError):
    """A sentence in the wrong part of a scenario, which may only follow from a lost keyword."""


class OutOfPlace(StepError):
    """A step that another keyword, or another place in its scenario, would suit."""


class NoMoveAbove(StepError):
    """A step with no move to belong to, which may only follow from a fault in that move."""


class AwaitedCard(StepError):
    """A step names a real card, but the engine lacks its facts or does not play its text."""

    def __init__(self, ref: str, hint: str = "") -> None:
        card = catalogue.find(ref)
        lack = f"does not play {card}" if card else f"lacks {ref}"
        super().__init__(
            f"The engine {lack}.{hint} Tag the entry @proposed to send it in as it is, "
            f"or start the card with: destiny-rules new card '{ref}'"
        )
        self.ref = ref


def impossible(reason: str, *remedies: Remedy) -> StepError:
    """The first sentence of the reason must stand alone, without any advice that follows it."""
    return StepError(f"Impossible position: {reason}.", *remedies)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    spellings = {each.lower(): each for each in known}
    found = get_close_matches(word.lower()[:200], spellings, 1, cutoff)
    return spellings[found[0]] if found else None


def suggestion(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence that offers the nearest of `known`, or nothing if none is near."""
    found = nearest(word, known, cutoff)
    return f" Did you mean '{found}'?" if found else ""
