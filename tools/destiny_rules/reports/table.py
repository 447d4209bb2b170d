"""A scenario's opening position in words, with the defaults spelt out."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, TypedDict

from destiny_engine.protocol.messages import PositionCard, PositionPlayer
from destiny_steps.cases.scripts import Case

_PILES: dict[Literal["hand", "deck", "discard"], str] = {
    "hand": "Hand",
    "deck": "Deck",
    "discard": "Discard pile",
}


class Area(TypedDict):
    heading: str
    lines: list[str]


def table_in_words(case: Case) -> list[Area]:
    script = case.script
    position = script.opening
    game = [f"Round {position['round']}, {position['phase']} phase"]
    if battlefield := position["battlefield"]:
        controller = position["battlefield_controller"]
        game += [
            f"Player {position['turn']}'s turn",
            f"Player {controller} controls {script.names[battlefield]}",
        ]
    game += [f"An extra action for Player {number}" for number in position["extra_actions"]]
    areas: list[Area] = [
        {"heading": f"Player {player['id']}", "lines": list(_area(case, player))}
        for player in position["players"]
    ]
    return [{"heading": "The game", "lines": game}, *areas]


def _area(case: Case, player: PositionPlayer) -> Iterator[str]:
    script = case.script
    position = script.opening
    cards = {card["id"]: card for card in position["cards"]}
    for card in cards.values():
        on_table = card["zone"] not in (*_PILES, "outside")
        if (
            on_table
            and card["controller"] == player["id"]
            and card["id"] != position["battlefield"]
        ):
            yield _card(case, card)
    for die in position["dice"]:
        if die["pool"] == player["id"] and die["side"] is not None:
            side = case.facts(die["ref"]).sides[die["side"]]
            yield f"In the pool: {script.names[die['id']]}, showing {side}"
        elif die["holder"] and die["owner"] == player["id"]:
            yield f"Held on {script.names[die['holder']]}: {script.names[die['id']]}"
    yield f"Resources: {player['resources']}"
    for pile, label in _PILES.items():
        titles = (case.facts(cards[each]["ref"]).title for each in player[pile])
        runs = (item for _, run in groupby(titles) for item in Counter(run).items())
        if listed := ", ".join(f"{n} {title}" if n > 1 else title for title, n in runs):
            yield f"{label}: {listed}"


def _card(case: Case, card: PositionCard) -> str:
    script, facts = case.script, case.facts(card["ref"])
    notes = [f"health {facts.health}"] if facts.health and card["type"] == "character" else []
    notes += [f"{k} {card[k]}" for k in ("damage", "shields", "resources", "charm") if card[k]]
    notes += [flag for flag in ("exhausted", "defeated", "facedown") if card[flag]]
    if card["host"]:
        notes.append(f"{'on' if card['zone'] == 'play' else 'under'} {script.names[card['host']]}")
    elif card["zone"] == "set-aside":
        notes.append("set aside")
    return f"{facts}: {', '.join(notes)}" if notes else str(facts)
