"""The topics of topics.feature, and the probe of each that an engine can play.

| Tag | Means |
|---|---|
| `@see:ANCHOR` | The section of docs/protocol.md that explains it |
| `@after:ID` | It rests on that earlier topic, so a failure of both is told once |
| `@whole` | The whole table is compared, and not only what the steps check |
| `@stops` | The reply that is due is a question or a refusal that no sentence can expect |
| `@chance` | An engine that lacks the defaults may reply differently each time |
| `@twist:NAME` | The request is changed by a function of twists.py |
| `@blank:REF` | On a scenario: that card, which the engine must declare, is sent with blank text |
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from destiny_engine.catalogue import parse_ref
from destiny_engine.protocol.messages import GameRequest, Reply, TextChoice
from destiny_steps.cases.scripts import Case, Script, compile_rule
from destiny_steps.conformance.declaration import LEGAL_MOVES, Declaration, lacking_text
from destiny_steps.conformance.smoke import twists
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.files.blocks import Rule
from destiny_steps.files.reader import read_file

_FILE = Path(__file__).with_name("topics.feature")


@dataclass(frozen=True, eq=False)
class Topic:
    id: str
    rule: Rule
    scripts: list[Script]
    """Alternatives. With none, it is only ever the diagnosis of another topic's probe."""

    @property
    def advice(self) -> str:
        return " ".join(self.rule.description.split())

    @property
    def anchor(self) -> str:
        return self.rule.tagged("see")[0]

    @property
    def twist(self) -> str | None:
        return next(iter(self.rule.tagged("twist")), None)

    @property
    def foundations(self) -> list["Topic"]:
        """All that it rests on, at any remove, earliest first."""
        direct = [topics()[each] for each in self.rule.tagged("after")]
        every = {*direct, *(further for each in direct for further in each.foundations)}
        return [each for each in topics().values() if each in every]


@dataclass(frozen=True, eq=False)
class Sample:
    """A topic's request for one engine."""

    topic: Topic
    case: Case
    request: GameRequest
    due: Reply


@cache
def topics() -> dict[str, Topic]:
    reading = read_file(_FILE)
    assert reading.feature, reading.faults
    found = {}
    for rule in reading.feature.rules:
        (name,) = rule.tagged("id")
        found[name] = Topic(name, rule, compile_rule(reading.feature, rule, name))
    return found


def samples(topic: Topic, declared: Declaration) -> Iterator[Sample | str]:
    """For each alternative, its request or why the engine cannot be sent it."""
    of_other_editions = {s for s in topic.scripts if not set(s.editions) & set(declared.editions)}
    for script in sorted(topic.scripts, key=of_other_editions.__contains__):
        shared = [each for each in script.editions if each in declared.editions]
        blank = [parse_ref(ref.replace("-", " ")) or ref for ref in script.scenario.tagged("blank")]
        texts: dict[str, TextChoice] = dict.fromkeys(blank, "blank")
        case = Case(script, (shared or script.editions)[-1], texts)
        missing, optional = declared.admission(case)
        missing += [f"card {ref}" for ref in blank if ref not in declared.cards]
        if topic.twist == "listing" and LEGAL_MOVES not in declared.mechanics:
            missing.append(f"mechanic {LEGAL_MOVES}")
        if missing:
            yield lacking_text(list(dict.fromkeys(missing)))
            continue
        case = replace(case, texts=optional | texts)
        request = twists.twisted(case.request(script.probes[-1]), topic.twist, declared)
        if request is None:
            yield "The engine declares every type of request."
        elif topic.twist in twists.UNSERVED:
            yield Sample(topic, case, request, {"type": "unsupported"})
        else:
            yield Sample(topic, case, request, reference_engine(request))
