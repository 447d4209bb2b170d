"""Moves and their answers as `When` steps."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from destiny_engine.facts import Side
from destiny_engine.protocol.messages import (
    AbilitySource,
    Answer,
    CardFacts,
    Choice,
    Move,
    Position,
    ResolvedDie,
)
from destiny_engine.terms import ordinal
from destiny_steps.verdicts.answer_lines import Names, as_list, atom_text, source_text

_VERB = re.compile(r"^(Player \d) (also |)(pass|\w+?)(?:(?<=pass)es|s)\b")


class When:
    def __init__(self, names: Names, position: Position, cards: Mapping[str, CardFacts]) -> None:
        self._names = names
        self._sides = {die["id"]: cards[die["ref"]]["sides"] for die in position["dice"]}
        self._targets = {c["id"] for c in position["cards"] if c["type"] == "character"}

    def steps(self, move: Move) -> list[str]:
        """Without their keywords: the move's own, and then one for each answer."""
        return [*self._move(move), *map(self._answer, move["answers"])]

    def refusal(self, move: Move) -> tuple[list[str], str]:
        """Of a move with no answers: the steps that are taken, and one that denies the rest."""
        *taken, last = self._move(move)
        return taken, _VERB.sub(lambda found: f"{found[1]} cannot {found[2]}{found[3]}", last)

    def _move(self, move: Move) -> Iterator[str]:
        names, player = self._names, f"Player {move['player']}"
        match move["kind"]:
            case "play":
                host = f" on {names[move['host']]}" if move["host"] else ""
                old = f", replacing {names[move['replacing']]}" if move["replacing"] else ""
                choosing = self._choosing(move["choices"])
                yield f"{player} plays {names[move['card']]}{host}{old}{choosing}"
            case "activate":
                yield f"{player} activates {names[move['card']]}{self._choosing(move['choices'])}"
            case "resolve":
                for number, part in enumerate(move["dice"]):
                    yield f"{player} {'also ' * bool(number)}resolves {self._part(part)}"
                if not move["dice"]:
                    yield f"{player} resolves no dice"
            case "reroll":
                dice = self._listed(move["dice"]) if move["dice"] else "no dice"
                yield f"{player} discards {names[move['card']]} to reroll {dice}"
            case "action":
                which = f"{ordinal(move['number'])} " if move["number"] > 1 else ""
                action = f"the {which}{'power ' * move['power']}action on {names[move['card']]}"
                yield f"{player} takes {action}{self._choosing(move['choices'])}"
            case "claim":
                yield f"{player} claims the battlefield{self._choosing(move['choices'])}"
            case "pass":
                yield f"{player} passes"
            case "decline":
                yield f"{player} declines an extra action"
            case "set-up":
                yield "the game is set up"

    def _part(self, part: ResolvedDie) -> str:
        text, choices = self._names[part["die"]], part["choices"]
        if part["modifiers"]:
            text += f" with {self._listed(part['modifiers'])}"
        if part["as"]:
            text += f" as {part['as']}"
        if choices and choices[0] and all(each.get("card") in self._targets for each in choices[0]):
            text += f" on {self._choices(choices[:1])}"
            choices = choices[1:]
        return text + self._choosing(choices)

    def _answer(self, answer: Answer) -> str:
        names, player = self._names, f"Player {answer.get('player')}"
        match answer["kind"]:
            case "use":
                return f"{player} uses {self._source(answer)}{self._choosing(answer['choices'])}"
            case "decline":
                return f"{player} declines {self._source(answer)}"
            case "choose":
                choices = self._choices(answer["choices"])
                return f"{player} chooses {choices} for {self._source(answer)}"
            case "assign":
                shares = [f"{each['amount']} to {names[each['card']]}" for each in answer["shares"]]
                return f"{player} assigns {as_list(shares)}"
            case "order":
                first, then = self._source(answer["first"]), self._source(answer["then"])
                return f"{player} puts {first} before {then}"
            case "roll":
                side = Side(**self._sides[answer["die"]][answer["side"]])
                return f"{names[answer['die']]} rolls {side}"
            case "random":
                verb = "are" if len(answer["picks"]) > 1 else "is"
                return f"{self._choices([answer['picks']])} {verb} picked at random"
            case "shuffle":
                return f"{player}'s deck is shuffled to {self._listed(answer['top'])}"
        return f"the players are seated as {as_list([f'Player {n}' for n in answer['players']])}"

    def _source(self, ability: AbilitySource) -> str:
        return source_text(ability, self._names)

    def _listed(self, ids: Iterable[str]) -> str:
        return as_list([self._names[each] for each in ids])

    def _choices(self, choices: Sequence[Choice]) -> str:
        listed = (as_list([atom_text(each, self._names) for each in choice]) for choice in choices)
        return ", then ".join(listed)

    def _choosing(self, choices: Sequence[Choice]) -> str:
        return f", choosing {self._choices(choices)}" if choices else ""


def with_keywords(keyword: str, steps: Iterable[str]) -> list[str]:
    return [f"{'And' if number else keyword} {step}" for number, step in enumerate(steps)]
