"""What an engine says that it supports, and what a case or request calls for beyond that."""

from collections.abc import Iterable

from destiny_engine.catalogue import parse_ref
from destiny_engine.editions import editions
from destiny_engine.protocol.messages import GameRequest, HelloReply, LoggedEvent, TextChoice
from destiny_engine.protocol.schema import mechanics
from destiny_steps.cases.scripts import Case
from destiny_steps.conformance.gaps import GAPS, gaps_of
from destiny_steps.conformance.mechanics import mechanics_of
from destiny_steps.conformance.needs import cards_at_stake, first_printing, needs_of, textless
from destiny_steps.verdicts.judge import EngineFault

LEGAL_MOVES = "legal-moves"


class Declaration:
    def __init__(self, hello: HelloReply) -> None:
        if unknown := [name for name in hello["editions"] if name not in editions()]:
            known = ", ".join(editions())
            raise EngineFault(f"It declares the edition {unknown[0]!r}. The editions are {known}.")
        for ref in hello["cards"]:
            # A ref of no known set is let through: the engine may be newer than this book.
            if (meant := parse_ref(ref)) and meant != ref:
                raise EngineFault(f"It declares the card {ref!r}. Spell that {meant!r}.")
        if unknown := [name for name in hello.get("gaps", ()) if name not in GAPS]:
            known = ", ".join(GAPS)
            raise EngineFault(f"It declares the gap {unknown[0]!r}. The gaps are {known}.")
        self.editions = [name for name in editions() if name in hello["editions"]]
        self.mechanics = set(hello["mechanics"])
        self.cards = set(map(first_printing, hello["cards"]))
        self.gaps = set(hello.get("gaps", ()))
        self.has_every_mechanic = not self.gaps and self.mechanics >= {*mechanics()} - {LEGAL_MOVES}
        """Whether it plays every move. It need not list them."""

    def admission(self, case: Case) -> tuple[list[str], dict[str, TextChoice]]:
        """What the engine lacks for a case, and the text that it is told it can do without."""
        if case.edition not in self.editions:
            return [f"edition {case.edition}"], {}
        if self.has_every_mechanic and self.cards.issuperset(cards_at_stake(case)):
            lists = any(probe.listed for probe in case.script.probes)
            return self.lacks([LEGAL_MOVES] * lists, ()), textless(case)
        needs = needs_of(case, granted=self.cards)
        if self.lacks(needs.mechanics, needs.gaps) and self.cards & {*cards_at_stake(case)}:
            # That may come of a card which it declares, but whose text the case can do without.
            needs = needs_of(case)
        cards = [f"card {card}" for card in needs.cards if card not in self.cards]
        return self.lacks(needs.mechanics, needs.gaps) + cards, needs.texts

    def lacks(self, called_on: Iterable[str], touched: Iterable[str]) -> list[str]:
        """Those of these mechanics that it does not declare, and of these gaps that it does."""
        missing = [f"mechanic {each}" for each in sorted({*called_on} - self.mechanics)]
        return missing + [f"gap {each}" for each in sorted(self.gaps.intersection(touched))]

    def covers(self, request: GameRequest, events: list[LoggedEvent]) -> bool:
        """Whether it plays all but the cards of a request, given the reference engine's events."""
        has_mechanics = mechanics_of(request, events) <= self.mechanics
        return has_mechanics and not gaps_of(request, events, self.gaps)


def lacking_text(missing: list[str]) -> str:
    gaps = [each for each in missing if each.startswith("gap ")]
    groups = {"does not declare": [each for each in missing if each not in gaps], "declares": gaps}
    return " ".join(f"The engine {verb}: {', '.join(of)}." for verb, of in groups.items() if of)
