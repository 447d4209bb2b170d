"""Facts about cards. They set the position under `Given` and check it under `Then`."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from destiny_engine import catalogue
from destiny_engine.terms import USED_THIS_GAME
from destiny_steps.faults import StepError, impossible
from destiny_steps.language.draft import Draft
from destiny_steps.language.grammar import sentence
from destiny_steps.language.position import title
from destiny_steps.language.slots import Chosen, Name
from destiny_steps.remedies import Rehome, Rename, Swap

if TYPE_CHECKING:
    from destiny_engine.protocol.messages import CardFields, PositionCard, PositionDie
    from destiny_engine.terms import Place, Token

_cards = partial(sentence, "Cards")


@_cards("{cards} is/are attached to {card}", "given", "then")
def attached(draft: Draft, names: list[Name], host_name: Name) -> None:
    """An upgrade belongs to its host's player and a downgrade to the next, unless its name says."""
    host = draft.card(host_name)
    for name in names:
        facts = name.mention.facts
        opposing = bool(facts and facts.type == "downgrade")
        player = (
            host["controller"] % len(draft.position.players) + 1 if opposing else host["controller"]
        )
        for card in draft.introduce([name], player if draft.given else None, "play"):
            if draft.given:
                _attach(card, host)
            draft.card_fact(card, {"zone": "play", "host": host["id"]})


def _attach(card: PositionCard, host: PositionCard) -> None:
    if card["type"] in ("event", "battlefield", "plot") or card is host:
        raise impossible(
            f"{title(card)} cannot be attached to {title(host)}",
            Rehome(catalogue.facts(card["ref"]), host["controller"]),
        )
    if host["zone"] != "play" or host["type"] not in ("character", "support"):
        raise impossible(
            f"{title(host)} is not a character or support in play",
            Rehome(catalogue.facts(host["ref"]), host["owner"]),
        )
    if card["type"] != "downgrade":
        card.update({"type": "upgrade", "controller": host["controller"]})


@_cards("{cards} is/are under {card}", "given", "then")
def stacked(draft: Draft, names: list[Name], host_name: Name) -> None:
    """Stacked facedown."""
    host = draft.card(host_name)
    for card in draft.introduce(names, host["owner"] if draft.given else None, "under"):
        if card is host:
            raise impossible(f"{title(card)} cannot be under itself")
        draft.card_fact(card, {"zone": "under", "host": host["id"]})
        card["facedown"] |= draft.given


_CARD_STATES: dict[str, CardFields] = {
    "in play": {"zone": "play"},
    "set aside": {"zone": "set-aside"},
    "out of the game": {"zone": "outside"},
    "defeated": {"defeated": True},
    "ready": {"exhausted": False},
    "exhausted": {"exhausted": True},
    "detected": {"detected": True},
    "face down": {"facedown": True},
}
_OPPOSITES: dict[str, CardFields] = {
    "defeated": {"defeated": False},
    "ready": {"exhausted": True},
    "exhausted": {"exhausted": False},
    "detected": {"detected": False},
    "face down": {"facedown": False},
}
"""What "is not" sets under Given, for the states that have only one alternative."""
_DIE_PLACES: dict[str, Place] = {
    "set aside": "set-aside",
    "out of the game": "outside",
    "on its card": "card",
    "on their card": "card",
    "on their cards": "card",
}


@_cards("{cards or dice} is/are[ {not}] {state}", "given", "then")
def in_state(draft: Draft, names: list[Name], negated: str | None, state: str) -> None:
    """A card can be in play, set aside, defeated, ready, exhausted, detected, flipped, face down or
    out of the game. A die can be on its card, in play, set aside or out of the game."""
    for name in names:
        if name.is_die:
            for die in _dice_named(draft, name):
                _die_state(draft, die, bool(negated), state)
        else:
            introduces = draft.given and not negated and state in ("set aside", "defeated")
            for card in _set_aside(draft, name) if introduces else draft.cards([name]):
                _card_state(draft, card, bool(negated), state)


def _dice_named(draft: Draft, name: Name) -> list[PositionDie]:
    """Under Given, the die of a card that is not in the position is a spare one."""
    facts = name.mention.facts
    if draft.given and facts and not draft.copies(name):
        return [draft.position.add_die(facts, name.player or 1, None) for _ in range(name.copies)]
    return draft.dice([name])


def _set_aside(draft: Draft, name: Name) -> list[PositionCard]:
    facts = name.mention.facts
    is_new = not (name.player or name.ordinal)
    if (
        facts
        and facts.unique
        and is_new
        and any(card["zone"] == "play" for card in draft.card_copies(name))
    ):
        raise StepError(
            f"With its number, this is a second {facts}. Leave out the number to mean the one "
            "in play, or say whose this one is.",
            Rename(facts.title, facts.title),
        )
    return draft.introduce([name], None, "set-aside")


