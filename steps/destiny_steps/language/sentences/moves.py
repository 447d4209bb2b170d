"""Moves. Each is made under `When`. Under `Then`, "cannot" tries it and "can" looks it up."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from destiny_engine.facts import Symbol
from destiny_steps.faults import NoMoveAbove, OutOfPlace, StepError
from destiny_steps.language.checks import LISTED
from destiny_steps.language.draft import LISTING, Draft, Move
from destiny_steps.language.grammar import Handler, sentence
from destiny_steps.language.slots import Chosen, MoveName, Name

if TYPE_CHECKING:
    from destiny_engine.protocol import messages
    from destiny_engine.protocol.messages import (
        ActionMove,
        ActivateMove,
        Choice,
        ClaimMove,
        PlayMove,
        RerollMove,
        ResolvedDie,
    )

Choices = list[list[Chosen]] | None


def _move(rest: str) -> Callable[[Handler], Handler]:
    return sentence("Moves", "{player}[ {cannot}]" + rest, "when", "then")


def _check_phase(draft: Draft, cannot: str | None) -> None:
    if cannot and draft.phase == "when":
        raise OutOfPlace("A move that cannot be made is a check: put it under Then.")
    if not cannot and draft.phase == "then":
        raise OutOfPlace("A move goes under When. Start this step with 'When'.")


def _make(draft: Draft, cannot: str | None, written: messages.Move) -> None:
    _check_phase(draft, cannot)
    table = draft.position.table
    table["turn"] = table["turn"] or written["player"] or 0
    move = Move(written, draft.step)
    if cannot:
        draft.expect_refusal([*draft.moves, move])
    else:
        draft.moves.append(move)
        draft.open_move = move


@_move(" play(s) {card}[ on {card}][, replacing {card}][, choosing {choices}]")
def play(
    draft: Draft,
    player: int,
    cannot: str | None,
    card: Name,
    host: Name | None,
    replacing: Name | None,
    choices: Choices,
) -> None:
    """Play a card from hand, or from the discard pile by Renew."""
    written: PlayMove = {
        "kind": "play",
        "card": draft.id_of(card, player),
        "host": draft.id_of(host) if host else None,
        "replacing": draft.id_of(replacing, player) if replacing else None,
        "choices": draft.choices(choices),
        "player": player,
        "answers": [],
    }
    _make(draft, cannot, written)


@_move(" activate(s) {card}[, choosing {choices}]")
def activate(draft: Draft, player: int, cannot: str | None, card: Name, choices: Choices) -> None:
    """Exhaust a character or support and roll its dice."""
    written: ActivateMove = {
        "kind": "activate",
        "card": draft.id_of(card, player),
        "choices": draft.choices(choices),
        "player": player,
        "answers": [],
    }
    _make(draft, cannot, written)


@_move("[ {also}] resolve(s) {die}[ with {dice}][ as {symbol}][ on {cards}][, choosing {choices}]")
def resolve(
    draft: Draft,
    player: int,
    cannot: str | None,
    also: str | None,
    die: Name,
    modifiers: list[Name] | None,
    symbol: Symbol | None,
    targets: list[Name] | None,
    choices: Choices,
) -> None:
    """Resolve a die with any modifiers. "On" gives its first choice, "as" uses a card's leave to
    treat it as another symbol, and "also" continues the action above."""
    first: list[Choice] = [[{"card": each} for each in draft.ids_of(targets)]] if targets else []
    part: ResolvedDie = {
        "die": draft.id_of(die, player),
        "modifiers": draft.ids_of(modifiers or [], player),
        "as": symbol,
        "choices": first + draft.choices(choices),
    }
    if not also:
        _make(draft, cannot, {"kind": "resolve", "dice": [part], "player": player, "answers": []})
        return
    _check_phase(draft, cannot)
    last = next(reversed(draft.moves), None) if cannot else draft.open_move
    if not last or last.written["kind"] != "resolve" or last.written["player"] != player:
        raise NoMoveAbove(
            "'also resolves' must follow that player's resolve action, with no Then between."
        )
    longer = last.written | {"dice": [*last.written["dice"], part]}
    if cannot:
        draft.expect_refusal([*draft.moves[:-1], replace(last, written=longer)])
    else:
        last.written = longer


@_move(" resolve(s) no dice")
def resolve_nothing(draft: Draft, player: int, cannot: str | None) -> None:
    """Take the resolve action and resolve nothing."""
    _make(draft, cannot, {"kind": "resolve", "dice": [], "player": player, "answers": []})


@_move(" discard(s) {card} to reroll {dice}")
def reroll(draft: Draft, player: int, cannot: str | None, card: Name, dice: list[Name]) -> None:
    """The reroll action."""
    written: RerollMove = {
        "kind": "reroll",
        "card": draft.id_of(card, player),
        "dice": draft.ids_of(dice, player),
        "player": player,
        "answers": [],
    }
    _make(draft, cannot, written)


@_move(" discard(s) {card} to reroll no dice")
def reroll_nothing(draft: Draft, player: int, cannot: str | None, card: Name) -> None:
    """Take the reroll action and reroll nothing."""
    reroll(draft, player, cannot, card, [])


@_move(" take(s) the[ {ordinal}][ {power}] action on {card}[, choosing {choices}]")
def use_action(
    draft: Draft,
    player: int,
    cannot: str | None,
    ordinal: int | None,
    power: str | None,
    card: Name,
    choices: Choices,
) -> None:
    """Use a card's action. "The action" also fits a card that has only a power action."""
    written: ActionMove = {
        "kind": "action",
        "card": draft.id_of(card, player),
        "power": bool(power),
        "number": ordinal or 1,
        "choices": draft.choices(choices),
        "player": player,
        "answers": [],
    }
    _make(draft, cannot, written)


