"""Sending each topic's probe to an engine."""

from dataclasses import dataclass, field

from destiny_engine.protocol.messages import Engine, Reply, Request
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.conformance.every_choice import SpellingOut
from destiny_steps.conformance.smoke.misfits import misfits, untracked
from destiny_steps.conformance.smoke.signs import sign_in_fault, sign_in_reply
from destiny_steps.conformance.smoke.topics import Sample, Topic, samples, topics
from destiny_steps.verdicts.differences import Difference
from destiny_steps.verdicts.judge import EngineFault

_MOST_BREAKDOWNS = 5
"""Each may cost a whole timeout and a restart."""


@dataclass(eq=False)
class Attempt:
    sample: Sample
    sent: Request
    heard: Reply | None = None
    """Like `sent`, as it went over the pipe, which differs if every choice is spelt out."""
    reply: Reply | None = None
    fault: str = ""
    """Why there is no reply."""
    misfits: list[Difference] = field(default_factory=list)
    sign: tuple[str, str] | None = None

    @property
    def topic(self) -> Topic:
        return self.sample.topic

    @property
    def failed(self) -> bool:
        return bool(self.fault or self.misfits or self.sign)


class Round:
    """One probe of each topic."""

    def __init__(self, engine: Engine, declared: Declaration) -> None:
        self.engine, self.declared = engine, declared
        self.attempts: dict[Topic, Attempt] = {}
        self.untried: dict[Topic, list[str]] = {}
        for topic in topics().values():
            if topic.scripts:
                self._try(topic)
        self._repeat()

    def _try(self, topic: Topic) -> None:
        broken = [each.topic for each in self.attempts.values() if each.fault]
        reasons = []
        for sample in samples(topic, self.declared):
            if isinstance(sample, str):
                reasons.append(sample)
            elif len(broken) >= _MOST_BREAKDOWNS or set(broken) & set(topic.foundations):
                reasons = ["The engine broke down on an earlier probe."]
                break
            elif reason := _no_evidence(attempt := self._send(sample)):
                reasons.insert(0, reason)
            else:
                self.attempts[topic] = attempt
                return
        self.untried[topic] = list(dict.fromkeys(reasons))

    def _repeat(self) -> None:
        """After other requests than before, an engine that keeps nothing replies as before."""
        for first in reversed(list(self.attempts.values())):
            if first.reply and "chance" not in first.topic.rule.tags:
                second = self._send(first.sample)
                if second.misfits != first.misfits or second.fault:
                    wrong = self.attempts[first.topic] = second if second.failed else first
                    wrong.sign = "fresh", "It gave two different replies to the same request."
                if second.fault:
                    return

    def _send(self, sample: Sample) -> Attempt:
        attempt = Attempt(sample, sample.request)
        try:
            attempt.heard = attempt.reply = self.engine(sample.request)
        except EngineFault as fault:
            attempt.fault, attempt.sign = str(fault), sign_in_fault(str(fault))
        else:
            attempt.misfits = misfits(sample, attempt.reply, self.declared)
            attempt.sign = sign_in_reply(sample.request, attempt.reply)
        if isinstance(self.engine, SpellingOut):
            attempt.sent = self.engine.last_sent or attempt.sent
            attempt.heard = self.engine.last_heard
        return attempt


def _no_evidence(attempt: Attempt) -> str | None:
    reply, sample = attempt.reply, attempt.sample
    if not reply or attempt.sign:
        return None
    if reply["type"] == "unsupported" and sample.due["type"] != "unsupported":
        return f"The engine replied `unsupported`: {reply.get('reason', 'no reason given')}"
    if field := untracked(sample, reply):
        return f"The engine does not track `{field}`."
    return None