def _die_state(draft: Draft, die: PositionDie, negated: bool, state: str) -> None:
    if state == "in play" and not draft.given:
        places = ["set-aside", "outside"] if negated else ["card", "pool", "held"]
        draft.expect(draft.path("dice", die["id"], "place"), "among", places)
    elif state == "in play":
        raise StepError(
            "Under Given, say where the die is: on its card, or showing a side.",
            Swap("in play", "on its card"),
            Swap("in play", f"in Player {draft.position.controller(die)}'s pool"),
        )
    elif state not in _DIE_PLACES:
        raise StepError(
            f"Only a card can be {state}, and not a die.",
            Rename(title(die), title(die), is_die=True),
        )
    else:
        draft.die_fact(die, {"place": _DIE_PLACES[state]}, negated=negated)
        if draft.given:
            die.update({"pool": None, "side": None, "holder": None})


def _card_state(draft: Draft, card: PositionCard, negated: bool, state: str) -> None:
    if draft.given and negated and state in _OPPOSITES:
        draft.card_fact(card, _OPPOSITES[state])
    elif state in _CARD_STATES:
        draft.card_fact(card, _CARD_STATES[state], negated=negated)
    elif state != "flipped":
        raise StepError(
            f"Only a die can be {state}. Write 'the {title(card)} die'.",
            Rename(title(card), f"the {title(card)} die"),
        )
    elif not card["other_face"]:
        raise StepError(f"{title(card)} has only one face, so it is never flipped.")
    elif draft.given:
        raise StepError("To start a card flipped, introduce it with the number of its back.")
    else:
        draft.card_fact(card, {"ref": max(card["ref"], card["other_face"])}, negated=negated)
    if draft.given and card["defeated"]:
        if card["type"] != "character":
            raise impossible(f"{title(card)} is not a character, so it cannot be defeated")
        card["zone"] = "set-aside"


@_cards("{card} has {tokens}", "given", "then")
def tokens(draft: Draft, name: Name, amounts: list[tuple[Token, int]]) -> None:
    """Any of damage, shields, resources and charm tokens, as a list."""
    card = draft.card(name)
    for kind, amount in amounts:
        fields: CardFields = {}
        fields[kind] = amount
        draft.card_fact(card, fields)


@_cards("{player} controls {cards}", "given", "then")
def controls(draft: Draft, player: int, names: list[Name]) -> None:
    """Under Given, control changes and ownership does not."""
    cards = draft.position.cards.values()
    for named in draft.cards(names):
        upgrades = [c for c in cards if c["host"] == named["id"] and c["type"] == "upgrade"]
        for card in (named, *(upgrades if draft.given else ())):
            draft.card_fact(card, {"controller": player})


@_cards("{player} owns {cards or dice}", "then")
def owns(draft: Draft, player: int, names: list[Name]) -> None:
    """The player brought them to the game."""
    for name in names:
        if name.is_die:
            for die in draft.dice([name]):
                draft.die_fact(die, {"owner": player})
        else:
            for card in draft.cards([name]):
                draft.card_fact(card, {"owner": player})


@_cards("{card} is piloting {card}", "given", "then")
def piloting(draft: Draft, pilot: Name, vehicle: Name) -> None:
    """The vehicle that a character pilots this round."""
    draft.card_fact(draft.card(pilot), {"piloting": draft.id_of(vehicle)})


@_cards("{card} is piloting nothing", "given", "then")
def not_piloting(draft: Draft, pilot: Name) -> None:
    """No character pilots unless stated."""
    draft.card_fact(draft.card(pilot), {"piloting": None})


@_cards("{noted} was/were chosen for {card}", "given", "then")
def chosen_for(draft: Draft, noted: list[Chosen], name: Name) -> None:
    """What a card in play remembers: a color, subtype, number or card that was chosen or named."""
    draft.card_fact(draft.card(name), {"notes": [draft.chosen(each) for each in noted]})


@_cards("{card} has been used this game", "given", "then")
def used_this_game(draft: Draft, name: Name) -> None:
    """Its ability that works once a game, or only the first time, is used up."""
    draft.card_fact(draft.card(name), {"notes": [{"word": USED_THIS_GAME}]})


@_cards("{card} has {card} on its back", "given")
def back(draft: Draft, front: Name, name: Name) -> None:
    """For a card that is printed with a choice of backs."""
    card, facts = draft.card(front), name.mention.facts
    backs = catalogue.facts(card["ref"]).backs
    if not facts or facts.ref not in backs or len(backs) < 2:
        raise impossible(f"that is not one of several backs of {title(card)}")
    draft.position.add_back(card, facts)