@_move(" claim(s) the battlefield[, choosing {choices}]")
def claim(draft: Draft, player: int, cannot: str | None, choices: Choices) -> None:
    """Its Claim ability is a "may"."""
    written: ClaimMove = {
        "kind": "claim",
        "choices": draft.choices(choices),
        "player": player,
        "answers": [],
    }
    _make(draft, cannot, written)


@_move(" pass(es)")
def pass_turn(draft: Draft, player: int, cannot: str | None) -> None:
    """If that ends the action phase, upkeep is part of this move."""
    _make(draft, cannot, {"kind": "pass", "player": player, "answers": []})


@_move(" decline(s) an extra action")
def decline(draft: Draft, player: int, cannot: str | None) -> None:
    """Give up the extra action that is next in line."""
    _make(draft, cannot, {"kind": "decline", "player": player, "answers": []})


@sentence("Moves", "{player} can[ {only}] {moves}", "then")
def can(draft: Draft, player: int, only: str | None, names: list[MoveName]) -> None:
    """Each is among the legal moves now, and with "only" there is no other. Join them with "or",
    and word each as under When, up to its first choice: play a card (on a card, replacing a card),
    activate a card, resolve a die (as a symbol), discard a card to reroll, take the (second, power)
    action on a card, claim the battlefield, pass, decline an extra action."""
    moves = [_listed(draft, player, name) for name in names]
    for index, move in enumerate(moves):
        if move in moves[:index]:
            raise StepError("This names one move twice. Copies are 'the first' and 'the second'.")
        draft.expect(LISTED, "count", {"where": move, "count": 1}, LISTING)
    if only:
        draft.expect(LISTED, "length", len(moves), LISTING)


def _listed(draft: Draft, player: int, name: MoveName) -> dict[str, object]:
    """With every field of its kind, so that it fits one move alone."""
    move: dict[str, object] = {"kind": name.kind, "player": player}
    if name.subject:
        move["die" if name.subject.is_die else "card"] = draft.id_of(name.subject, player)
    match name.kind:
        case "play":
            move["host"] = name.host and draft.id_of(name.host)
            move["replacing"] = name.replacing and draft.id_of(name.replacing, player)
        case "resolve":
            move["as"] = name.symbol
        case "action":
            move |= {"power": name.power, "number": name.number}
    return move


@sentence("Moves", "the game is set up", "when", before_game=True)
def set_up(draft: Draft) -> None:
    """Run setup from its first step. State a winning roll, or the dice will tie."""
    if draft.moves:
        raise StepError("Setting up is the first move of a game.")
    _make(draft, None, {"kind": "set-up", "player": None, "answers": []})
