"""What a baseline and a list of known failures share: a version header, then a case a line."""

import re
from dataclasses import dataclass
from pathlib import Path

from destiny_engine.decoding import NotText, decode
from destiny_rules.bad_input import BadInput

_HEADER = re.compile(r"\s*#\s*destiny-rules\s+(known failures|baseline),\s+version\s+(\S+)", re.I)
_CASE_ID = re.compile(r"\S*/\S*@[^\s@]+")


@dataclass(frozen=True)
class CaseList:
    name: str
    noun: str

    @property
    def header(self) -> str:
        return f"# destiny-rules {self.name}, version 1"

    def read(self, path: Path) -> dict[str, str]:
        """By `FILE:LINE`, each line but the header, which a file written by hand may lack."""
        try:
            text = decode(path.read_bytes())
        except OSError as error:
            raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
        except NotText as error:
            raise BadInput(f"{path}:{error.line}: {error}") from None
        lines = {}
        for number, line in enumerate(text.splitlines(), 1):
            place = f"{path}:{number}"
            if not (found := _HEADER.match(line)):
                lines[place] = line
            elif (name := found[1].lower()) != self.name:
                raise BadInput(f"{place}: This file is for --{name.replace(' ', '-')}.")
            elif found[2] != "1":
                told = f"This {self.noun} is of version {found[2][:20]}; 1 is understood."
                raise BadInput(f"{place}: {told}")
        return lines


def checked_id(text: str, place: str) -> str:
    if text.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        raise BadInput(f"{place}: A merge conflict is left here.")
    if not _CASE_ID.fullmatch(text):
        raise BadInput(f"{place}: {text[:80]!r} is not ENTRY/SCENARIO@EDITION.")
    return text
