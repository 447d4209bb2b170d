"""From the probes that went wrong to the fewest mistranslations that account for them."""

from dataclasses import dataclass, field
from functools import partial

from destiny_engine.protocol.messages import Engine
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.conformance.every_choice import SpellingOut
from destiny_steps.conformance.smoke.attempts import Attempt, Round
from destiny_steps.conformance.smoke.misfits import misfits, tracks
from destiny_steps.conformance.smoke.mistakes import MISTAKES, Mistake, reply_with
from destiny_steps.conformance.smoke.topics import Topic, topics


@dataclass
class Finding:
    topic: Topic
    diagnosis: str | None
    """What the adapter does, if that was recognised."""
    attempts: list[Attempt] = field(default_factory=list)
    """Those that show it, simplest first."""


@dataclass
class Diagnosis:
    findings: list[Finding]
    passed: list[Attempt]
    waiting: list[Attempt]
    """Those that went wrong in no known way, and rest on another that went wrong."""
    untried: dict[Topic, list[str]]
    """With the reason against each alternative."""

    @property
    def is_empty(self) -> bool:
        """Whether the engine did nothing but decline."""
        return not self.findings and all(a.sample.due["type"] == "unsupported" for a in self.passed)


def diagnose(engine: Engine, declared: Declaration) -> Diagnosis:
    tried = Round(engine, declared)
    attempts = list(tried.attempts.values())
    findings: dict[str, Finding] = {}

    def blame(topic: str, diagnosis: str | None, shown_by: list[Attempt]) -> None:
        finding = findings.setdefault(topic, Finding(topics()[topic], diagnosis))
        finding.attempts += [each for each in shown_by if each not in finding.attempts]

    for mistake, shown_by in _Recognition(tried).mistakes():
        blame(mistake.topic, f"It replies just as an adapter would that {mistake.does}.", shown_by)
    wrong = {each.topic for each in attempts if each.fault or each.misfits}
    told = {each for finding in findings.values() for each in finding.attempts}
    for attempt in attempts:
        # An engine that is on the wrong table altogether has the wrong rows too.
        if attempt.sign and (attempt.fault or topics()["fresh"] not in wrong & _under(attempt)):
            blame(*attempt.sign, [attempt])
            # A missing row does not account for a wrong value in another.
            if not (attempt.sign[0] == "rows" and attempt.misfits):
                told.add(attempt)
    wrong.update(finding.topic for finding in findings.values())
    waiting = []
    for attempt in (each for each in attempts if each.failed and each not in told):
        if wrong & _under(attempt):
            waiting.append(attempt)
        else:
            blame(attempt.topic.id, None, [attempt])
    in_order = sorted(findings.values(), key=lambda each: attempts.index(each.attempts[0]))
    return Diagnosis(in_order, [a for a in attempts if not a.failed], waiting, tried.untried)


def _under(attempt: Attempt) -> set[Topic]:
    return set(attempt.topic.foundations)


class _Recognition:
    """A mistake is accepted if it gives wrong replies that the engine gave, and spoils none that
    the engine got right. Each is tried on top of those accepted, since an adapter may make several.
    """

    def __init__(self, tried: Round) -> None:
        self._declared, self._is_spelt = tried.declared, isinstance(tried.engine, SpellingOut)
        usable = [
            each
            for each in tried.attempts.values()
            if each.reply
            and each.sample.due["type"] != "unsupported"
            and not (each.sign and each.sign[0] == "fresh")
        ]
        self._open = [each for each in usable if each.misfits]
        self._settled = [each for each in usable if not each.misfits]
        self._accepted: list[Mistake] = []

    def mistakes(self) -> list[tuple[Mistake, list[Attempt]]]:
        found = []
        while best := self._best():
            mistake, explained = best
            found.append(best)
            self._accepted.append(mistake)
            self._settled += explained
            self._open = [each for each in self._open if each not in explained]
        return found

    def _best(self) -> tuple[Mistake, list[Attempt]] | None:
        # Where a simpler probe is wrong for no known reason, a match would be mere chance.
        unexplained = {each.topic for each in self._open}
        simplest = [each for each in self._open if not unexplained & _under(each)]
        gains = [
            (mistake, [each for each in self._open if self._foretells(mistake, each)])
            for mistake in MISTAKES
            if mistake not in self._accepted and any(self._foretells(mistake, a) for a in simplest)
        ]
        for mistake, explained in sorted(gains, key=lambda gain: -len(gain[1])):
            if all(self._foretells(mistake, each) for each in self._settled):
                return mistake, explained
        return None

    def _foretells(self, mistake: Mistake, attempt: Attempt) -> bool:
        assert attempt.reply
        engine: Engine = partial(reply_with, [*self._accepted, mistake])
        reply = (SpellingOut(engine) if self._is_spelt else engine)(attempt.sample.request)
        foretold = misfits(attempt.sample, reply, self._declared)
        return [each for each in foretold if tracks(attempt.reply, each.path)] == attempt.misfits
