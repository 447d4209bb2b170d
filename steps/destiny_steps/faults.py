"""Bad input, told so that its author can mend it."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True, order=True)
class Fault:
    path: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


class StepError(ValueError):
    """A step that cannot be understood. Whoever knows its line turns it into a Fault."""


class AwaitedCard(StepError):
    """A step names a card that exists but that the catalogue lacks."""

    def __init__(self, ref: str) -> None:
        super().__init__(f"The engine lacks {ref}. Start it with: destiny-rules new card '{ref}'")
        self.ref = ref


def suggestion(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence that offers the nearest of `known`, or nothing if none is near."""
    spellings = {each.lower(): each for each in known}
    nearest = get_close_matches(word.lower()[:200], spellings, 1, cutoff)
    return f" Did you mean '{spellings[nearest[0]]}'?" if nearest else ""
