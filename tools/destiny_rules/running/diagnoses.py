"""What `smoke` finds, in words."""

import json
import textwrap
from collections.abc import Iterator

from destiny_rules.terminal import counted, printable, site_address
from destiny_steps.conformance.smoke.attempts import Attempt
from destiny_steps.conformance.smoke.diagnosis import Diagnosis, Finding
from destiny_steps.conformance.smoke.topics import Topic
from destiny_steps.language.checks import Value
from destiny_steps.verdicts.differences import Difference

_MOST_FIELDS = 4
_MOST_NAMED = 5
_LONGEST = 700
_BULKY = ("protocol", "id", "switches", "defaults", "cards", "position")
_LABEL_WIDTH = 10


def diagnosis_text(diagnosis: Diagnosis, *, verbose: bool) -> str:
    blocks = ["\n".join(_finding(each, verbose)) for each in diagnosis.findings]
    if diagnosis.waiting:
        names = _names([each.topic for each in diagnosis.waiting])
        blocks.append(_wrapped(f"Also wrong, perhaps only because of the above: {names}."))
    if diagnosis.untried:
        blocks.append("\n".join(["Not tried:", *_untried(diagnosis.untried, verbose)]))
    if verbose and diagnosis.passed:
        lines = [f"  {each.topic.id}: {each.topic.rule.name}" for each in diagnosis.passed]
        blocks.append("\n".join(["Passed:", *lines]))
    if diagnosis.is_empty:
        blocks.append("Nothing could be tried. Declare an edition, and answer `state` requests.")
    failed = {each for finding in diagnosis.findings for each in finding.attempts}
    blocks.append(
        f"{counted(len(diagnosis.passed), 'probe')} passed, "
        f"{len(failed) + len(diagnosis.waiting)} failed, {len(diagnosis.untried)} not tried. "
        f"{counted(len(diagnosis.findings), 'thing') if diagnosis.findings else 'Nothing'} to mend."
    )
    return "\n\n".join(blocks)


def advice_text(topic: Topic) -> str:
    link = f"{site_address()}/protocol/#{topic.anchor}"
    return f"{_row('Advice', _wrapped(topic.advice, 90))}\n{_row('See', link)}"


def _finding(finding: Finding, verbose: bool) -> Iterator[str]:
    topic = finding.topic
    shown = next((each for each in finding.attempts if each.topic is topic), finding.attempts[0])
    yield f"WRONG {topic.id}: {topic.rule.name}"
    if finding.diagnosis:
        yield _row("Cause", printable(finding.diagnosis))
    yield advice_text(topic)
    steps = "\n".join(map(str, shown.sample.case.script.scenario.steps))
    if "stops" in shown.topic.rule.tags or shown.sample.request["type"] not in ("state", "view"):
        steps = steps.rpartition("\nThen")[0]
    yield _row("Probe", f"{shown.topic.rule.name} ({shown.sample.case.edition})\n{steps}")
    yield _row("Request", _json(shown.sent, verbose) if verbose else _request(shown))
    yield _row("Reply", _reply(shown, verbose))
    for misfit in shown.misfits[:_MOST_FIELDS]:
        yield _row("Field", printable(_misfit(misfit), _LONGEST))
    if others := [each.topic for each in finding.attempts if each is not shown]:
        more = f" and {len(others) - _MOST_NAMED} more" * (len(others) > _MOST_NAMED)
        yield _row("Also in", _names(others[:_MOST_NAMED]) + more)


def _request(attempt: Attempt) -> str:
    """With the dice in pools, which say what the moves resolve."""
    sent: Value = attempt.sent
    brief = {"type": sent["type"]} | {k: value for k, value in sent.items() if k not in _BULKY}
    dice = [{"id": d["id"], "side": d["side"]} for d in sent["position"]["dice"] if d["pool"]]
    return _json(brief | ({"position": {"dice": dice}} if dice else {})) + " (shortened)"


def _reply(attempt: Attempt, verbose: bool) -> str:
    if not attempt.heard:
        return printable(attempt.fault)
    heard: Value = attempt.heard
    if verbose or heard["type"] not in ("state", "view"):
        return _json(heard, verbose)
    table, brief = heard[heard["type"]], {}
    for _, field, *rest in (each.path for each in attempt.misfits if len(each.path) > 1):
        brief[field] = table[field]
        if rest:
            brief[field] = [row for row in table[field] if row["id"] == rest[0]]
    if not brief:
        rows = (name for name in ("players", "cards", "dice") if name in table)
        brief = {name: [{"id": row["id"]} for row in table[name]] for name in rows}
    return _json({"type": heard["type"], heard["type"]: brief}) + " (shortened)"


def _misfit(misfit: Difference) -> str:
    expected, actual = json.dumps(misfit.expected), json.dumps(misfit.actual)
    if misfit.path[0] == "moves":
        return f"moves lacks {expected}" if misfit.expected else f"moves should not have {actual}"
    return f"{'/'.join(map(str, misfit.path))} is {actual}, and should be {expected}"


def _untried(reasons: dict[Topic, list[str]], verbose: bool) -> Iterator[str]:
    untried = {
        topic: " Or: ".join(printable(each, 200) for each in (every if verbose else every[:1]))
        for topic, every in reasons.items()
    }
    for reason in dict.fromkeys(untried.values()):
        names = _names([topic for topic in untried if untried[topic] == reason])
        line = f"{names}. {reason}"
        yield textwrap.fill(
            line, 100, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False
        )
    if not verbose and any(len(every) > 1 for every in reasons.values()):
        yield "  Other cards or mechanics would do for some of these. --verbose lists them."


def _names(topics: list[Topic]) -> str:
    return ", ".join(topic.id for topic in topics)


def _json(message: object, is_whole: bool = False) -> str:
    text = json.dumps(message)
    return text if is_whole else printable(text, _LONGEST)


def _wrapped(text: str, width: int = 100) -> str:
    return textwrap.fill(text, width, break_on_hyphens=False)


def _row(label: str, text: str) -> str:
    return f"{label + ':':<{_LABEL_WIDTH}}" + text.replace("\n", "\n" + " " * _LABEL_WIDTH)
