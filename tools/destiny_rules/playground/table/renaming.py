"""Making a scenario's moves and checks follow their cards when the position changes."""

import re
from collections.abc import Iterator, Sequence

from destiny_rules.playground.table.text import Text, writer_of
from destiny_steps.cases.scripts import Script
from destiny_steps.files.blocks import Step
from destiny_steps.writing.when import with_keywords

Change = tuple[Sequence[Step], list[str]]
_NAME = re.compile(r"(?:(Player \d's) |the )?(.*)")


class Renaming:
    """`names` has the new name of each card and die that is still on the table, by its old id."""

    def __init__(self, text: Text, script: Script, names: dict[str, str]) -> None:
        self._text, self._script, self._names = text, script, names
        self._named = self._ids_by_step()
        gone = script.names.keys() - names.keys()
        lost = [move.step for move in script.moves if self._named[move.step] & gone]
        self._end = min(lost, default=len(text.steps))
        self.dropped = [n for n, ids in enumerate(self._named) if n >= self._end or ids & gone]
        """A check about a card that has gone, and all from the first move that needs one."""

    def changes(self) -> Iterator[Change]:
        steps, when = self._text.steps, writer_of(self._script, self._names)
        for move in self._script.moves:
            if move.step < self._end and self._renamed(move.step):
                yield self._text.steps_of(move), with_keywords("When", when.steps(move.as_json()))
        last_phase = "given"
        for number, step in enumerate(steps):
            if number in self.dropped:
                yield [step], []
                continue
            if step.phase == "then":
                keyword = step.keyword if last_phase == "then" else "Then"
                line = f"{keyword} {self._reworded(step.text, self._renamed(number))}"
                if line != str(step):
                    yield [step], [line]
            last_phase = step.phase

    def _ids_by_step(self) -> list[set[str]]:
        """A move's step has those of its answers too."""
        script, steps = self._script, self._text.steps
        named: list[set[str]] = [set() for _ in script.scenario.steps]
        for move in script.moves:
            named[move.step].update(_strings(move.as_json()))
        for probe in script.probes:
            if probe.expects_refusal:
                named[probe.step].update(_strings(probe.moves[-1].as_json()))
            for check in probe.checks:
                named[check.step].update(_strings([check.path, check.value]))
        return [ids & script.names.keys() for ids in named[: len(steps)]]

    def _renamed(self, step: int) -> dict[str, str]:
        """The new name by the old, for each card and die of a step whose name has changed."""
        old, new = self._script.names, self._names
        return {old[id]: new[id] for id in self._named[step] if old[id] != new[id]}

    @staticmethod
    def _reworded(text: str, renamed: dict[str, str]) -> str:
        olds = sorted(renamed, key=len, reverse=True)
        if not olds:
            return text
        pattern = re.compile("|".join(f"({_spellings(name)})" for name in olds), re.IGNORECASE)
        return pattern.sub(lambda found: renamed[olds[(found.lastindex or 1) - 1]], text)


def _spellings(name: str) -> str:
    """A name as a step may have it: with its owner even where that is not needed."""
    found = _NAME.fullmatch(name)
    assert found
    start = f"{found[1]} (?:the )?" if found[1] else r"(?:Player \d's )?(?:the )?"
    return rf"\b{start}{re.escape(found[2])}(?!\w| die\b)"


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)
