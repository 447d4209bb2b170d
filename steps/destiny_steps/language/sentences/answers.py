"""Answers belong to the move above them. "Could not have" replays it with another."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, TypeAlias, TypeGuard

from destiny_engine.facts import Side
from destiny_steps.faults import NoMoveAbove, OutOfPlace
from destiny_steps.language.draft import Draft, Move
from destiny_steps.language.grammar import Handler, sentence
from destiny_steps.language.sentences.dice import face_numbers
from destiny_steps.language.sentences.moves import Choices
from destiny_steps.language.slots import AbilityName, Chosen, Name
from destiny_steps.remedies import Swap

if TYPE_CHECKING:
    from destiny_engine.protocol import messages
    from destiny_engine.protocol.messages import (
        AbilityAnswer,
        Answer,
        AssignAnswer,
        ChooseAnswer,
        DeclineAnswer,
        OrderAnswer,
        Share,
        UseAnswer,
    )

Decision: TypeAlias = "AbilityAnswer | AssignAnswer | OrderAnswer"
"""An answer that a player gives, as opposed to chance."""


def _decision(rest: str) -> Callable[[Handler], Handler]:
    return sentence("Answers", "{player}[ {could not have}] " + rest, "when", "then")


def _add(draft: Draft, answer: Answer) -> None:
    if not draft.moves:
        raise NoMoveAbove(
            "This answers a question that a move raises, and no move stands above it. "
            "To use an Action on a card, say that the player 'takes the action on' it.",
            Swap(" uses ", " takes the action on "),
            Swap(" rolls ", " shows "),
        )
    if draft.phase == "then" or not draft.open_move:
        raise NoMoveAbove("An answer follows its move, under When. A Then closes the move.")
    draft.open_move.answers.append((answer, draft.step))


def _decide(draft: Draft, refused: str | None, answer: Decision) -> None:
    if not refused:
        _add(draft, answer)
        return
    if draft.phase == "when":
        raise OutOfPlace("'could not have' is a check on the last move: put it under Then.")
    if not draft.moves:
        raise NoMoveAbove("'could not have' replays the last move, and none has been made.")
    last = draft.moves[-1]
    answers = last.answers[:]
    rivals = [n for n, (given, _) in enumerate(answers) if _same_question(draft, given, answer)]
    if not rivals or _is_chosen_with_die(last.written, answer):
        written = _without_choices(draft, last, answer)
        index = len(answers) if written == last.written else 0
        answers.insert(index, (answer, draft.step))
    else:
        written, index = last.written, rivals[-1]
        answers[index] = answer, draft.step
    draft.expect_refusal(
        [*draft.moves[:-1], replace(last, written=written, answers=answers)], index
    )


def _is_about_ability(answer: Answer) -> TypeGuard[AbilityAnswer]:
    return answer["kind"] in ("use", "decline", "choose")


def _is_chosen_with_die(move: messages.Move, answer: Decision) -> bool:
    """A die's own choices are written in the move, and come before any answer for its card."""
    if move["kind"] != "resolve" or not _is_about_ability(answer):
        return False
    return any(part["die"] == answer["source"] and part["choices"] for part in move["dice"])


def _same_question(draft: Draft, given: Answer, other: Decision) -> bool:
    if given.get("player") != other["player"]:
        return False
    if _is_about_ability(given) and _is_about_ability(other):
        return given["keyword"] == other["keyword"] and _same_source(
            draft, given["source"], other["source"]
        )
    if given["kind"] == "order" and other["kind"] == "order":
        return [given["first"], given["then"]] == [other["then"], other["first"]]
    return given["kind"] == other["kind"]


def _same_source(draft: Draft, one: str, other: str) -> bool:
    """A die answers to its card's name as well as its own."""
    cards = {die["id"]: die["card"] for die in draft.position.dice.values()}
    return other in (one, cards.get(one)) or one == cards.get(other)


