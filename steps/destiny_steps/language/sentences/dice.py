"""Facts about dice. They set the position under `Given` and check it under `Then`."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from destiny_engine.facts import Side
from destiny_steps.faults import StepError, impossible, suggestion
from destiny_steps.language.draft import Draft
from destiny_steps.language.grammar import sentence
from destiny_steps.language.position import title
from destiny_steps.language.slots import Name
from destiny_steps.remedies import Swap

if TYPE_CHECKING:
    from destiny_engine.protocol.messages import PositionDie

_dice = partial(sentence, "Dice")


def face_numbers(draft: Draft, die: PositionDie, side: Side) -> list[int]:
    sides = draft.position.facts(die["ref"]).sides
    if side not in sides:
        known = ", ".join(dict.fromkeys(map(str, sides)))
        hint = suggestion(str(side), map(str, sides), 0.8)
        alike_first = sorted(dict.fromkeys(sides), key=lambda each: each.symbol != side.symbol)
        raise StepError(
            f"The {title(die)} die has no side '{side}'. Its sides are: {known}.{hint}",
            *(Swap(r"(?<=die (?:shows|rolls) ).+", str(each)) for each in alike_first),
        )
    return [face for face, each in enumerate(sides) if each == side]


@_dice("{die} shows {side}", "given", "then")
def shows(draft: Draft, name: Name, side: Side) -> None:
    """The die is in a pool, by default its controller's, with this printed side up."""
    die = draft.die(name)
    faces = face_numbers(draft, die, side)
    draft.die_fact(die, {"place": "pool"})
    if draft.given:
        die.update({"side": faces[0], "pool": draft.position.controller(die)})
    else:
        draft.expect(draft.path("dice", die["id"], "side"), "among", faces)


@_dice("{dice} is/are in {player}'s pool", "given", "then")
def in_pool(draft: Draft, names: list[Name], player: int) -> None:
    """Under Given, a die that shows no side yet shows its last."""
    for die in map(draft.die, names):
        draft.die_fact(die, {"pool": player})
        if draft.given:
            last = len(draft.position.facts(die["ref"]).sides) - 1
            die.update({"place": "pool", "side": last if die["side"] is None else die["side"]})


@_dice("{die} is held on {card}", "given", "then")
def held(draft: Draft, name: Name, holder: Name) -> None:
    """The die lies on a card that it does not match."""
    draft.die_fact(draft.die(name), {"place": "held", "pool": None, "holder": draft.id_of(holder)})


@_dice("{die} matches {card}", "then")
def matching_card(draft: Draft, name: Name, card: Name) -> None:
    """The die's matching card, which effects can change."""
    draft.die_fact(draft.die(name), {"card": draft.id_of(card)})


@_dice("{die} matches no card", "then")
def no_matching_card(draft: Draft, name: Name) -> None:
    """As with a spare die that an effect rolled in by itself."""
    draft.die_fact(draft.die(name), {"card": None})


@_dice("{card} has {count} die/dice", "then")
def dice_count(draft: Draft, name: Name, count: int) -> None:
    """Its matching dice, wherever they are."""
    wanted = {"where": {"card": draft.id_of(name)}, "count": count}
    draft.expect(draft.path("dice"), "count", wanted)


@_dice("{player}'s pool has {count} die/dice", "then")
def pool_size(draft: Draft, player: int, count: int) -> None:
    """Whoever owns them."""
    wanted = {"where": {"pool": player}, "count": count}
    draft.expect(draft.path("dice"), "count", wanted)


@_dice("{player}'s pool is empty", "given", "then")
def pool_empty(draft: Draft, player: int) -> None:
    """Pools are empty unless stated."""
    if not draft.given:
        pool_size(draft, player, 0)
    elif any(die["pool"] == player for die in draft.position.dice.values()):
        raise impossible(f"Player {player}'s pool already has dice")
