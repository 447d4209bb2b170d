"""Moves as options, as the protocol writes them, and why those of a card or die are refused."""

from collections.abc import Iterable, Iterator

from destiny_engine.core import actions
from destiny_engine.core.abilities import Action
from destiny_engine.core.actions import Move
from destiny_engine.core.decisions import Refusal
from destiny_engine.core.events.base import counted
from destiny_engine.core.flow import turns
from destiny_engine.core.state import Card, Die
from destiny_engine.play.record import Record
from destiny_engine.play.values import Option, Refused
from destiny_engine.play.wording import Wording
from destiny_engine.protocol.answers.atoms import appearance
from destiny_engine.protocol.listing import as_listed, begun, place_of
from destiny_engine.protocol.messages import PlayersMove, ResolvedDie
from destiny_engine.terms import ordinal


def distinct(moves: list[Move]) -> list[list[Move]]:
    """The moves in groups that differ only in which copy of a card they use."""
    groups: dict[object, list[Move]] = {}
    for move in moves:
        key: object = id(move)
        if isinstance(move, actions.PlayCard):
            key = appearance(move.card), move.host, move.replacing
        elif isinstance(move, actions.Reroll):
            key = appearance(move.card)
        groups.setdefault(key, []).append(move)
    return list(groups.values())


def option_for(words: Wording, alike: list[Move]) -> Option:
    ids = tuple(card.id for each in alike if (card := getattr(each, "card", None)))
    match move := alike[0]:
        case actions.PlayCard(card=card, host=host, replacing=replacing):
            label = f"{'Renew' if card.zone == 'discard' else 'Play'} {words.in_pile(card)}"
            label += f" on {words.of(host)}" if host else ""
            label += f", replacing {words.of(replacing)}" if replacing else ""
            return Option(label, "play", ids)
        case actions.Activate(card=card):
            return Option(f"Activate {words.of(card)}", "activate", ids)
        case actions.ResolveDice(parts=[actions.Part(die=die, modifiers=added, symbol=symbol), *_]):
            label = f"Resolve {words.option(die)}"
            label += f" with {words.options(added)}" if added else ""
            label += f" as {symbol}" if symbol and symbol != die.symbol else ""
            return Option(label, "resolve", (die.id,), die.side if die.pool else None)
        case actions.Reroll(card=card):
            return Option(f"Discard {words.in_pile(card)} to reroll", "reroll", ids)
        case actions.UseAction(card=card, action=action) if action:
            name = "power action" if action.power else "action"
            number, count = place_of(card, action)
            name = f"the {ordinal(number)} {name}" if count > 1 else f"the {name}"
            return Option(f"Use {name} on {words.of(card)}", "action", ids)
        case actions.Claim():
            battlefield = move.player.game.battlefield
            return Option(
                "Claim the battlefield", "claim", (battlefield.id,) if battlefield else ()
            )
        case actions.Pass():
            return Option("Pass", "pass")
    return Option("Decline the extra action", "decline")


def written(move: Move) -> PlayersMove:
    """The move as it is begun, without its answers. Call this before it is made."""
    if isinstance(move, actions.ResolveDice):
        # Its dice are written one by one, as they resolve.
        return {"kind": "resolve", "dice": [], "player": move.player.id, "answers": []}
    return begun(as_listed(move))


def complete(move: PlayersMove, record: Record) -> None:
    """Add to a written move all that was decided while it was made."""
    match move["kind"]:
        case "resolve":
            own, move["answers"] = record.answers(move["player"], [p.die.id for p in record.parts])
            for part in record.parts:
                die: ResolvedDie = {
                    "die": part.die.id,
                    "modifiers": [each.id for each in part.modifiers],
                    "as": part.symbol,
                    "choices": own.get(part.die.id, []),
                }
                move["dice"].append(die)
        case "play" | "activate" | "action":
            own, move["answers"] = record.answers(move["player"], [move["card"]])
            move["choices"] = own.get(move["card"], [])
        case _:
            move["answers"] = record.answers(None, [])[1]
    if move["kind"] == "reroll":
        move["dice"] = [die.id for die in record.rerolled]


def refusals(words: Wording, thing: Card | Die) -> list[Refused]:
    """Each move that its player might try with a card or die, and cannot make."""
    found = (
        Refused(option_for(words, [move]).label, refusal.reason, refusal.rule)
        for move in _tries(thing)
        if (refusal := _refusal(move))
    )
    return list(dict.fromkeys(found))


def _refusal(move: Move) -> Refusal | None:
    """The core finds that a card cannot be paid for only once its play is under way."""
    refusal = turns.refusal_of(move)
    if refusal or not isinstance(move, actions.PlayCard):
        return refusal
    card, player, do = move.card, move.player, move.do
    if any(play.host is move.host and not play.replacing for play in do.plays(card, renew=True)):
        return None
    purse = counted(player.resources, "resource")
    reason = f"{card} costs {do.cost_of(card, player)}, and {player} has {purse}"
    return Refusal("play-card.cannot-afford", reason)


def _tries(thing: Card | Die) -> Iterator[Move]:
    player, game = thing.controller, thing.game
    if isinstance(thing, Die):
        yield actions.ResolveDice(player, [actions.Part(thing)])
        return
    if thing is game.battlefield:
        player = game.player_to_act
        yield actions.Claim(player)
    elif thing.zone == "play" and thing.type in ("character", "support"):
        yield actions.Activate(player, thing)
    elif thing.zone in ("hand", "discard"):
        yield from _plays(thing)
    if thing.zone == "hand":
        yield actions.Reroll(player, thing)
    for action in game.effects.current_text(thing).of_kind(Action):
        if thing.zone in action.zones:
            yield actions.UseAction(player, thing, action)


def _plays(card: Card) -> Iterable[Move]:
    """On one host for each rule that the hosts fall under, the likeliest first."""
    player = card.controller
    if card.type not in ("upgrade", "downgrade"):
        return [actions.PlayCard(player, card)]
    hosts = card.game.in_play.any_of("character", "support")
    hosts.sort(key=lambda host: (host.controller is player) == (card.type == "downgrade"))
    plays: dict[str | None, Move] = {}
    for play in (actions.PlayCard(player, card, host) for host in hosts):
        refusal = _refusal(play)
        plays.setdefault(refusal.rule if refusal else None, play)
    return plays.values()
