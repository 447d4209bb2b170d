"""What a case needs of an engine, found by experiment on the reference engine."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache

from destiny_engine import catalogue
from destiny_engine.editions import editions, newest
from destiny_engine.protocol import VERSION
from destiny_engine.protocol.messages import GameRequest, LoggedEvent, Reply, TextChoice
from destiny_engine.protocol.schema import mechanics as all_mechanics
from destiny_steps.cases.scripts import Case, Script
from destiny_steps.conformance.about import is_about
from destiny_steps.conformance.beginnings import beginning, foretold
from destiny_steps.conformance.gaps import gaps_of
from destiny_steps.conformance.mechanics import mechanics_of
from destiny_steps.drivers.reference import events_in, reference_engine, untraced
from destiny_steps.language.draft import Probe
from destiny_steps.verdicts.judge import EngineFault

_Exchange = tuple[GameRequest, Reply]


@dataclass(frozen=True)
class Needs:
    mechanics: list[str]
    cards: list[str]
    """Each by the ref of its first printing."""
    texts: dict[str, TextChoice]
    """By ref, the cards whose text is `blank` or `optional`."""
    gaps: list[str] = field(default_factory=list)
    """Those that an engine must not have."""


def first_printing(ref: str) -> str:
    facts = catalogue.find(ref)
    return facts.original if facts else ref


def textless(case: Case) -> dict[str, TextChoice]:
    return {ref: "blank" for ref in case.script.card_facts if not _has_text(case, ref)}


def cards_at_stake(case: Case) -> list[str]:
    """The cards with text that are in the position or are the entry's subject."""
    refs = (*_subject(case), *case.script.card_facts)
    return list(dict.fromkeys(first_printing(r) for r in refs if _has_text(case, r)))


def needs_of(case: Case, granted: Collection[str] = ()) -> Needs:
    """Cards that are `granted` keep their text, which spares the experiment on them."""
    script = case.script
    if script.awaited:
        return Needs([], list(script.awaited), {})
    trial = _Trial(case)
    at_stake = cards_at_stake(case)
    open_to_trial = (card for card in at_stake if card not in granted)
    idle = trial.idle([card for card in open_to_trial if not _is_needed_anyway(script, card)])
    texts = textless(case) | trial.texts(idle, "optional")
    mechanics = _named_keywords(trial)
    gaps: set[str] = set()
    # What optional text would call on is no need, so these are the events without it.
    for request, events in trial.told(idle):
        mechanics |= mechanics_of(request, events)
        gaps |= gaps_of(request, events)
    if any(row["text"] == "printed" and ref not in texts for ref, row in script.card_facts.items()):
        mechanics.add("printed-text")
    cards = [card for card in at_stake if card not in idle]
    return Needs(sorted(mechanics), cards, texts, sorted(gaps))


def _is_needed_anyway(script: Script, card: str) -> bool:
    """An engine need not list the playing of a card whose text is optional."""
    listed = (move for probe in script.probes for move in probe.listed if move["kind"] == "play")
    played = {first_printing(script.position.cards[move["card"]]["ref"]) for move in listed}
    return card in _playable() and (card in played or is_about(script, card))


def _has_text(case: Case, ref: str) -> bool:
    """An erratum can take all of a card's text away, so a card with none may have had some."""
    facts = catalogue.facts(ref)
    if not facts.textless or facts.original not in newest().errata:
        return not facts.textless
    in_force = facts.original in editions()[case.edition].errata
    return not in_force or ref in case.script.position.as_printed


def _subject(case: Case) -> list[str]:
    """An entry can be about a card's facts alone. Then not even we play its text."""
    ref = case.script.subject
    return [first_printing(ref)] if ref and ref in _playable() else []


@cache
def _playable() -> frozenset[str]:
    hello = reference_engine({"type": "hello", "protocol": VERSION})
    assert hello["type"] == "hello"
    return frozenset(hello["cards"])


class _Trial:
    """A case's replies on the reference engine, and whether blanking cards changes them."""

    def __init__(self, case: Case) -> None:
        self.case, self.probes = case, case.script.probes
        self._played: dict[frozenset[str], list[_Exchange]] = {}

    def played(self, blanked: Iterable[str], *, traced: bool = False) -> list[_Exchange]:
        """With these cards blank. Events are slow to tell, so they come only if `traced`."""
        cards = frozenset(blanked)
        known = self._played.get(cards)
        if not known or (traced and "trace" not in known[0][0]):
            case = replace(self.case, texts=self.texts(cards, "blank"))
            self._played[cards] = [
                _exchange(request, probe, traced)
                for probe in self.probes
                for request in _requests(case, probe)
            ]
        return self._played[cards]

    def told(self, blanked: list[str]) -> Iterator[tuple[GameRequest, list[LoggedEvent]]]:
        for request, reply in self.played(blanked, traced=True):
            yield request, events_in(reply)
        for probe in (each for each in self.probes if each.listed):
            request = replace(self.case, texts=self.texts(blanked, "blank")).request(probe)
            with suppress(EngineFault):
                yield request, [event for move in probe.listed for event in foretold(request, move)]

    def texts(self, cards: Collection[str], text: TextChoice) -> dict[str, TextChoice]:
        return {ref: text for ref in self.case.script.card_facts if first_printing(ref) in cards}

    def idle(self, cards: list[str]) -> list[str]:
        """Those that can be blanked, each alone and all together, to no effect."""
        position = self.case.script.position
        rows = position.cards.values()
        filler = {row["ref"] for row in rows if row["id"] in position.unnamed}
        filler.difference_update(self.case.script.cards)
        # What the defaults supplied hardly ever matters, so it is tried only with the rest.
        alone = [card for card in cards if card in filler or not self._changed([card])]
        if not alone or not self._changed(alone, traced=True):
            return alone
        # Two cards can each stand in for the other, and then one of them must stay.
        together: list[str] = []
        for card in alone:
            if not self._changed([*together, card]):
                together.append(card)
        return together

    def _changed(self, cards: Iterable[str], *, traced: bool = False) -> bool:
        pairs = zip(self.played(cards, traced=traced), self.played(()), strict=True)
        return any(untraced(after) != untraced(before) for (_, after), (_, before) in pairs)


def _named_keywords(trial: _Trial) -> set[str]:
    """A keyword that comes to nothing is a need only of a scenario that is named after it."""
    named = set(re.split(r"\W", trial.case.script.id)).intersection(all_mechanics())
    played = trial.played((), traced=True) if named else []
    return named.intersection(e["keyword"] for _, reply in played for e in events_in(reply))


def _requests(case: Case, probe: Probe) -> list[GameRequest]:
    """An engine need not list a move that it does not play, so a listed move counts as begun."""
    request = case.request(probe)
    return [request, *(beginning(request, move) for move in probe.listed)]


def _exchange(request: GameRequest, probe: Probe, traced: bool) -> _Exchange:
    if traced:
        request["trace"] = "events"
    try:
        reply = reference_engine(request)
    except EngineFault as fault:
        return request, {"type": "error", "message": str(fault)}
    # Keywords are text, but a question about a card's color does not turn on them.
    if reply["type"] == "traits" and not any(
        check.path[-1] == "keywords" for check in probe.checks
    ):
        for row in reply["traits"]:
            row.pop("keywords", None)
    return request, reply
