"""A request's moves as the core's."""

from destiny_engine.core import actions
from destiny_engine.core.abilities import Action
from destiny_engine.core.flow import turns
from destiny_engine.core.state import Card
from destiny_engine.protocol.answers.decider import ScriptedDecider
from destiny_engine.protocol.messages import Choice, ChooseAnswer, Move, PlayersMove
from destiny_engine.protocol.table import Table


def make_written(
    table: Table, decider: ScriptedDecider, number: int, move: Move, *, ignore_unused: bool = False
) -> None:
    """Make the move with this index, on a table that asks `decider`."""
    if move["kind"] == "set-up":
        decider.begin(number, move["answers"], [])
        turns.start(table.game)
    else:
        decider.begin(number, move["answers"], attached_answers(table, move))
        turns.make(core_move(table, move))
    decider.finish(ignore_unused=ignore_unused)


def core_move(table: Table, move: PlayersMove) -> actions.Move:
    player, cards, dice = table.players[move["player"]], table.cards, table.dice
    match move["kind"]:
        case "play":
            host, replacing = table.card(move["host"]), table.card(move["replacing"])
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


def attached_answers(table: Table, move: PlayersMove) -> list[ChooseAnswer]:
    """The choices written in a move itself, as answers for its card, dice or battlefield."""
    sources: list[tuple[str, list[Choice]]] = []
    match move["kind"]:
        case "resolve":
            sources = [(part["die"], part["choices"]) for part in move["dice"]]
        case "play" | "activate" | "action":
            sources = [(move["card"], move["choices"])]
        case "claim":
            battlefield = table.game.battlefield
            sources = [(battlefield.id if battlefield else "", move["choices"])]
    player = move["player"]
    return [
        {"kind": "choose", "player": player, "source": source, "keyword": None, "choices": choices}
        for source, choices in sources
        if choices
    ]


def _action(card: Card, power: bool, number: int) -> Action | None:
    found = card.game.effects.current_text(card).of_kind(Action)
    if power or not all(each.power for each in found):
        found = [each for each in found if each.power == power]
    return found[number - 1] if number <= len(found) else None
