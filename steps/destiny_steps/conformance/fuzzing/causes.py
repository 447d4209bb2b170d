"""The event behind a mismatch, by the reference engine's story, and when two are alike."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from destiny_engine.protocol.listing import begun
from destiny_engine.protocol.messages import LoggedEvent, State
from destiny_steps.cases.scripts import asking
from destiny_steps.conformance.fuzzing.comparing import Kind, Mismatch
from destiny_steps.drivers.reference import events_in, reference_engine
from destiny_steps.language.checks import Check, Value
from destiny_steps.language.draft import STATE

_UNKNOWN = object()


@dataclass(frozen=True)
class Cause:
    kind: Kind
    fields: tuple[str, ...]
    """Those that differ, or else the kind of move."""
    event: str
    rule: str | None
    card: str | None
    """The ref of the card whose text brings the event about."""
    rules: frozenset[str]
    """All that the last move comes under."""
    cards: frozenset[str]
    """All whose text has a part in the last move."""
    breakdown: str = ""
    """The words of a crash, less their numbers."""
    on_any_move: bool = False
    """Whether it shows on moves of most kinds, so that its own events are beside the point."""

    @property
    def gist(self) -> tuple[object, ...]:
        return self.kind, self.fields[0], self.rule

    def explains(self, other: "Cause") -> bool:
        """Whether all that this small case has in it is in the other too, and goes wrong alike."""
        if self.breakdown and self.breakdown == other.breakdown:
            return True
        if self.kind != other.kind:
            return False
        shares_field = not set(self.fields).isdisjoint(other.fields)
        if self.on_any_move and other.on_any_move:
            is_same = {"differs": shares_field, "allows": self.rule == other.rule}
            return is_same.get(self.kind, True)
        is_within = self.rule == other.rule or (bool(self.rules) and self.rules <= other.rules)
        # One choice can come up in moves of several kinds.
        is_one_choice = self.kind in ("refuses", "asks") and self.rule and self.rule == other.rule
        return (shares_field or bool(is_one_choice)) and is_within and self.cards <= other.cards


def cause_of(found: Mismatch) -> Cause:
    words = re.sub(r"\d+", "", found.words) if found.kind == "crashes" else ""
    return replace(_by_the_story(found), breakdown=words)


def _by_the_story(found: Mismatch) -> Cause:
    question = found.question
    request = asking(STATE, question.request)
    request["trace"], request["reasons"] = "states", True
    reply = reference_engine(request)
    story, last = events_in(reply), len(request["moves"]) - 1
    events = [each for each in story if each["move"] == last]
    position = request["position"]
    refs = {row["id"]: row["ref"] for row in (*position["cards"], *position["dice"])}

    def card_behind(event: LoggedEvent) -> str | None:
        ref = refs.get(event.get("source") or "")
        return (
            ref
            if ref and not event["rule"] and request["cards"][ref]["text"] == "current"
            else None
        )

    moves = [request["moves"][-1]["kind"]] if request["moves"] else ["position"]
    fields = tuple(dict.fromkeys(each.field for each in found.differences)) or tuple(moves)
    rules = frozenset(filter(None, (each["rule"] for each in events)))
    cards = frozenset(filter(None, map(card_behind, events)))
    if reply["type"] == "refused":
        reason = f"It is refused, as {reply['reason']}"
        cause = Cause(found.kind, fields, reason, reply["rule"], None, frozenset(), frozenset())
        return replace(cause, on_any_move=_bars_any_move(found, reply["rule"]))
    if question.request["type"] != "state":
        return Cause(found.kind, fields, "", None, None, frozenset(), frozenset())
    event = next(_suspects(found, story, events), None)
    if not event:
        return Cause(found.kind, fields, "", None, None, rules, cards)
    return Cause(found.kind, fields, event["text"], event["rule"], card_behind(event), rules, cards)


def _bars_any_move(found: Mismatch, rule: str | None) -> bool:
    """Whether that rule would refuse a pass and a claim too, as being out of turn does."""
    request = asking(STATE, found.question.request)
    *earlier, last = request["moves"]
    player = last["player"] or 1
    others = begun({"kind": "pass", "player": player}), begun({"kind": "claim", "player": player})
    replies = (reference_engine(request | {"moves": [*earlier, each]}) for each in others)
    return all(reply["type"] == "refused" and reply["rule"] == rule for reply in replies)


def _suspects(
    found: Mismatch, story: list[LoggedEvent], events: list[LoggedEvent]
) -> Iterator[LoggedEvent]:
    """The last event to change what differs. Failing that, one that tells why it stays."""
    if found.differences and events:
        path = found.differences[0].path
        earlier = story[: len(story) - len(events)]
        opening: Value = found.question.request["position"]
        tables = [earlier[-1]["state"] if earlier else opening, *(e["state"] for e in events)]
        values = [_value(path, table) for table in tables]
        for number in reversed(range(len(events))):
            if values[number] != values[number + 1] and values[number] is not _UNKNOWN:
                yield events[number]
        yield from (each for each in reversed(events) if path[-2] in each["targets"])
    telling = [each for each in events if each["rule"] or each["source"]]
    if things := _in_refused_answer(found):
        # An engine most often lacks the last thing that an answer decides.
        kinds = ("Choice", "Rolled")
        about = [each for each in telling if things & {*each["targets"]}]
        yield from (each for each in reversed(about) if each["kind"] in kinds)
        yield from about
    yield from telling


def _in_refused_answer(found: Mismatch) -> set[str]:
    """The cards and dice that it picks or rolls."""
    moves = found.question.request["moves"]
    answers: Value = moves[-1]["answers"] if moves else []
    if found.answer not in range(len(answers)):
        return set()
    answer = answers[found.answer]
    lists = [
        *answer.get("choices", ()),
        answer.get("picks", ()),
        answer.get("shares", ()),
        [answer],
    ]
    return {
        each[key] for items in lists for each in items for key in ("card", "die") if key in each
    }


def _value(path: tuple[str | int, ...], table: State) -> object:
    try:
        return Check(0, path, "is", None).actual({"type": "state", "state": table})
    except LookupError:
        # A position lacks some fields of a state.
        return _UNKNOWN
