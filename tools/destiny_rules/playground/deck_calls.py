"""What the deck page may ask, as JSON text in and out. It loads none of the scenario language."""

import base64
import json
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import islice
from typing import TypedDict

from destiny_engine import catalogue
from destiny_engine.decks.deck import Deck, Problem
from destiny_engine.decks.formats import formats
from destiny_engine.decoding import NotText, decode
from destiny_engine.editions import newest
from destiny_rules.decks.checking import Checked, ReadList, UnreadList, Verdict, check_text, unread
from destiny_rules.decks.wording import headline, member_name, notes

MOST_LISTS = 200
"""In one file, whose lists are checked all at once while the reader waits."""


class Decoded(TypedDict):
    text: str
    refusal: str | None


class Row(TypedDict):
    """A list, as the table of all lists shows it."""

    line: int | None
    """Where it starts, if its text holds several."""
    name: str | None
    verdict: Verdict
    points: int | None
    reasons: list[str]


class ListedCard(TypedDict):
    ref: str
    original: str
    name: str
    listed_as: str
    """Its name, with "elite" if it is."""
    number: int
    """Its points if it is on the team, and otherwise how many copies there are."""
    is_later: bool
    """It came out after the Rules Reference."""


class ShownFault(TypedDict):
    message: str
    entry: str
    cards: dict[str, str]
    """Each ref, by the name that the message gives it."""


class Read(TypedDict):
    headline: str
    notes: list[str]
    faults: list[ShownFault]
    team: list[ListedCard]
    battlefields: list[ListedCard]
    deck: list[ListedCard]
    aside: list[ListedCard]
    text: str
    """The list alone and in short, for a link."""


class ShownProblem(TypedDict):
    line: int
    message: str
    candidates: list[tuple[str, str]]
    """Each as it would be typed, and what tells it from a card of the same title."""


class Unread(TypedDict):
    problems: list[ShownProblem]


def decode_file(content: str) -> Decoded:
    """`content` is the file's bytes, in base 64."""
    try:
        return {"text": decode(base64.b64decode(content)), "refusal": None}
    except NotText as error:
        return {"text": "", "refusal": str(error)}


def list_rows(text: str, format: str) -> list[Row]:
    return [_row(checked) for checked in _checked(text, format)]


def describe_list(text: str, format: str, index: int) -> Read | Unread:
    checked = _checked(text, format)[index]
    if isinstance(checked, ReadList):
        return _read(checked)
    return {"problems": [_problem(each) for each in checked.problems]}


def mend_list(text: str, format: str, index: int, problem: int, candidate: int) -> str:
    """The text, with a candidate in place of what could not be read."""
    checked = _checked(text, format)[index]
    assert isinstance(checked, UnreadList)
    faulty = checked.problems[problem]
    return faulty.mend(text, faulty.candidates[candidate])


@lru_cache(maxsize=4)
def _checked(text: str, format_name: str) -> list[Checked]:
    if any(islice(Deck.parse_all(text), MOST_LISTS, None)):
        advice = "Split it, or use the command destiny-rules deck."
        return [unread("", f"This page takes at most {MOST_LISTS} lists in one file. {advice}")]
    return check_text(text, "", formats().get(format_name))


def _row(checked: Checked) -> Row:
    line = int(checked.source.removeprefix(":")) if checked.source else None
    if isinstance(checked, UnreadList):
        return {"line": line, "name": None, "verdict": "unreadable", "points": None, "reasons": []}
    return {
        "line": line,
        "name": checked.deck.name,
        "verdict": checked.verdict,
        "points": checked.ruling.points,
        "reasons": list(dict.fromkeys(fault.reason for fault in checked.ruling.faults)),
    }


def _read(checked: ReadList) -> Read:
    deck, ruling = checked.deck, checked.ruling
    costs = zip(deck.team, ruling.costs, strict=True)
    return {
        "headline": headline(checked),
        "notes": notes(checked),
        "faults": [
            {
                "message": fault.message,
                "entry": fault.entry,
                "cards": {str(catalogue.facts(ref)): ref for ref in fault.cards},
            }
            for fault in ruling.faults
        ],
        "team": [_card(member.ref, cost, member_name(member)) for member, cost in costs],
        "battlefields": _counted(deck.battlefields),
        "deck": _counted((Counter(deck.cards) - Counter(ruling.aside)).elements()),
        "aside": _counted([*deck.aside, *ruling.aside]),
        "text": deck.as_text(),
    }


def _counted(refs: Iterable[str]) -> list[ListedCard]:
    cards = (_card(ref, copies) for ref, copies in Counter(refs).items())
    return sorted(cards, key=lambda card: card["name"])


def _card(ref: str, number: int, listed_as: str | None = None) -> ListedCard:
    facts = catalogue.facts(ref)
    return {
        "ref": ref,
        "original": facts.original,
        "name": str(facts),
        "listed_as": listed_as or str(facts),
        "number": number,
        "is_later": catalogue.facts(facts.original).set_code in newest().later_sets,
    }


def _problem(problem: Problem) -> ShownProblem:
    return {
        "line": problem.line,
        "message": problem.message,
        "candidates": [(each.label, _described(each.ref)) for each in problem.candidates],
    }


def _described(ref: str) -> str:
    card = catalogue.facts(ref)
    kind = f"{card.color.title()} {card.affiliation} {card.type}"
    return " · ".join(filter(None, (card.subtitle, kind, catalogue.sets()[card.set_code].name)))


_CALLS: dict[str, Callable[..., object]] = {
    "decodeFile": decode_file,
    "listRows": list_rows,
    "describeList": describe_list,
    "mendList": mend_list,
}


def warm_up() -> None:
    """Load what any first call would, so that the browser's snapshot of the engine has it."""
    describe_list("Hired Gun (AW 47)\nTake Cover (AW 157)", "", 0)


def respond(name: str, arguments: str) -> str:
    return json.dumps(_CALLS[name](**json.loads(arguments)))
