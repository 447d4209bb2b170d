"""Proof that an entry's scenarios can fail, and that its refusals are for the reason it gives."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from destiny_engine import cards, catalogue
from destiny_engine.core.abilities import (
    Ability,
    BringsAside,
    HasKeyword,
    Ongoing,
    RefersTo,
    Trigger,
)
from destiny_engine.facts import Facts
from destiny_engine.protocol import server
from destiny_engine.protocol.crashes import describe_crash
from destiny_engine.protocol.messages import (
    Engine,
    GameSoFar,
    Reply,
    Request,
    State,
    StateRequest,
    TextChoice,
)
from destiny_rules.rulebook.entries import Entry
from destiny_steps.cases.scripts import Case
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.faults import Fault
from destiny_steps.verdicts.judge import EngineFault, Result, run


def audited_results(entry: Entry, *, with_proposals: bool) -> list[Result]:
    """A proposal that does not pass is always left out: its failing would prove nothing."""
    scripts = [script for script in entry.scripts if with_proposals or not script.proposed]
    results = (run(case, reference_engine) for script in scripts for case in script.cases)
    return [each for each in results if each.verdict == "passed" or not each.case.script.proposed]


def audit(entry: Entry, results: list[Result]) -> Iterator[Fault]:
    if all(result.verdict == "passed" for result in results):
        problems = list(_weaknesses(entry, [result.case for result in results]))
    else:
        problems = ["a scenario does not pass, so run 'destiny-rules test'"]
    yield from (Fault(entry.rule.path, entry.rule.line, f"{entry.id}: {p}.") for p in problems)
    yield from (fault for result in results for fault in stray_refusals(entry, result))


def stray_refusals(entry: Entry, result: Result) -> Iterator[Fault]:
    linked = {entry.id, *(link.target for link in entry.links)}
    for step, reply in result.refusals:
        if reply["rule"] not in linked:
            line = result.case.script.scenario.steps[step].line
            cited = f"{reply['rule']} ({reply['reason']})"
            message = f"{entry.id}: refused under {cited}, which the entry does not link to."
            yield Fault(entry.rule.path, line, message)


def _weaknesses(entry: Entry, cases: list[Case]) -> Iterator[str]:
    if not _caught(cases, inert_engine, {}):
        yield "no Then fails on an engine that accepts every move and changes nothing"
    subject = catalogue.find(entry.subject) if entry.subject else None
    if not subject or not cards.is_played(subject.ref) or all(map(_only_looks_up, cases)):
        return
    refs = {ref for case in cases for ref in case.script.position.refs()}
    printings = [ref for ref in refs if catalogue.facts(ref).original == subject.original]
    is_erratum = entry.topic.section == "errata" or entry.id.startswith("errata.")
    texts: dict[TextChoice, object] = {
        "blank": cards.text(subject).abilities,
        "printed": is_erratum and (cards.printed_summary(subject.ref) or subject.formerly),
    }
    for text, applies in texts.items():
        if applies and not _caught(cases, reference_engine, dict.fromkeys(printings, text)):
            yield f"no Then fails with the text of {subject} {text}"
    if entry.topic.section == "cards":
        yield from _unshown_abilities(subject, cases)


def _unshown_abilities(subject: Facts, cases: list[Case]) -> Iterator[str]:
    """A card's own entry shows the whole card, so no one ability can be left out unnoticed."""
    abilities = cards.text(subject).abilities
    newest_first = cases[::-1]
    for number, ability in enumerate(abilities, 1):
        lacking = partial(_engine_without, ability)
        if not _is_a_label(ability) and not _caught(newest_first, lacking, {}):
            place = f"ability {number} of {len(abilities)} ({_kind(ability)})"
            yield f"no Then fails with {place} of {subject} blank"


def _engine_without(ability: Ability, request: Request) -> Reply:
    try:
        return server.handle(request, without=ability)
    except Exception as error:  # The card's other abilities may count on this one.
        raise EngineFault(describe_crash(error)) from error


def _is_a_label(ability: Ability) -> bool:
    """These do nothing of their own: they name what the card's facts or other abilities say."""
    labels = ("modify", "parallel die", "team up")
    return isinstance(ability, RefersTo | BringsAside) or (
        isinstance(ability, HasKeyword) and ability.keyword in labels
    )


def _kind(ability: Ability) -> str:
    match ability:
        case HasKeyword():
            return ability.keyword.title()
        case Trigger():
            return f"{ability.timing} {ability.event.__name__}"
        case Ongoing():
            return ability.stat.meaning
    return type(ability).__name__


def _only_looks_up(case: Case) -> bool:
    """Whether a scenario only looks cards up outside the game, where no text is in force."""
    position = case.script.position
    named = (card for card in position.cards.values() if card["id"] not in position.unnamed)
    zones = {card["zone"] for card in named}
    return zones == {"outside"}


def _caught(cases: list[Case], engine: Engine, texts: dict[str, TextChoice]) -> bool:
    """Whether some case stops passing. Answers that go unused do not count."""
    altered = (replace(case, texts=texts, ignore_unused=True) for case in cases)
    return any(run(case, engine).verdict != "passed" for case in altered)


def inert_engine(request: Request) -> Reply:
    """Accepts every move and changes nothing. It hides nothing and finds every list legal."""
    match request["type"]:
        case "state":
            return {"type": "state", "state": _opening(request)}
        case "view":
            return {"type": "view", "view": _opening(request) | {"shown": []}}
        case "legality":
            return {"type": "legality", "legality": {"team": [], "deck": [], "kit": []}}
        case "traits":
            return {"type": "traits", "traits": []}
        case "moves":
            return {"type": "moves", "moves": []}
    return reference_engine(request)


def _opening(game: GameSoFar) -> State:
    reply = reference_engine(StateRequest({**game, "type": "state", "moves": []}))
    return reply["state"] if reply["type"] == "state" else {}
