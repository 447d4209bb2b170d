"""The sections of the page on what the rules do not cover, for search to give as answers."""

from dataclasses import dataclass
from pathlib import Path

import markdown

from destiny_engine.decoding import NotText, decode
from destiny_rules.site import addresses
from destiny_rules.site.prose import plain
from destiny_steps.language.titles import slug


@dataclass
class NotCovered:
    title: str
    answer: str

    @property
    def id(self) -> str:
        return f"not-covered.{slug(self.title)}"


def read_not_covered(docs: Path) -> list[NotCovered]:
    """Each heading with its first paragraph."""
    try:
        lines = decode((docs / addresses.NOT_COVERED).read_bytes()).splitlines()
    except (OSError, NotText):
        # The page is optional, and one that cannot be read is told with the other guides.
        return []
    sections = (each.partition("\n") for each in "\n".join(lines).split("\n## ")[1:])
    return [
        NotCovered(title.strip(), plain(markdown.markdown(body.strip().partition("\n\n")[0])))
        for title, _, body in sections
    ]
