"""Turning a scenario into the requests that run it and the checks on their replies."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

from destiny_engine import catalogue
from destiny_engine.editions import editions
from destiny_engine.protocol import VERSION, Json
from destiny_steps.diagnosis import diagnose
from destiny_steps.draft import Draft, Probe
from destiny_steps.faults import AwaitedCard, Fault, StepError
from destiny_steps.features import Block, Feature, Rule, Scenario, Step
from destiny_steps.grammar import Parsed, Sentence, UnknownSentence, parse, side_as_json
from destiny_steps.position import DEFAULTS, Position, slug
from destiny_steps.sentences import SENTENCES
from destiny_steps.titles import mark_titles, numbered_cards

__all__ = ["SENTENCES", "Case", "Script", "compile_rule", "rule_editions", "slug"]

DEFAULT_ANSWERS: Json = {
    "roll": "last-side",
    "shuffle": "keep-order",
    "order": "battlefield-controller-first",
    "upkeep": "discard-nothing",
    "mulligan": "keep-hand",
}
EDITION_TAGS = ("since", "until", "only", "except")


@dataclass(eq=False)
class Script:
    """A scenario, read and ready to run in any of its editions."""

    entry: str
    scenario: Scenario
    subject: str | None
    house: bool
    proposed: bool
    position: Position
    probes: list[Probe]
    editions: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    """Refs of the cards that it names."""
    sentences: list[Sentence] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    awaited: list[str] = field(default_factory=list)
    """Refs of real cards that the catalogue lacks. With any, the scenario cannot run."""

    @property
    def id(self) -> str:
        """Made of names alone, so that it survives edits to other scenarios."""
        return f"{self.entry}/{slug(self.scenario.name)}"

    @property
    def cases(self) -> "list[Case]":
        return [Case(self, edition) for edition in self.editions]

    @cached_property
    def names(self) -> dict[str, str]:
        return self.position.names()

    @cached_property
    def opening(self) -> Json:
        return self.position.as_json()

    @cached_property
    def card_facts(self) -> Json:
        printed = self.position.as_printed
        return {
            ref: _facts_as_json(ref) | {"text": "printed" if ref in printed else "current"}
            for ref in self.position.refs()
        }


@dataclass(frozen=True)
class Case:
    """One scenario in one edition."""

    script: Script
    edition: str
    texts: Mapping[str, str] = field(default_factory=dict)
    """By ref, cards whose text is to be blank, printed or optional, whatever the scenario says."""
    extra: Json = field(default_factory=dict)
    """Further fields for each request."""

    @property
    def id(self) -> str:
        return f"{self.script.id}@{self.edition}"

    def request(self, probe: Probe) -> Json:
        facts = self.script.card_facts
        changed = {
            ref: facts[ref] | {"text": text} for ref, text in self.texts.items() if ref in facts
        }
        return {
            **probe.query,
            "protocol": VERSION,
            "edition": self.edition,
            "switches": editions()[self.edition].switches,
            "defaults": DEFAULT_ANSWERS,
            "cards": facts | changed,
            "position": self.script.opening,
            "moves": [move.as_json() for move in probe.moves],
            **self.extra,
        }


def rule_editions(*blocks: Block) -> list[str]:
    """The editions that the tags of all these blocks allow, oldest first."""
    return [name for name in editions() if all(_allows(block, name) for block in blocks)]


def _allows(block: Block, name: str) -> bool:
    order = {each: number for number, each in enumerate(editions())}
    since, until, only, excepted = (
        [order[each] for each in block.tagged(tag) if each in order] for tag in EDITION_TAGS
    )
    here = order[name]
    in_range = max(since, default=here) <= here <= min(until, default=here)
    return in_range and here not in excepted and (not only or here in only)


def compile_rule(
    feature: Feature, rule: Rule, entry: str, subject: str | None = None
) -> list[Script]:
    return [_compile((feature, rule), each, entry, subject) for each in rule.scenarios]


def _compile(
    outer: tuple[Block, ...], scenario: Scenario, entry: str, subject: str | None
) -> Script:
    blocks = (*outer, scenario)
    tags = {tag for block in blocks for tag in block.tags}
    draft = Draft()
    script = Script(
        entry, scenario, subject, "house" in tags, "proposed" in tags, draft.position, draft.probes
    )
    parsed = _parse_steps(script)
    script.sentences = [each.sentence for each in parsed if each]
    if not script.awaited:
        _follow_steps(script, draft, parsed)
    script.editions = rule_editions(*blocks)
    if not any(block.tagged("only") for block in blocks):
        sets = {ref.split()[0] for ref in (*script.cards, *script.awaited)}
        script.editions = [e for e in script.editions if all(map(editions()[e].has_set, sets))]
    if not script.editions:
        message = (
            "This scenario runs in no edition: its tags and its cards' sets rule each other out."
        )
        script.faults.append(Fault(scenario.path, scenario.line, message))
    return script


def _fault(script: Script, step: Step, message: str) -> None:
    script.faults.append(Fault(script.scenario.path, step.line, message))


def _parse_steps(script: Script) -> list[Parsed | None]:
    steps = script.scenario.steps
    named = [card for step in steps for card in numbered_cards(step.text)]
    titles = list(dict.fromkeys(card.title for card in (*named, *map(catalogue.facts, DEFAULTS))))
    parsed: list[Parsed | None] = [None] * len(steps)
    for index, step in enumerate(steps):
        try:
            marked, mentions = mark_titles(step.text, titles)
            script.cards += [each.facts.ref for each in mentions if each.facts]
            parsed[index] = parse(marked, mentions)
        except AwaitedCard as error:
            script.awaited.append(error.ref)
        except UnknownSentence:
            # An awaited card's title is unknown, so the steps that use it cannot be read yet.
            if not script.awaited:
                _fault(script, step, diagnose(marked, titles))
        except StepError as error:
            _fault(script, step, str(error))
    script.cards = list(dict.fromkeys(script.cards))
    return parsed


def _follow_steps(script: Script, draft: Draft, parsed: list[Parsed | None]) -> None:
    before_game = any(each.before_game for each in script.sentences)
    unread = False
    for index, (step, each) in enumerate(zip(script.scenario.steps, parsed, strict=True)):
        try:
            _enter_phase(draft, index, step, before_game)
            if each:
                _check_phase(step, each.sentence.phases)
                each.sentence.handler(draft, *each.arguments)
        except StepError as error:
            # After a step that could not be read, later ones would only echo its fault.
            if not unread:
                _fault(script, step, str(error))
        unread |= each is None
    draft.close_move()


def _enter_phase(draft: Draft, index: int, step: Step, before_game: bool) -> None:
    if step.phase == "given" and not draft.given:
        raise StepError("The position comes first: move this above the first When or Then.")
    position_is_done = draft.given and step.phase != "given"
    draft.step, draft.phase = index, step.phase
    if position_is_done:
        draft.position.fill_in_defaults(before_game)
    if step.phase == "then":
        draft.close_move()


def _check_phase(step: Step, phases: Iterable[str]) -> None:
    if step.phase not in phases:
        allowed = " or ".join(phase.title() for phase in phases)
        raise StepError(f"This sentence goes under {allowed}, not {step.phase.title()}.")


@cache
def _facts_as_json(ref: str) -> Json:
    facts = catalogue.facts(ref)
    plain = (
        "title",
        "subtitle",
        "type",
        "affiliation",
        "color",
        "rarity",
        "unique",
        "cost",
        "health",
        "parallel_die",
        "reprint_of",
    )
    return {name: getattr(facts, name) for name in plain} | {
        "subtypes": list(facts.subtypes),
        "points": list(facts.points),
        "sides": list(map(side_as_json, facts.sides)),
    }
