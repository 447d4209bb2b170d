"""Playing: what can be done on the table that a scenario leaves, and writing down what is."""

from typing import TypedDict

from destiny_engine import cards
from destiny_engine.editions import editions
from destiny_engine.facts import SideFields
from destiny_engine.play import Match, Refusal
from destiny_engine.protocol.messages import CardFacts, State
from destiny_rules.playground.table.arranging import problems_of
from destiny_rules.playground.table.claims import Fact, facts_of
from destiny_rules.playground.table.text import Text, writer_of
from destiny_rules.rulebook.in_force import if_in_force
from destiny_steps.cases.scripts import Case, Script
from destiny_steps.matches import request_of
from destiny_steps.writing.layout import Layout, layout_of_script
from destiny_steps.writing.when import with_keywords

_UNTELLING = (
    "choose-target.must-be-valid",
    "choose-either.empty-option",
    "abilities.may-is-optional",
)
"""Nearly every choice is made under one of these, so they say nothing of this one."""


class ShownOption(TypedDict):
    label: str
    kind: str
    things: tuple[str, ...]
    side: SideFields | None


class ShownDecision(TypedDict):
    kind: str
    prompt: str
    options: list[ShownOption]
    source: str | None
    rule: str | None


class ShownRefusal(TypedDict):
    label: str
    reason: str
    rule: str | None


class Told(TypedDict):
    text: str
    rule: str | None
    source: str | None
    targets: tuple[str, ...]


class Play(TypedDict):
    """The game after the scenario's moves, and any choices made so far in one more."""

    edition: str
    cards: dict[str, CardFacts]
    names: dict[str, str]
    summaries: dict[str, str]
    before: State
    """The table as it was before the latest move."""
    state: State
    decision: ShownDecision | None
    """None if the scenario has a move that cannot be made as it is written."""
    stuck_at: int | None
    """The step of that move."""
    refusals: dict[str, list[ShownRefusal]]
    under_way: list[Told]
    picks: list[int]
    facts: list[Fact]
    notice: str | None


class Sight(TypedDict):
    text: str
    """With the move that the choices have finished, if they have."""
    line: int
    layout: Layout | None
    """None if the position cannot be read."""
    problems: list[str]
    is_shared: bool
    moves: int
    play: Play | None
    """None if the text has a fault."""


def look(text: str, edition: str, line: int, picks: list[int], seed: int, by_chance: bool) -> Sight:
    """`picks` are the numbers of the options chosen so far in a move that the text lacks.

    With `by_chance`, whatever chance has to decide next is left to it.
    """
    scenario = Text(text, line)
    script, play = scenario.script, None
    if script and not scenario.sheet.faults and not script.awaited:
        case = Case(script, edition if edition in script.editions else script.editions[-1])
        game = _Game(case, seed)
        if game.choose(picks, by_chance=by_chance):
            steps = writer_of(script).steps(game.match.moves[-1])
            longer = scenario.appended(with_keywords("When", steps))
            return look(longer, edition, line, [], seed, by_chance=False)
        play = game.shown(scenario)
    is_read = (
        script
        and script.position.is_whole
        and not script.awaited
        and _reads_whole(scenario, script)
    )
    return {
        "text": text,
        "line": scenario.line,
        "layout": layout_of_script(script) if script and is_read else None,
        "problems": problems_of(scenario),
        "is_shared": scenario.is_shared,
        "moves": len(script.moves) if script else 0,
        "play": play,
    }


def take_back(text: str, line: int, step: int | None) -> str:
    """The text without the move at a step, or else the last, and without all that follows it."""
    scenario = Text(text, line)
    if not (scenario.script and (moves := scenario.script.moves)):
        return text
    return scenario.replaced([(scenario.steps[moves[-1].step if step is None else step :], [])])


def _reads_whole(scenario: Text, script: Script) -> bool:
    """Whether writing the position out again would lose none of the author's steps."""
    lines = {step.line for step in scenario.steps if step.phase == "given"}
    return not scenario.sheet.book.faults and lines.isdisjoint(
        fault.line for fault in script.faults
    )


class _Game:
    def __init__(self, case: Case, seed: int) -> None:
        self._case, self._request = case, request_of(case)
        self._picks: list[int] = []
        self._notice: str | None = None
        self._made = len(self._request["moves"])
        while True:
            try:
                self.match = self._after(self._made, seed)
                break
            except ValueError:
                self._made -= 1
        self._is_stuck = self._made < len(self._request["moves"])
        self._before = self.match.table()

    def choose(self, picks: list[int], *, by_chance: bool) -> bool:
        """True if that finishes a move."""
        match, left = self.match, picks[:]
        while not self._is_stuck and len(match.moves) == self._made:
            options = match.pending.options
            if left and 0 <= left[0] < len(options):
                number = left.pop(0)
            elif by_chance and options and options[-1].kind == "chance":
                number = len(options) - 1
            else:
                return False
            try:
                match.choose(options[number])
            except Refusal as refusal:
                self._notice = f"That is not allowed: {refusal}."
                return False
            self._picks.append(number)
        return bool(self._picks)

    def shown(self, scenario: Text) -> Play:
        case, match, script = self._case, self.match, self._case.script
        table, rules = match.table(), editions()[case.edition]
        has_outcome = self._made > 0 and not self._picks and not self._is_stuck
        visible = [c["id"] for c in table["cards"] if c["zone"] not in ("deck", "outside")]
        pooled = [die["id"] for die in table["dice"] if die["place"] in ("pool", "held")]
        return {
            "edition": case.edition,
            "cards": case.card_facts,
            "names": script.names,
            "summaries": {
                ref: cards.text(
                    case.facts(ref), rules, as_printed=sent["text"] == "printed"
                ).summary
                for ref, sent in case.card_facts.items()
            },
            "before": self._before if self._picks else self._after(self._made - 1).table(),
            "state": table,
            "stuck_at": script.moves[self._made].step if self._is_stuck else None,
            "decision": None if self._is_stuck else self._decision(),
            "refusals": {}
            if self._is_stuck
            else {id: self._refusals(id) for id in visible + pooled},
            "under_way": [
                {
                    "text": e.text,
                    "rule": self._cited(e.rule),
                    "source": e.source,
                    "targets": e.targets,
                }
                for e in match.story
            ],
            "picks": self._picks,
            "facts": facts_of(scenario, script, self._after(0).table(), table)
            if has_outcome
            else [],
            "notice": self._notice,
        }

    def _after(self, moves: int, seed: int = 0) -> Match:
        request = self._request | {"moves": self._request["moves"][: max(moves, 0)]}
        return Match.from_request(request, seed, ask_chance=True, narrate=True)

    def _decision(self) -> ShownDecision:
        pending = self.match.pending
        return {
            "kind": pending.kind,
            "prompt": pending.prompt,
            "options": [
                {
                    "label": o.label,
                    "kind": o.kind,
                    "things": o.things,
                    "side": o.side.as_json() if o.side else None,
                }
                for o in pending.options
            ],
            "source": pending.source,
            "rule": None if pending.rule in _UNTELLING else self._cited(pending.rule),
        }

    def _refusals(self, thing: str) -> list[ShownRefusal]:
        return [
            {"label": each.label, "reason": each.reason, "rule": self._cited(each.rule)}
            for each in self.match.why_not(thing)
        ]

    def _cited(self, rule: str | None) -> str | None:
        return if_in_force(rule, self._case.edition)
