"""What a pasted list puts on the table."""

from typing import TypedDict

from destiny_engine.decks.deck import Deck, Problem, Unreadable

_MOST_PROBLEMS = 5


class Mend(TypedDict):
    label: str
    text: str
    """The whole list, mended."""


class ListProblem(TypedDict):
    message: str
    mends: list[Mend]


class Team(TypedDict):
    team: list[tuple[str, int]]
    """Each character and plot, with the number of its dice."""
    battlefield: str | None
    cards: list[str]
    problems: list[ListProblem]


def team(text: str) -> Team:
    try:
        deck = Deck.parse(text)
    except Unreadable as unreadable:
        problems = [_shown(each, text) for each in unreadable.problems[:_MOST_PROBLEMS]]
        return {"team": [], "battlefield": None, "cards": [], "problems": problems}
    return {
        "team": [(member.ref, member.dice) for member in deck.team],
        "battlefield": next(iter(deck.battlefields), None),
        "cards": list(dict.fromkeys(deck.cards)),
        "problems": [] if deck.team else [{"message": "That list has no character.", "mends": []}],
    }


def _shown(problem: Problem, text: str) -> ListProblem:
    return {
        "message": f"Line {problem.line}: {problem.message}",
        "mends": [
            {"label": each.label, "text": problem.mend(text, each)} for each in problem.candidates
        ],
    }
