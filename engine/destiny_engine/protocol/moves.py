"""A request's moves as the core's."""

from destiny_engine.core import actions
from destiny_engine.core.abilities import Action
from destiny_engine.core.state import Card
from destiny_engine.protocol import Json
from destiny_engine.protocol.table import Table


def core_move(table: Table, move: Json) -> actions.Move:
    player, cards, dice = table.players[move["player"]], table.cards, table.dice
    match move["kind"]:
        case "play":
            host, replacing = (
                cards[move[key]] if move[key] else None for key in ("host", "replacing")
            )
            return actions.PlayCard(player, cards[move["card"]], host, replacing)
        case "activate":
            return actions.Activate(player, cards[move["card"]])
        case "resolve":
            parts = [
                actions.Part(dice[part["die"]], [dice[n] for n in part["modifiers"]], part["as"])
                for part in move["dice"]
            ]
            return actions.ResolveDice(player, parts)
        case "reroll":
            return actions.Reroll(player, cards[move["card"]], [dice[n] for n in move["dice"]])
        case "action":
            card = cards[move["card"]]
            return actions.UseAction(player, card, _action(card, move["power"], move["number"]))
        case "claim":
            return actions.Claim(player)
        case "pass":
            return actions.Pass(player)
    return actions.DeclineExtraAction(player)


def attached_answers(table: Table, move: Json) -> list[Json]:
    """The choices written in a move itself, as answers for its card, dice or battlefield."""
    if move["kind"] == "resolve":
        sources = [(part["die"], part["choices"]) for part in move["dice"]]
    else:
        battlefield = table.game.battlefield
        sources = [(move.get("card") or (battlefield and battlefield.id), move.get("choices"))]
    return [
        {"kind": "choose", "player": move["player"], "source": source, "choices": choices}
        for source, choices in sources
        if choices
    ]


def _action(card: Card, power: bool | None, number: int) -> Action | None:
    abilities = card.game.effects.current_text(card).abilities
    found = [each for each in abilities if isinstance(each, Action)]
    if power or not all(each.power for each in found):
        found = [each for each in found if each.power == bool(power)]
    return found[number - 1] if number <= len(found) else None
