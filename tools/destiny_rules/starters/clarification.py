"""A proposed entry. Its moves and outcome are left for the author, never taken from the engine."""

import secrets
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from destiny_rules.starters.naming import NamedCard, file_stem, title_stem
from destiny_rules.whole_files import write_new
from destiny_steps.files.reader import FILL_IN

_POSITIONS = {
    "character": ["Player 1 has {}"],
    "support": ["Player 1 has {}"],
    "plot": ["Player 1 has {}"],
    "event": ["Player 1 holds {}"],
    "upgrade": ["Player 1 has Hired Gun (AW 47)", "{} is attached to Player 1's Hired Gun"],
    "downgrade": ["Player 2 has Hired Gun (AW 47)", "{} is attached to Player 2's Hired Gun"],
    "battlefield": ["the battlefield is {}"],
}


@dataclass(frozen=True)
class Clarification:
    card: NamedCard
    title: str = ""
    source: str = ""

    def write(self, folder: Path, taken: Container[str]) -> tuple[Path, str]:
        """The new file, and the entry's id, which is none of those `taken`."""
        folder.mkdir(parents=True, exist_ok=True)
        for name in self._names():
            path, entry_id = folder / f"{name}.feature", f"community.{name}"
            if entry_id not in taken and not path.exists():
                break
        write_new(path, self._text(entry_id).encode())
        return path, entry_id

    def _names(self) -> Iterator[str]:
        card = file_stem(f"{self.card.title or ''} {self.card.ref.replace(' ', '')}")
        # A number at the start of a file's name only orders it, and is left out of its address.
        card = f"card-{card}" if not card[:1].isalpha() else card
        # With no title to go by, a random ending keeps two authors from picking the same id.
        stem = f"{card}.{title_stem(self.title) if self.title else secrets.token_hex(3)}"
        return (f"{stem}-{number}" if number > 1 else stem for number in count(1))

    def _position(self) -> list[str]:
        card = self.card
        if card.facts:
            steps = _POSITIONS[card.facts.type]
            return [step.format(card.facts) for step in steps]
        example = f"Player 1 holds {card.title or 'Its Title'} ({card.ref})"
        return [f"{FILL_IN}: the position, such as: {example}"]

    def _text(self, entry_id: str) -> str:
        card = self.card
        lines = [
            f"Feature: {self.title or f'A ruling on {card.title or card.ref}'}",
            "",
            f"  @id:{entry_id} @proposed",
            f"  Rule: {self.title or f'{FILL_IN}: the question, or the ruling in a few words'}",
            f"    [[{card.ref}]] {FILL_IN}: the answer and its reason, in your own words",
            "",
            f"    Source: {self.source or f'{FILL_IN}: who ruled so, where and when'}",
            "",
            f"    Scenario: {self.title or f'How {card.title or card.ref} plays out'}",
            *(
                f"      {'And' if number else 'Given'} {step}"
                for number, step in enumerate(self._position())
            ),
            f"      When {FILL_IN}: the move, such as: Player 1 passes",
            f"      Then {FILL_IN}: the outcome as you rule it, such as: Player 1 has 2 resources",
        ]
        return "\n".join(lines) + "\n"
