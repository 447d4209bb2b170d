"""Changing the steps of one scenario in the editor's text, and leaving all else as it was."""

from collections.abc import Iterable, Sequence

from destiny_engine.editions import editions, newest
from destiny_engine.protocol.card_facts import as_message
from destiny_rules.playground.sheet import Sheet
from destiny_steps.cases.scripts import Script
from destiny_steps.files.blocks import Step
from destiny_steps.language.draft import Move
from destiny_steps.writing.when import When


class Text:
    """The scenario at a line of the editor. Each change gives the whole text."""

    def __init__(self, text: str, line: int) -> None:
        self.sheet = Sheet(text)
        self.script = self.sheet.script_at(line)
        self.steps = self.sheet.steps(self.script) if self.script else ()
        self.line = self.sheet.line_of(self.script.scenario) if self.script else 1
        self.edition = (
            editions()[self.script.editions[-1]]
            if self.script and self.script.editions
            else newest()
        )
        """The one by which its steps name the sides of dice."""

    @property
    def is_shared(self) -> bool:
        """Whether other scenarios have some of its steps, by a background or an outline."""
        if not self.script:
            return False
        scenario = self.script.scenario
        return bool(scenario.outline_line) or any(step.line < scenario.line for step in self.steps)

    def steps_of(self, move: Move) -> Sequence[Step]:
        """Those from a move up to the next move or check."""
        assert self.script
        others = {each.step for each in self.script.moves if each is not move}
        after = range(move.step, len(self.steps))
        end = next((n for n in after if n in others or self.steps[n].phase != "when"), None)
        return self.steps[move.step : end]

    def appended(self, lines: Iterable[str]) -> str:
        """With these lines after the scenario's last step."""
        return self.replaced([([], list(lines))])

    def replaced(
        self, changes: Iterable[tuple[Sequence[Step], list[str]]], *, at_start: bool = False
    ) -> str:
        """With lines in place of each run of steps. With no steps, they go at the end or start."""
        numbers = [self.sheet.line_of(step) - 1 for step in self.steps]
        old = self.sheet.lines
        margin = old[numbers[-1]].removesuffix(old[numbers[-1]].lstrip()) if numbers else ""
        before: dict[int, list[str]] = {}
        dropped: set[int] = set()
        for steps, lines in changes:
            own = [self.sheet.line_of(step) - 1 for step in steps]
            at = own[0] if own else self._edge(numbers, at_start=at_start)
            before.setdefault(at, []).extend(margin + line for line in lines)
            dropped.update(own)
        new = []
        for number in range(len(old) + 1):
            new += before.get(number, [])
            new += old[number : number + 1] if number not in dropped else []
        return "\n".join(new).strip("\n")

    def _edge(self, numbers: list[int], *, at_start: bool) -> int:
        if numbers:
            return numbers[0] if at_start else numbers[-1] + 1
        return self.line if self.script else len(self.sheet.lines)


def writer_of(script: Script, renamed: dict[str, str] | None = None) -> When:
    """What writes moves in a scenario's own names, or in these others."""
    facts = {ref: as_message(script.position.facts(ref)) for ref in script.card_facts}
    return When(script.names | (renamed or {}), script.opening, facts)
