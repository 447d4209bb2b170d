"""How a reply to a probe differs from the one that is due.

Only what the probe is about is compared, so that a fault in the engine's rules is not blamed on
its adapter.
"""

from collections.abc import Iterator
from contextlib import suppress

from destiny_engine.protocol.messages import Reply
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.conformance.smoke.topics import Sample
from destiny_steps.conformance.whole_table import differences
from destiny_steps.language.checks import Check, Path, Untracked, Value
from destiny_steps.verdicts.differences import Difference

_STOP_FIELDS: dict[str, dict[str, Value]] = {
    "refused": {"move": None, "answer": None, "cause": "illegal"},
    "question": {"move": None},
}
"""With the value of each when it is left out."""


def misfits(sample: Sample, reply: Reply, declared: Declaration) -> list[Difference]:
    due = sample.due
    if due["type"] == "unsupported":
        # A request that fits no schema is a bad one, and an engine may serve more than it declares.
        also = "error" if sample.topic.twist == "unknown-type" else sample.request["type"]
        if reply["type"] == also:
            return []
    if reply["type"] != due["type"]:
        return [Difference(("type",), _kind(due), _kind(reply))]
    if due["type"] in _STOP_FIELDS:
        pairs = (
            Difference((field,), due.get(field, usual), reply.get(field, usual))
            for field, usual in _STOP_FIELDS[due["type"]].items()
        )
        return [each for each in pairs if each.expected != each.actual]
    if "whole" in sample.topic.rule.tags or due["type"] in ("moves", "unsupported"):
        return differences(sample.request, due, reply, declared)
    return list(_failed_checks(sample, reply))


def untracked(sample: Sample, reply: Reply) -> str | None:
    """The field for want of which a reply shows nothing of what its probe is about."""
    if reply["type"] != sample.due["type"] or not (checks := _checks(sample)):
        return None
    is_blind = not any(tracks(reply, check.path) for check in checks)
    return str(checks[0].path[-1]) if is_blind else None


def tracks(reply: Reply, path: Path) -> bool:
    if path[0] not in ("state", "traits", "view", "legality"):
        return True
    try:
        Check(0, path, "is", None).actual(reply)
    except Untracked:
        return False
    # A view leaves rows out on purpose. In any other reply that is a mistake of its own.
    return path[0] == "view" or Check(0, path[:-1], "is", None).actual(reply) is not None


def _checks(sample: Sample) -> list[Check]:
    is_checked = sample.due["type"] in ("state", "traits", "view", "legality")
    is_whole = "whole" in sample.topic.rule.tags
    return sample.case.script.probes[-1].checks if is_checked and not is_whole else []


def _failed_checks(sample: Sample, reply: Reply) -> Iterator[Difference]:
    for check in _checks(sample):
        with suppress(Untracked):
            if tracks(reply, check.path) and not check.holds(reply):
                yield Difference(check.path, check.actual(sample.due), check.actual(reply))


def _kind(reply: Reply) -> str:
    is_unused = reply["type"] == "refused" and reply.get("cause") == "unused"
    return "refused as unused" if is_unused else reply["type"]
