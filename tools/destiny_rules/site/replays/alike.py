"""Doing the work of a scenario once for all the editions in which it can only go the same way.

An edition reaches a game through its cards' facts and texts, and the switches that the game asks
about. Where two editions agree on all of those, the reference engine cannot tell them apart.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeVar

from destiny_engine import cards, catalogue
from destiny_engine.editions import editions, switches_asked
from destiny_steps.cases.scripts import Case, Script

T = TypeVar("T")


def in_each_edition(work: Callable[[Case], T], script: Script) -> list[T]:
    """Like mapping `work` over its cases. Editions that are alike share one result."""
    if len(script.editions) == 1:
        return list(map(work, script.cases))
    done: list[tuple[object, dict[str, str], T]] = []
    results = []
    for case in script.cases:
        reading, switches = (case.card_facts, list(_texts(case))), editions()[case.edition].switches
        for other, answers, result in done:
            if other == reading and answers.items() <= switches.items():
                results.append(result)
                break
        else:
            with switches_asked() as asked:
                results.append(work(case))
            done.append((reading, {name: switches[name] for name in asked}, results[-1]))
    return results


def _texts(case: Case) -> Iterator[object]:
    edition, script = editions()[case.edition], case.script
    for facts in filter(None, map(catalogue.find, [*script.card_facts, script.subject or ""])):
        yield facts.original in edition.errata
        for as_printed in (False, True):
            with suppress(cards.Unsupported):
                yield cards.text(facts, edition, as_printed=as_printed)
