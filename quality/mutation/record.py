"""What became of each mutant, in a file that outlives small edits to the code."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from quality.mutation.mutants import Mutant
from quality.mutation.planted import ENGINE


class Record(dict[Mutant, dict[str, str]]):
    """For each mutant that has had its first pass, the checks that kill it, each with its case."""

    def __init__(self, path: Path | None, every: Sequence[Mutant]) -> None:
        self._path, self._keys = path, _keys(every)
        self._saved = json.loads(path.read_text("utf-8")) if path and path.exists() else {}
        self.update({m: self._saved[key] for m, key in self._keys.items() if key in self._saved})

    def save(self) -> None:
        if self._path:
            fates = self._saved | {self._keys[mutant]: fate for mutant, fate in self.items()}
            self._path.write_text(json.dumps(fates, indent=1) + "\n", "utf-8")


def _keys(mutants: Sequence[Mutant]) -> dict[Mutant, str]:
    """With no line numbers. Like changes in one function are told apart by their order."""
    seen: Counter[str] = Counter()
    keys = {}
    for each in mutants:
        key = f"{each.path.relative_to(ENGINE).as_posix()}: {each.scope}: {each.change}"
        seen[key] += 1
        keys[each] = f"{key} #{seen[key]}"
    return keys