def _without_choices(draft: Draft, move: Move, answer: Decision) -> messages.Move:
    """The move, less the choices written in it that an answer would stand in for."""
    written = move.written
    if answer["kind"] != "use" and answer["kind"] != "choose":
        return written
    if not answer["choices"] or answer["keyword"] or answer["player"] != written["player"]:
        return written
    match written["kind"]:
        case "resolve":
            parts, source = written["dice"][:], answer["source"]
            same = [n for n, part in enumerate(parts) if _same_source(draft, part["die"], source)]
            for index in same[-1:]:
                parts[index] = parts[index] | {"choices": []}
            return written | {"dice": parts}
        case "play" | "activate" | "action" if answer["source"] == written["card"]:
            return written | {"choices": []}
        case "claim" if answer["source"] == draft.position.table["battlefield"]:
            return written | {"choices": []}
    return written


@_decision("uses/used {ability}[, choosing {choices}]")
def use(
    draft: Draft, player: int, refused: str | None, ability: AbilityName, choices: Choices
) -> None:
    """Say yes to a "may"."""
    answer: UseAnswer = {
        "kind": "use",
        **draft.ability(ability, player),
        "choices": draft.choices(choices),
        "player": player,
    }
    _decide(draft, refused, answer)


@_decision("declines/declined {ability}")
def decline(draft: Draft, player: int, refused: str | None, ability: AbilityName) -> None:
    """Say no to a "may"."""
    answer: DeclineAnswer = {"kind": "decline", **draft.ability(ability, player), "player": player}
    _decide(draft, refused, answer)


@_decision("chooses/chosen {choices} for {ability}")
def choose(
    draft: Draft, player: int, refused: str | None, choices: Choices, ability: AbilityName
) -> None:
    """All the choices of one resolution, in the order of the text. The source is a card, a die, or
    one of: the limit, uniqueness, upkeep, the mulligan, the battlefield."""
    answer: ChooseAnswer = {
        "kind": "choose",
        **draft.ability(ability, player),
        "choices": draft.choices(choices),
        "player": player,
    }
    _decide(draft, refused, answer)


@_decision("assigns/assigned {shares}")
def assign(draft: Draft, player: int, refused: str | None, shares: list[tuple[Name, int]]) -> None:
    """Share out damage or shields."""
    written: list[Share] = [
        {"card": draft.id_of(card, player), "amount": amount} for card, amount in shares
    ]
    _decide(draft, refused, {"kind": "assign", "shares": written, "player": player})


@_decision("put(s) {ability} before {ability}")
def order(
    draft: Draft, player: int, refused: str | None, first: AbilityName, then: AbilityName
) -> None:
    """Order two simultaneous abilities, or the players that they belong to."""
    answer: OrderAnswer = {
        "kind": "order",
        "first": draft.ability(first),
        "then": draft.ability(then),
        "player": player,
    }
    _decide(draft, refused, answer)


@sentence("Chance", "{die} rolls {side}", "when")
def roll(draft: Draft, name: Name, side: Side) -> None:
    """One roll of a die. Unstated, it lands on its last side."""
    die = draft.die(name)
    _add(draft, {"kind": "roll", "die": die["id"], "side": face_numbers(draft, die, side)[0]})


@sentence("Chance", "{cards or players} is/are picked at random", "when")
def pick(draft: Draft, picks: list[Chosen]) -> None:
    """What a random pick comes up with."""
    _add(draft, {"kind": "random", "picks": [draft.chosen(each) for each in picks]})


@sentence("Chance", "{player}'s deck is shuffled to {cards}", "when")
def shuffle(draft: Draft, player: int, top: list[Name]) -> None:
    """These cards end up on top. The rest keep their order."""
    _add(
        draft,
        {
            "kind": "shuffle",
            "player": player,
            "top": draft.ids_of(top, player),
        },
    )


@sentence("Chance", "the players are seated as {players}", "when")
def seat(draft: Draft, players: list[int]) -> None:
    """The seats drawn for a free-for-all, clockwise."""
    _add(draft, {"kind": "seat", "players": players})
