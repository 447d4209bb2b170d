"""Many trials, and what they have found."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from destiny_engine.protocol.messages import Engine, Reply, Request
from destiny_steps.cases.scripts import Script
from destiny_steps.conformance.fuzzing.causes import Cause, cause_of
from destiny_steps.conformance.fuzzing.comparing import Mismatch, earliest, first_mismatch
from destiny_steps.conformance.fuzzing.experiments import (
    Showing,
    in_play,
    on_other_moves,
    shows_on_any_move,
)
from destiny_steps.conformance.fuzzing.shrinking import Shrunk, shrink
from destiny_steps.conformance.fuzzing.trials import Trials
from destiny_steps.conformance.smoke.signs import sign_in_reply
from destiny_steps.verdicts.judge import EngineFault

_MOST_OF_A_KIND = 2
"""Findings that differ only in their cards. With more, the fault is hardly in the cards."""


@dataclass
class Finding:
    number: int
    """Of the trial that found it."""
    shrunk: Shrunk
    cause: Cause
    count: int = 1
    """The trials that showed it."""


class Campaign:
    def __init__(self, trials: Trials, engine: Engine, is_sound: Callable[[Script], bool]) -> None:
        """`is_sound` says whether a scenario is fit to be written to a file."""
        self._trials, self._engine, self._is_sound = trials, engine, is_sound
        self.findings: list[Finding] = []
        self.counts = Counter[str]()
        """Of `positions`, `moves`, `requests`, and the requests that were `unsupported`."""
        self.has_compared = False
        """Whether the engine has given a table with anything in it. Refusals alone show little."""
        self.wrong_rows = ""
        """The first sign that a reply's rows are not the request's."""
        self.breakdowns: dict[int, str] = {}
        """The trials that the reference engine could not make."""
        self._shrunk_to: dict[tuple[object, ...], list[Finding]] = {}
        """By their gist before shrinking, what mismatches have turned out to be."""

    def run(self, number: int) -> Finding | None:
        """One trial, and its finding if that is new. Raises `EngineFault` if the engine is dead."""
        try:
            questions = self._trials.make(number)
        except EngineFault as fault:
            self.breakdowns[number] = str(fault)
            return None
        if questions:
            self.counts.update(positions=1, moves=len(questions[0].moves))
        found = first_mismatch(questions, self._counting)
        if not found:
            return None
        return self._take(number, in_play(earliest(found, self._engine), self._engine))

    def _counting(self, request: Request) -> Reply:
        reply = self._engine(request)
        self.counts.update(requests=1, unsupported=reply["type"] == "unsupported")
        if reply["type"] == "state" and request["type"] == "state":
            self.has_compared |= any(value != [] for value in reply["state"].values())
            if not self.wrong_rows and (sign := sign_in_reply(request, reply)):
                self.wrong_rows = sign[1] * (sign[0] == "rows")
        return reply

    def _take(self, number: int, found: Mismatch) -> Finding | None:
        cause, showing = cause_of(found), Showing()
        if not (known := self._explaining(cause)):
            showing = on_other_moves(found, self._engine)
            cause = _widened(cause, showing)
        earlier = self._shrunk_to.setdefault(cause.gist, [])
        known = known or self._like(cause) or _last_of_many(earlier)
        if not known:
            shrunk = shrink(found, self._engine, self._is_sound)
            # A small position has few kinds of move, so the trials of both are counted.
            showings = showing, on_other_moves(shrunk.mismatch, self._engine)
            finding = Finding(number, shrunk, _widened(cause_of(shrunk.mismatch), *showings))
            known = self._like(finding.cause)
            earlier.append(known or finding)
            if not known:
                self.findings.append(finding)
                return finding
        known.count += 1
        return None

    def _explaining(self, cause: Cause) -> Finding | None:
        return next((each for each in self.findings if each.cause.explains(cause)), None)

    def _like(self, cause: Cause) -> Finding | None:
        same_gist = [each for each in self.findings if each.cause.gist == cause.gist]
        return self._explaining(cause) or _last_of_many(same_gist)


def _last_of_many(findings: list[Finding]) -> Finding | None:
    return findings[-1] if len(findings) >= _MOST_OF_A_KIND else None


def _widened(cause: Cause, *showings: Showing) -> Cause:
    return replace(cause, on_any_move=True) if shows_on_any_move(*showings) else cause
