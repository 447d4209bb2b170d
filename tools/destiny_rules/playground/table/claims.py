"""The facts of an outcome, each of which a tap makes a `Then` that the author can then change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypedDict

from destiny_engine.protocol.messages import CardState, DieState, PlayerState, State
from destiny_rules.playground.table.text import Text
from destiny_steps.cases.scripts import Script
from destiny_steps.files.blocks import Step
from destiny_steps.writing.given import TOKEN_NOUNS, counted
from destiny_steps.writing.introductions import PILE_WORDS
from destiny_steps.writing.then import PLACES, Then
from destiny_steps.writing.when import with_keywords

_FURTHER = 8
"""How far above the engine's count the author's may be."""


class Fact(TypedDict):
    text: str
    """As the engine has it."""
    choices: list[str]
    """All that could be said in its place, itself included."""
    is_changed: bool
    stated: str | None
    """Which of them the scenario's last checks say, if any."""


@dataclass
class _Topic:
    now: str
    choices: list[str]


def facts_of(text: Text, script: Script, before: State, after: State) -> list[Fact]:
    """`before` is the opening position."""
    said = {step.text for step in _last_checks(text)}
    earlier = {topic.now for topic in _Topics(script, before, after).all()}
    return [
        {
            "text": topic.now,
            "choices": topic.choices,
            "is_changed": topic.now not in earlier,
            "stated": next((each for each in topic.choices if each in said), None),
        }
        for topic in _Topics(script, after, before).all()
    ]


def claim(text: str, line: int, old: str | None, new: str | None) -> str:
    """The text with one of its last checks added, changed or taken out."""
    scenario = Text(text, line)
    steps = _last_checks(scenario)
    texts = [new if step.text == old else step.text for step in steps] + [new] * (old is None)
    kept = dict.fromkeys(filter(None, texts))
    return scenario.replaced([(steps, with_keywords("Then", kept))])


def _last_checks(text: Text) -> Sequence[Step]:
    start = max((n + 1 for n, step in enumerate(text.steps) if step.phase != "then"), default=0)
    return text.steps[start:]


class _Topics:
    """Of one table. The other is that before or after, so that both tell of the same things."""

    def __init__(self, script: Script, table: State, other: State) -> None:
        self._script, self._names, self._table = script, script.names, table
        self._then = Then(script.names, table, script.position.facts)
        self._others = {row["id"]: row for row in (*other["cards"], *other["dice"])}
        self._players = [f"Player {each['id']}" for each in table["players"]]

    def all(self) -> Iterator[_Topic]:
        table = self._table
        for card in table["cards"]:
            is_filler = card["id"] in self._script.position.unnamed and card["type"] != "character"
            if not is_filler and card["id"] != table["battlefield"]:
                yield from self._card(card)
        for die in table["dice"]:
            if die["place"] != "set-aside" or die != self._others[die["id"]]:
                yield self._die(die)
        for player in table["players"]:
            yield from self._player(player)
        yield from self._game()

    def _card(self, card: CardState) -> Iterator[_Topic]:
        name, other = self._names[card["id"]], self._others[card["id"]]
        yield self._whereabouts(card)
        if card["zone"] != "play":
            return
        for field, noun in TOKEN_NOUNS.items():
            count = card.get(field)
            is_usual = card["type"] == "character" and field in ("damage", "shields")
            if isinstance(count, int) and (is_usual or count or other.get(field)):
                yield _count(f"{name} has {{}}", count, noun)
        states = [f"{name} is ready", f"{name} is exhausted"]
        yield _Topic(states[card["exhausted"]], states)
        if card["controller"] != other.get("controller"):
            controllers = [f"{player} controls {name}" for player in self._players]
            yield _Topic(controllers[card["controller"] - 1], controllers)
        if card["ref"] != other["ref"]:
            faces = [f"{name} is not flipped", f"{name} is flipped"]
            yield _Topic(faces[card["ref"] > other["ref"]], faces)

    def _whereabouts(self, card: CardState) -> _Topic:
        choices = [
            *(f"in Player {card['owner']}'s {pile}" for pile in PILE_WORDS.values()),
            *(PLACES[zone] for zone in ("play", "set-aside", "outside")),
            *["defeated"] * (card["type"] == "character"),
        ]
        hosts = [
            c["id"]
            for c in self._table["cards"]
            if c["type"] == "character" and c["zone"] == "play"
        ]
        if card["type"] in ("upgrade", "downgrade"):
            choices += [f"attached to {self._names[each]}" for each in hosts]
        return _one_of(f"{self._names[card['id']]} is", self._then.whereabouts(card), choices)

    def _die(self, die: DieState) -> _Topic:
        sides = self._script.position.facts(die["ref"]).sides
        places = (f"is {PLACES[place]}" for place in ("card", "set-aside", "outside"))
        choices = [*(f"shows {side}" for side in sides), *places]
        return _one_of(self._names[die["id"]], self._then.place(die), choices)

    def _player(self, player: PlayerState) -> Iterator[_Topic]:
        name = f"Player {player['id']}"
        yield _count(f"{name} has {{}}", player["resources"], "resource")
        yield _count(f"{name} holds {{}}", len(player["hand"]), "card")
        yield _count(f"{name}'s deck has {{}}", len(player["deck"]), "card")
        yield _count(
            f"{name} has {{}}", self._table["extra_actions"].count(player["id"]), "extra action"
        )

    def _game(self) -> Iterator[_Topic]:
        table, players = self._table, self._players
        results = ["the game goes on", *(f"{player} wins" for player in players)]
        yield _one_of("", self._then.result(), results)
        if table["winners"]:
            return
        turns = [f"it is {player}'s turn" for player in players]
        yield _Topic(turns[table["turn"] - 1], turns)
        holders = [f"{player} controls the battlefield" for player in ["nobody", *players]]
        yield _Topic(holders[table["battlefield_controller"] or 0], holders)
        rounds = [f"it is round {number}" for number in range(1, table["round"] + 2)]
        yield _Topic(rounds[table["round"] - 1], rounds)


def _one_of(subject: str, now: str, choices: list[str]) -> _Topic:
    texts = [f"{subject} {each}".strip() for each in (*choices, now)]
    return _Topic(texts[-1], list(dict.fromkeys(texts)))


def _count(template: str, count: int, noun: str) -> _Topic:
    texts = [template.replace("{}", counted(n, noun)) for n in range(count + _FURTHER + 1)]
    return _Topic(texts[count], texts)
